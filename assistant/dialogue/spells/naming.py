"""How cubes are read out, and which one a name or number means."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from assistant.dialogue.spells import places as lie
from assistant.dialogue.spells.tray import Tray
from assistant.dialogue.table import Table
from assistant.language.tokens import words_of
from assistant.messages.cubes import Crop
from assistant.rules.cubes import faces_called, in_threes, unhedged
from assistant.rules.questions import PickQuestion, SwapQuestion
from assistant.rules.refusal import Refusal
from assistant.rules.wording import listed, sentences, spoken

CubeRef = str | int
"""A cube as someone named it: by its picture, its place, or its number from 1."""
THAT_ONE, THE_LAST = -1, -2


@dataclass(frozen=True)
class Browsing:
    """The cube last spoken of, or read out by button. One past the last cube is "done picking"."""

    cursor: int | None = None


@dataclass(frozen=True)
class Story:
    """Cubes that were read or rolled outside a spell, from `sets` if any were asked for.

    `told` are the places of those already used. The buttons step through them while it `has_buttons`.
    """

    cubes: tuple[str, ...] = ()
    sets: tuple[str, ...] = ()
    told: frozenset[int] = frozenset()
    has_buttons: bool = True


def cubes_in_play(table: Table) -> tuple[str, ...]:
    question = table.question
    return question.cubes if isinstance(question, PickQuestion | SwapQuestion) else table.note(Story).cubes


def crops_in_play(table: Table) -> tuple[Crop, ...]:
    """The same cubes as the camera saw them, if it did."""
    tray = table.note(Tray)
    return tray.cubes if tray.labels == cubes_in_play(table) else ()


def names_at(cubes: Sequence[str], places: Sequence[int]) -> str:
    return ", ".join(cubes[place] for place in places)


def names_for(table: Table, label: str) -> set[str]:
    return {label, unhedged(label)}.union(*(face.names for face in faces_called(unhedged(label), table.faces)))


def places_named(table: Table, text: str) -> list[int]:
    said = f" {' '.join(words_of(text))} "
    names = (names_for(table, label) for label in cubes_in_play(table))
    return [place for place, each in enumerate(names) if any(f" {' '.join(words_of(name))} " in said for name in each)]


def lying_at(table: Table, place: str) -> list[int]:
    if not (cubes := cubes_in_play(table)):
        raise Refusal("No cubes are in play.")
    if not (found := lie.lying_at(place.removeprefix(lie.MARK), lie.spots_of(crops_in_play(table), len(cubes)))):
        raise Refusal(f"No cube lies there. {in_threes(cubes)}")
    return found


def with_rows_spread(table: Table, refs: Sequence[CubeRef]) -> list[CubeRef]:
    """A row or column becomes the numbers of its cubes."""
    spread: list[CubeRef] = []
    for ref in refs:
        spread += [place + 1 for place in lying_at(table, str(ref))] if lie.is_several(ref) else [ref]
    return spread


def places_of(table: Table, ref: CubeRef) -> list[int]:
    cubes = cubes_in_play(table)
    if not cubes:
        raise Refusal("No cubes are in play.")
    if ref == THE_LAST:
        return [len(cubes) - 1]
    if ref == THAT_ONE:
        if (cursor := table.note(Browsing).cursor) is None or cursor >= len(cubes):
            raise Refusal("Which cube? Say its name or its number.")
        return [cursor]
    if isinstance(ref, int):
        if not 1 <= ref <= len(cubes):
            raise Refusal(f"The cubes are numbered one to {spoken(len(cubes))}.")
        return [ref - 1]
    places = lying_at(table, ref) if ref.startswith(lie.MARK) else []
    places = places or [place for place, label in enumerate(cubes) if label == ref]
    places = places or [place for place, label in enumerate(cubes) if ref in names_for(table, label)]
    if not places:
        raise Refusal(f"There's no {ref} among the cubes.")
    if len({cubes[place] for place in places}) > 1:
        raise Refusal(f"Say which: {listed((cubes[place] for place in places), 'or')}.")
    return places


def place_among(table: Table, ref: CubeRef, allowed: Collection[int], otherwise: str) -> int:
    """The first cube of that name in `allowed`. `otherwise` ends the refusal: "is already picked"."""
    places = places_of(table, ref)
    for place in places:
        if place in allowed:
            return place
    raise Refusal(sentences(f"{cubes_in_play(table)[places[0]]} {otherwise}"))


def place_among_picks(table: Table, ref: CubeRef, picks: Sequence[int], otherwise: str = "isn't picked") -> int:
    """Among these, "the last one" is the last picked, and so is "it" unless another pick was spoken of since."""
    if picks and (ref == THE_LAST or (ref == THAT_ONE and table.note(Browsing).cursor not in picks)):
        return picks[-1]
    return place_among(table, ref, picks, otherwise)
