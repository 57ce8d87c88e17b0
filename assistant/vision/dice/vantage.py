"""Whether the camera looks from aside.

Seen from 42 degrees, a d20 can show a side face just as squarely as it shows its top from above. Only its shading and
shadow tell the two apart, and not always. Other dice, and earlier throws under the same camera, tell more.
"""

import statistics
from collections import deque
from collections.abc import Sequence

_MOST_STEEP, _LEEWAY_FOR_ONE = 0.22, 0.18
"""One die's odds may be high by chance. The mean of many may not."""
_PICTURES_REMEMBERED = 24


class Vantage:
    def __init__(self) -> None:
        self._earlier: deque[float] = deque(maxlen=_PICTURES_REMEMBERED)

    def is_aside(self, steep: Sequence[float]) -> bool:
        """`steep` has, for each die of a new picture, the odds of its being seen steeply."""
        if not steep:
            return False
        self._earlier.append(now := statistics.fmean(steep) - _LEEWAY_FOR_ONE / len(steep))
        return max(now, statistics.median_low(self._earlier)) > _MOST_STEEP
