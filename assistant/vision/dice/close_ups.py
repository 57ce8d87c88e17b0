"""What the reader network makes of one place."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from assistant.vision import networks
from assistant.vision.dice import views
from assistant.vision.dice.finding import Place
from assistant.vision.dice.geometry import is_one_round_spot, pips_fit, squeeze_of
from assistant.vision.dice.maps import peaks, unfold
from assistant.vision.networks import Floats
from assistant.vision.pictures import Picture

NO_DIE, NO_PIPS = 0, 7
_FAINTEST_PIP = 0.3


@dataclass(frozen=True)
class CloseUp:
    """`odds` are for no die, each value, and a die without pips to read. `place` improves on the one looked at.

    `lean` is the face's normal as the camera sees it: nothing for a face seen squarely, and of length 1 for one seen
    edge on. The rest is in the pixels of the `picture`, which may be mirrored: the face's `middle` and `side`.
    Most looks are never asked for their pips, so those are worked out on demand.
    """

    odds: Floats
    place: Place
    lean: Floats
    picture: Floats
    pip_map: Floats
    middle: Floats
    side: float

    @cached_property
    def pips(self) -> int | None:
        """How many are mapped, if they lie as a die's do."""
        count = len(self._spots)
        return count if count and pips_fit((self._spots - self.middle) / self.side, count) else None

    @cached_property
    def squeeze(self) -> float:
        return squeeze_of(self.picture, self._spots - 0.5, self.side)

    @cached_property
    def _spots(self) -> Floats:
        summits = np.array(peaks(unfold(self.pip_map), _FAINTEST_PIP), np.float32).reshape(-1, 3)
        spots = (summits[:, :2] + 0.5) * views.PIP_CELL
        is_no_pip = len(spots) == 1 and not is_one_round_spot(self.picture, spots[0] - 0.5, self.side)
        return np.asarray(spots[:0] if is_no_pip else spots, np.float32)


def look_closely(halves: Sequence[Picture], place: Place, *, zoom: float = 1, mirrored: bool = False) -> CloseUp:
    flip, size = np.array([-1 if mirrored else 1, 1], np.float32), place.size / zoom
    centre = np.array([place.x, place.y], np.float32)
    warp = np.diag(flip) * views.DIE_IN_CLOSE_UP / size
    picture = views.for_reader(views.window(halves, centre, warp, views.CLOSE_UP))
    numbers, pip_map = networks.run("dice-reader", picture)
    odds, offset, growth = networks.as_odds(numbers[:8]), numbers[8:10], math.exp(numbers[10])
    x, y = centre + offset * flip * size
    better = Place(float(x), float(y), size * growth, place.strength)
    middle, side = views.CLOSE_UP / 2 + offset * views.DIE_IN_CLOSE_UP, views.DIE_IN_CLOSE_UP * growth
    return CloseUp(odds, better, numbers[11:13] * flip, picture, pip_map, middle, side)
