"""Whether the camera looks from aside.

Seen from 42 degrees, a d20 can show a side face just as squarely as it shows its top from above. Only its shading and
shadow tell the two apart, and not always. Other dice, and earlier throws under the same camera, tell more.
"""

import statistics
from collections import deque
from collections.abc import Iterable, Sequence

from assistant.vision.dice.finding import Place

_MOST_STEEP, _LEEWAY_FOR_ONE = 0.22, 0.18
"""One die's odds may be high by chance. The mean of many may not."""
_PICTURES_REMEMBERED = 24
_ENOUGH_DICE = 2


class Vantage:
    def __init__(self) -> None:
        self._earlier: deque[float] = deque(maxlen=_PICTURES_REMEMBERED)
        self._dice: list[tuple[int | None, Place]] = []

    def is_proven_by(self, dice: Iterable[tuple[int | None, Place]]) -> bool:
        """Whether, with these values and places, enough dice have shown the view. One in many frames counts once."""
        for value, place in dice:
            is_new = not any(value == shown and place.is_same_as(where) for shown, where in self._dice)
            if is_new and len(self._dice) < _ENOUGH_DICE:
                self._dice.append((value, place))
        return len(self._dice) == _ENOUGH_DICE

    def is_aside(self, steep: Sequence[float]) -> bool:
        """`steep` has, for each die of a new picture, the odds of its being seen steeply."""
        if not steep:
            return False
        self._earlier.append(now := statistics.fmean(steep) - _LEEWAY_FOR_ONE / len(steep))
        return max(now, statistics.median_low(self._earlier)) > _MOST_STEEP
