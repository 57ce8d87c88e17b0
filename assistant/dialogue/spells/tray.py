"""What the camera was asked, what it last saw, and how to tell a hand where a cube lies."""

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.dialogue.table import Table
from assistant.dialogue.throws.places import place_by_touch
from assistant.dialogue.turn import Turn
from assistant.messages.cubes import Crop, CubesSeen, NamerState, TaughtFace
from assistant.messages.play import Failed
from assistant.messages.sight import CameraChanged, Look, LookAway
from assistant.rules.cubes import is_numbered
from assistant.rules.questions import CubesQuestion
from assistant.rules.refusal import Refusal
from assistant.rules.wording import ORDINALS

UNKNOWN = "unknown"


@dataclass(frozen=True)
class Looking:
    order: int = 0
    purpose: str = ""
    new_throw: bool = True


@dataclass(frozen=True)
class Tray:
    """The cubes as they lay when they were read out, which fixes their numbers."""

    cubes: tuple[Crop, ...] = ()
    live: bool = False

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(cube.name or UNKNOWN for cube in self.cubes)


@dataclass(frozen=True)
class Gathering:
    """`waiting` is the keys of the faces that have yet to be looked at, and None until they have been gathered."""

    order: int = 0
    purpose: str = ""
    cubes: tuple[Crop, ...] = ()
    live: bool = False
    waiting: frozenset[str] | None = None

    @property
    def is_named(self) -> bool:
        return self.waiting is not None and not any(
            cube.key in self.waiting and is_numbered(cube.name or "") for cube in self.cubes
        )


def is_taught(table: Table) -> bool:
    return any(isinstance(face, TaughtFace) for face in table.faces)


def can_learn(table: Table) -> bool:
    """Whether it can name new faces unaided."""
    return "camera" in table.devices and table.note(NamerState).stage == "ready"


def can_read(table: Table) -> bool:
    return can_learn(table) or ("camera" in table.devices and is_taught(table))


def how_to_teach(table: Table) -> str:
    is_offline = table.note(NamerState).stage == "offline"
    way = "With a sighted friend, say: teach the cubes." if is_offline else "To begin, say: learn my cubes."
    return f"I haven't learned your cubes yet. {way}"


def check_can_read(table: Table) -> None:
    if "camera" not in table.devices:
        raise Refusal("I have no camera to read cubes with. To use mine, say: roll the story cubes.")
    if not can_read(table):
        raise Refusal(how_to_teach(table))


def look(turn: Turn, purpose: str, *, new_throw: bool = True) -> None:
    order, question = turn.new_order(), turn.table.question
    turn.keep(Looking(order, purpose, new_throw))
    turn.emit(
        Look(order, new_throw, subject="cubes", sets=question.sets if isinstance(question, CubesQuestion) else ())
    )


def gathered_for(table: Table, purpose: str) -> Gathering | None:
    return table.note(Gathering) if table.note(Gathering).purpose == purpose else None


def drop_gathered(turn: Turn, purpose: str) -> None:
    if gathered_for(turn.table, purpose):
        turn.keep(Gathering())


def stop_looking(turn: Turn, purpose: str) -> None:
    drop_gathered(turn, purpose)
    if turn.table.note(Looking).purpose == purpose:
        turn.keep(Looking())
        turn.emit(LookAway("cubes"))


def is_answer(turn: Turn, seen: CubesSeen, purpose: str) -> bool:
    """Whether this is the look that was wanted for that purpose. If so, it is over."""
    looking = turn.table.note(Looking)
    if wanted := (looking.order, looking.purpose) == (seen.order, purpose):
        turn.keep(Looking())
    return wanted


def is_no_news(seen: CubesSeen, last_seen: tuple[Crop, ...] | None) -> bool:
    """There was no picture, or a file that has been read already: to look again would not help."""
    return bool(seen.trouble) or (not seen.live and seen.cubes == last_seen)


def has_lost_sight(change: CameraChanged | Failed) -> bool:
    return change.device in ("camera", "cube reader") if isinstance(change, Failed) else not change.works


def where(cubes: Sequence[Crop], cube: Crop) -> str:
    """Its place by touch, and which one it is of any others that lie there."""
    place = place_by_touch(cube.x, cube.y)
    near = [other for other in cubes if place_by_touch(other.x, other.y) == place]
    rows = sorted({other.row for other in near})
    row = sorted(other.x for other in near if other.row == cube.row)
    depth = _rank(rows.index(cube.row), len(rows), ("farthest", "nearest"), "back")
    side = _rank(row.index(cube.x), len(row), ("leftmost", "rightmost"), "left")
    if depth and side:
        return f"{place}, {depth} row, {side}"
    return f"{place}, the {depth or side} one" if depth or side else place


def _rank(index: int, count: int, ends: tuple[str, str], start: str) -> str:
    if count == 1:
        return ""
    if index in (0, count - 1):
        return ends[bool(index)]
    return "middle" if count == 3 else f"{ORDINALS[min(index + 1, len(ORDINALS) - 1)]} from the {start}"
