"""Dice of several kinds in one tray: which go together, and which are not those that were asked for."""

from collections.abc import Sequence

from assistant.dialogue.throws.places import place_by_touch
from assistant.messages.sight import TENS, SeenDie
from assistant.rules.dice import Throw, throw_of_faces
from assistant.rules.wording import listed, sentences, spoken


def name_of(sides: int) -> str:
    return "tens die" if sides == TENS else f"d {spoken(sides)}"


def throws_of(dice: Sequence[SeenDie]) -> tuple[Throw, ...]:
    """One for each kind, the most sides first. The dice must be sure, and have no `pairing_fault`."""
    faces: dict[int, list[int]] = {}
    for die in dice:
        faces.setdefault(die.sides, []).append(die.value or 0)
    if TENS in faces:
        faces[TENS] = [faces[TENS][0] + faces.pop(10)[0] % 10 or 100]
    return tuple(throw_of_faces(faces[sides], sides) for sides in sorted(faces, reverse=True))


def pairing_fault(dice: Sequence[SeenDie]) -> str:
    """A tens die means something only beside a single d10."""
    tens, units = (sum(die.sides == sides for die in dice) for sides in (TENS, 10))
    if not tens or tens == units == 1:
        return ""
    if tens == 1 and not units:
        return "I see a tens die. Throw a d ten to go with it."
    return "I can't tell which d ten goes with which tens die. Throw one pair at a time."


def of_other_kinds(dice: Sequence[SeenDie], *sides: int) -> list[SeenDie]:
    return [die for die in dice if not die.doubt and die.sides not in sides]


def wrong_dice(others: Sequence[SeenDie], sides: int) -> str:
    """Such as: That's a d twelve, near edge, not a d twenty."""
    if len(others) == 1:
        place = place_by_touch(others[0].x, others[0].y)
        return sentences(f"That's a {name_of(others[0].sides)}, {place}, not a {name_of(sides)}")
    return sentences(f"I see {_counted(others)}, not {name_of(sides)}")


def left_out(others: Sequence[SeenDie]) -> str:
    return sentences(f"Not counting {_counted(others)}") if others else ""


def _counted(dice: Sequence[SeenDie]) -> str:
    kinds = [die.sides for die in dice]
    return listed(f"{spoken(kinds.count(sides))} {name_of(sides)}" for sides in sorted(set(kinds), reverse=True))
