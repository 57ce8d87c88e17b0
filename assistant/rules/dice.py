"""A throw of dice, and what makes one possible."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from assistant.rules.intents import Role, Theirs
from assistant.rules.limits import MAX_BONUS, MAX_DICE, MAX_SIDES
from assistant.rules.refusal import Refusal
from assistant.rules.wording import counted, dice_count, sentences, spoken

Called = Annotated[int | Sequence[int] | None, Role.DICE]
"""Dice given with a command: a total, or the faces."""
TheirCalled = Annotated[Called, Theirs("attack_called")]

FATE, COIN = -3, -2
"""In the place of a number of sides, for dice that don't count from one."""
_ODD_FACES = {FATE: {-1: "minus", 0: "blank", 1: "plus"}, COIN: {0: "tails", 1: "heads"}}


@dataclass(frozen=True)
class Throw:
    """`faces` is empty when only the total was called out. If a `bonus` was in that, it has been taken off."""

    count: int
    total: int
    faces: tuple[int, ...] = ()
    sides: int = 6
    bonus: int | None = None

    def __add__(self, other: "Throw") -> "Throw":
        count, faces = self.count + other.count, self.faces + other.faces
        return Throw(count, self.total + other.total, faces if len(faces) == count else (), self.sides, other.bonus)

    @property
    def as_called(self) -> int:
        """All that may be said back, since the bonus may be a secret."""
        return self.total + (self.bonus or 0)

    def first(self, count: int) -> "Throw":
        return throw_of_faces(self.faces[:count], self.sides)


def faces_of(sides: int) -> range:
    lowest = min(_ODD_FACES.get(sides, [1]))
    return range(lowest, lowest + abs(sides))


def face_name(face: int, sides: int) -> str:
    return _ODD_FACES.get(sides, {}).get(face) or spoken(face)


def with_article(face: int, sides: int) -> str:
    name = face_name(face, sides)
    return f"{'an' if name[0] == 'e' else 'a'} {name}"


def dice_name(count: int, sides: int = 6, is_mixed: bool = False) -> str:
    """Beside other kinds, "two dice" would not say which."""
    if is_mixed and sides == 6:
        return f"{spoken(count)} d six"
    if sides == FATE:
        return counted(count, "Fate die", "Fate dice")
    return counted(count, "coin") if sides == COIN else dice_count(count, sides)


def check_bonus(bonus: int) -> None:
    if abs(bonus) > MAX_BONUS:
        raise Refusal(f"A bonus is at most {MAX_BONUS} either way.")


def check_pool(count: int, sides: int = 6) -> None:
    if count > MAX_DICE:
        raise Refusal(f"I roll at most {spoken(MAX_DICE)} dice at a time.")
    if not (2 <= sides <= MAX_SIDES or sides in _ODD_FACES):
        raise Refusal(f"A die has from two to {spoken(MAX_SIDES)} sides.")


def throw_of_faces(faces: Sequence[int], sides: int = 6) -> Throw:
    for face in faces:
        if face not in faces_of(sides):
            die = "A Fate die" if sides == FATE else f"A die with {spoken(abs(sides))} sides"
            raise Refusal(f"{die} can't show {spoken(face)}.")
    return Throw(len(faces), sum(faces), tuple(faces), sides)


def throw_of_total(total: int, count: int, sides: int = 6, bonus: int | None = None) -> Throw:
    """A `bonus` that is in the total may be the GM's secret, so no word of it comes back."""
    least, most = count * faces_of(sides)[0], count * faces_of(sides)[-1]
    if bonus is not None:
        if not least <= total - bonus <= most:
            raise Refusal(sentences(f"{dice_name(count, sides)} and the bonus can't make {spoken(total)}"))
        return replace(throw_of_total(total - bonus, count, sides), bonus=bonus)
    if not least <= total <= most:
        possible = f"it must be from {spoken(least)} to {spoken(most)}"
        raise Refusal(sentences(f"{dice_name(count, sides)} can't make {spoken(total)}: {possible}"))
    return Throw(count, total, (total,) if count == 1 else (), sides)


def throw_called(called: int | Sequence[int], count: int, sides: int = 6, bonus: int | None = None) -> Throw:
    numbers = [called] if isinstance(called, int) else called
    if len(numbers) == 1:
        return throw_of_total(numbers[0], count, sides, bonus)
    if len(numbers) != count:
        raise Refusal(f"That's {dice_count(len(numbers))}, and I need {spoken(count)}.")
    return throw_of_faces(numbers, sides)


def read_out(throw: Throw) -> str:
    """The single dice, or the total when that is all that is known."""
    if throw.faces:
        return ", ".join(face_name(face, throw.sides) for face in throw.faces)
    if throw.bonus is not None:
        return f"{spoken(throw.as_called)} in all"
    return f"{spoken(throw.total)} on {dice_name(throw.count, throw.sides)}" if throw.count else "no dice"


def each_die(throws: Sequence[tuple[str, Throw]]) -> list[str]:
    """A sentence for each throw, which says whose it is or, among mixed dice, of what kind."""
    is_mixed = len({throw.sides for _, throw in throws}) > 1
    kinds = (f"d {spoken(throw.sides)}" if is_mixed and throw.sides > 0 else "" for _, throw in throws)
    return [
        f"{whose}: {read_out(throw)}" if (whose := ", ".join(filter(None, (who, kind)))) else read_out(throw)
        for (who, throw), kind in zip(throws, kinds, strict=True)
    ]
