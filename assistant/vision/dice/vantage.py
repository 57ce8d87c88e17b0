"""Whether the camera looks from aside.

Seen from 42 degrees, a d20 can show a side face just as squarely as it shows its top from above. Only its shading and
shadow tell the two apart, and not always. Other dice, and earlier throws under the same camera, tell more.
"""

import statistics
from collections.abc import Sequence
from typing import Literal, NamedTuple

from assistant.vision.dice.finding import Place

View = Literal["aside", "unproven", "above"]
_MOST_STEEP, _LEEWAY_FOR_ONE = 0.22, 0.18
"""One die's odds may be high by chance. The mean of many may not."""
_ENOUGH_DICE, _HARDLY_STEEP = 3, 0.15
_DICE_REMEMBERED = 8


class Sighting(NamedTuple):
    """`steep` is the odds of this die's being seen steeply."""

    value: int | None
    place: Place
    steep: float

    def is_same_as(self, other: "Sighting") -> bool:
        return self.value == other.value and self.place.is_same_as(other.place)


class Vantage:
    def __init__(self) -> None:
        self._dice: list[Sighting] = []

    def view_with(self, dice: Sequence[Sighting]) -> View:
        """Takes in a new picture's dice. One that lies still counts once, however many frames show it."""
        earlier = [each for each in self._dice if not any(map(each.is_same_as, dice))]
        self._dice = [*dice, *earlier][: max(len(dice), _DICE_REMEMBERED)]
        if _are_steep(dice) or _are_steep(self._dice):
            return "aside"
        latest = self._dice[: max(len(dice), _ENOUGH_DICE)]  # the camera may just have been moved
        is_proven = len(latest) >= _ENOUGH_DICE and max(_steepness(latest), _steepness(self._dice)) < _HARDLY_STEEP
        return "above" if is_proven else "unproven"


def _are_steep(dice: Sequence[Sighting]) -> bool:
    return bool(dice) and _steepness(dice) > _MOST_STEEP + _LEEWAY_FOR_ONE / len(dice)


def _steepness(dice: Sequence[Sighting]) -> float:
    return statistics.fmean(each.steep for each in dice)
