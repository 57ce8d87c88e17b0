"""Cubes that the box has seen and can't name. It asks about them one at a time, in a spell and in teaching alike."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.dialogue.moves.choices import SKIP
from assistant.dialogue.queries import stepped
from assistant.dialogue.spells.tray import where
from assistant.dialogue.table import Table
from assistant.dialogue.turn import Turn
from assistant.messages.controls import Button
from assistant.messages.cubes import CorrectFace, Crop, TaughtFace
from assistant.rules.cubes import EXTRA, is_guess
from assistant.rules.names import tidy
from assistant.rules.refusal import Refusal

_MOST_WORDS = 4


@dataclass(frozen=True)
class Asking:
    """The first of `cubes` with no name is the one asked about. `cursor` is the name offered by button."""

    cubes: tuple[Crop, ...] = ()
    live: bool = False
    cursor: int | None = None

    @property
    def place(self) -> int | None:
        return next((place for place, cube in enumerate(self.cubes) if cube.name is None), None)

    @property
    def cube(self) -> Crop:
        return self.cubes[self.place or 0]

    @property
    def whereabouts(self) -> str:
        return where(self.cubes, self.cube)


def give_name(turn: Turn, name: str | None, place: int | None = None, set_name: str = "") -> None:
    asking = turn.table.note(Asking)
    place = asking.place if place is None else place
    cubes = tuple(
        replace(cube, name=name, set=set_name) if at == place else cube for at, cube in enumerate(asking.cubes)
    )
    turn.keep(Asking(cubes, asking.live))


def face_name(text: str, letters: Sequence[str] = ()) -> str:
    words = tidy(text or "".join(letters), "face's name").casefold().split()
    if len(words) > _MOST_WORDS:
        raise Refusal("A face's name has at most four words.")
    return " ".join(words[1:] if len(words) > 1 and words[0] in ("a", "an", "the") else words)


def usual_set(cubes: Sequence[Crop]) -> str:
    return next(iter(Counter(cube.set for cube in cubes if cube.set).most_common(1)), (EXTRA,))[0]


def remember(turn: Turn, cubes: Sequence[Crop], cube: Crop, name: str) -> None:
    """A name given in play teaches the box, unless the picture is too poor to learn from."""
    if cube.picture and not cube.flaw:
        turn.emit(CorrectFace(0, usual_set(cubes), name, cube.picture))
        turn.say("I'll remember it")


def suggestions(table: Table, set_name: str, *, untaught_only: bool) -> list[str]:
    """Likeliest first: faces not yet taught, on cubes that aren't already showing another face."""
    faces = [face for face in table.faces if face.set == set_name and not is_guess(face.name)]
    named = {cube.name for cube in table.note(Asking).cubes}
    showing = {face.cube for face in faces if face.name in named and face.cube}
    faces.sort(key=lambda face: (face.cube in showing, isinstance(face, TaughtFace), face.name))
    return [*(face.name for face in faces if not (untaught_only and isinstance(face, TaughtFace))), SKIP]


def browse(turn: Turn, button: Button, names: Sequence[str]) -> str:
    """PREV and NEXT step through the names, and SWAP jumps to the next letter. Gives the one that OK takes."""
    asking = turn.table.note(Asking)
    at = None if asking.cursor is None else asking.cursor % len(names)
    if button is Button.OK and at is not None:
        return names[at]
    cursor = stepped(at, button, len(names))
    if button is Button.SWAP and at is not None:
        cursor = next((later for later in range(at, len(names)) if names[later][0] != names[at][0]), 0)
    turn.keep(replace(asking, cursor=cursor))
    turn.say(f"{names[cursor]}?")
    return ""
