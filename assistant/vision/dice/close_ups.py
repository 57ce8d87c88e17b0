"""What the reader network makes of one place."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from assistant.vision import networks
from assistant.vision.dice import views
from assistant.vision.dice.finding import Place
from assistant.vision.dice.geometry import is_one_round_spot, squeeze_of
from assistant.vision.dice.maps import peaks, unfold
from assistant.vision.networks import Floats
from assistant.vision.pictures import Picture

NO_DIE, NO_PIPS = 0, 7
_FAINTEST_PIP = 0.3


@dataclass(frozen=True)
class CloseUp:
    """`odds` are for no die, each value, and a die without pips to read. `place` improves on the one looked at.

    `pips` are in die sides from the face's middle. `lean` is the face's normal as the camera sees it: nothing for a
    face seen squarely, and of length 1 for one seen edge on.
    """

    odds: Floats
    place: Place
    pips: Floats
    lean: Floats
    squeeze: float


def look_closely(halves: Sequence[Picture], place: Place, *, zoom: float = 1, mirrored: bool = False) -> CloseUp:
    flip, size = np.array([-1 if mirrored else 1, 1], np.float32), place.size / zoom
    centre = np.array([place.x, place.y], np.float32)
    warp = np.diag(flip) * views.DIE_IN_CLOSE_UP / size
    picture = views.for_reader(views.window(halves, centre, warp, views.CLOSE_UP))
    numbers, pip_map = networks.run("dice-reader", picture)
    odds, offset, growth = networks.as_odds(numbers[:8]), numbers[8:10], math.exp(numbers[10])
    summits = np.array(peaks(unfold(pip_map), _FAINTEST_PIP), np.float32).reshape(-1, 3)
    spots = (summits[:, :2] + 0.5) * views.PIP_CELL
    if len(spots) == 1 and not is_one_round_spot(picture, spots[0] - 0.5, views.DIE_IN_CLOSE_UP * growth):
        spots = spots[:0]
    pips = ((spots - views.CLOSE_UP / 2) / views.DIE_IN_CLOSE_UP - offset) * flip / growth
    x, y = centre + offset * flip * size
    better = Place(float(x), float(y), size * growth, place.strength)
    squeeze = squeeze_of(picture, (spots - 0.5).astype(np.float32), views.DIE_IN_CLOSE_UP * growth)
    return CloseUp(odds, better, pips.astype(np.float32), numbers[11:13] * flip, squeeze)
