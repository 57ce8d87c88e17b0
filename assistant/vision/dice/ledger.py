"""Tells the dice of this throw from those that were lying there already."""

import math
from collections.abc import Sequence
from dataclasses import replace

from assistant.messages.sight import Age, SeenDie

_UNMOVED, _NUDGED = 0.2, 1.5
"""Distances, in die sides."""
_TOO_MANY_FOR_CHANCE = 5


def with_ages(dice: Sequence[SeenDie], old: Sequence[SeenDie], seen: Sequence[SeenDie]) -> tuple[SeenDie, ...]:
    """`old` dice lay there before the throw, and `seen` ones were reported earlier in it."""
    earlier: list[tuple[SeenDie, Age]] = [(die, "old") for die in old]
    earlier += [(die, "seen") for die in seen]
    nudged = _pair(dice, earlier, _NUDGED)
    swept = _pair(dice, earlier, math.inf)
    if len(swept) == len(dice) == len(earlier) >= _TOO_MANY_FOR_CHANCE:
        ages = swept
    elif len(nudged) == len(dice) or (len(nudged) >= max(2, 0.7 * len(earlier))):
        ages = nudged
    else:
        ages = _pair(dice, earlier, _UNMOVED)
    return tuple(replace(die, age=ages.get(index, "new")) for index, die in enumerate(dice))


def _pair(dice: Sequence[SeenDie], earlier: Sequence[tuple[SeenDie, Age]], reach: float) -> dict[int, Age]:
    """Gives dice the ages of earlier ones that they may be, nearest first."""
    pairs = sorted(
        (distance, index, earlier_index, age)
        for index, die in enumerate(dice)
        for earlier_index, (other, age) in enumerate(earlier)
        if (distance := math.hypot(die.x - other.x, die.y - other.y) / die.size) < reach
        and _may_be(die, other, age, distance)
    )
    ages: dict[int, Age] = {}
    taken = set()
    for _, index, earlier_index, age in pairs:
        if index not in ages and earlier_index not in taken:
            ages[index] = age
            taken.add(earlier_index)
    return ages


def _may_be(die: SeenDie, earlier: SeenDie, age: Age, distance: float) -> bool:
    if not (die.doubt or earlier.doubt):
        return die.shows_the_same(earlier)
    # A doubtful die of this throw that can now be read is news, even if it only fell flat.
    return distance < _UNMOVED and (age == "old" or bool(die.doubt) == bool(earlier.doubt))
