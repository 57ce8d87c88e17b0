"""What the reader network makes of one place."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from assistant.vision.dice import networks, views
from assistant.vision.dice.finding import Place
from assistant.vision.dice.geometry import is_one_round_spot
from assistant.vision.dice.views import Floats
from assistant.vision.pictures import Picture

NO_DIE, NO_PIPS = 0, 7
_FAINTEST_PIP = 0.3
_BATCH = 4
"""OpenCV plans the network afresh for every new batch size, so there is only one."""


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


def look_closely(
    halves: Sequence[Picture], places: Sequence[Place], *, zoom: float = 1, mirrored: bool = False
) -> list[CloseUp]:
    flip = np.array([-1 if mirrored else 1, 1], np.float32)
    sizes = [place.size / zoom for place in places]
    centres = [np.array([place.x, place.y], np.float32) for place in places]
    pictures = [
        views.for_reader(views.window(halves, centre, np.diag(flip) * views.DIE_IN_CLOSE_UP / size, views.CLOSE_UP))
        for centre, size in zip(centres, sizes, strict=True)
    ]
    close_ups = []
    for place, size, centre, picture, (numbers, pip_map) in zip(
        places, sizes, centres, pictures, _read(pictures), strict=False
    ):
        odds, offset, growth = np.exp(numbers[:8] - numbers[:8].max()), numbers[8:10], math.exp(numbers[10])
        x, y = centre + offset * flip * size
        cells = np.array(networks.peaks(networks.unfold(pip_map), _FAINTEST_PIP), np.float32).reshape(-1, 3)[:, :2]
        pips = (((cells + 0.5) * views.PIP_CELL - views.CLOSE_UP / 2) / views.DIE_IN_CLOSE_UP - offset) * flip / growth
        if len(pips) == 1:
            spot_x, spot_y = (cells[0] + 0.5) * views.PIP_CELL - 0.5
            pips = pips[: is_one_round_spot(picture, spot_x, spot_y, views.DIE_IN_CLOSE_UP * growth)]
        better = Place(float(x), float(y), size * growth, place.strength)
        close_ups.append(CloseUp(odds / odds.sum(), better, pips.astype(np.float32), numbers[11:13] * flip))
    return close_ups


def _read(pictures: list[Floats]) -> list[tuple[Floats, Floats]]:
    padded = pictures + pictures[:1] * (-len(pictures) % _BATCH)
    batches = (padded[first : first + _BATCH] for first in range(0, len(padded), _BATCH))
    return [pair for batch in batches for pair in zip(*networks.run("reader", batch, ["numbers", "pips"]), strict=True)]
