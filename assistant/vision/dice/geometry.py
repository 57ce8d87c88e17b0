"""Checks that need no training: pips lie as a die's do, and dice on one table lean alike."""

import math
from itertools import combinations

import cv2
import numpy as np

from assistant.vision.networks import Floats

_MOST_ASYMMETRY = 0.13
_NEAREST_PIPS = 0.13
_THINNEST_PIP = 0.48
_ROUND_A_PIP = 0.17
_STEEPEST = 0.7
_MOST_ODD_LEAN = 0.42


def pips_fit(pips: Floats, value: int) -> bool:
    """Every face is the same turned half round, and so is its picture from any side, squeezed or not."""
    spots = [complex(x, y) for x, y in pips.tolist()]  # for so few, far quicker than arrays
    if len(spots) != value or abs(middle := sum(spots) / value) > 1.5 * _MOST_ASYMMETRY:
        return False
    spots = [spot - middle for spot in spots]
    are_apart = all(abs(one - other) > _NEAREST_PIPS for one, other in combinations(spots, 2))
    have_opposites = all(any(abs(one + other) < _MOST_ASYMMETRY for other in spots) for one in spots)
    spread_across = (sum(abs(spot) ** 2 for spot in spots) - abs(sum(spot**2 for spot in spots))) / 2
    return are_apart and have_opposites and (spread_across < _MOST_ASYMMETRY**2) == (value < 4)


def is_one_round_spot(close_up: Floats, middle: Floats, side: float) -> bool:
    """Whether the ink round the middle of a face is a pip. One place has no pattern, so a numeral would pass for it."""
    rows, columns = np.indices(close_up.shape[:2])
    out = np.hypot(columns - middle[0], rows - middle[1]) / side
    within, rim = out < 0.32, (out > 0.25) & (out < 0.34)
    if not rim.any():
        return False
    ink = np.linalg.norm(close_up - np.median(close_up[rim], axis=0), axis=2) * within
    moments = cv2.moments((ink > 0.5 * np.percentile(ink[out < 0.34], 98)).astype(np.uint8))
    narrow, wide = np.linalg.eigvalsh([[moments["mu20"], moments["mu11"]], [moments["mu11"], moments["mu02"]]])
    return bool(narrow > _THINNEST_PIP**2 * wide)


def squeeze_of(close_up: Floats, pips: Floats, side: float) -> float:
    """Pips are round, so they show a face's foreshortening: 0.25 at 45 degrees."""
    near = np.zeros(close_up.shape[:2], np.uint8)
    for x, y in pips.tolist():
        cv2.circle(near, (round(8 * x), round(8 * y)), round(8 * _ROUND_A_PIP * side), 1, -1, shift=3)
    across, down = (cv2.Scharr(close_up, -1, *way)[near > 0].ravel() for way in ((1, 0), (0, 1)))
    return math.hypot(across @ across - down @ down, 2 * across @ down) / float(across @ across + down @ down + 1e-6)


def find_tilted(leans: Floats, places: Floats) -> list[bool]:
    """Which dice lean too far to have one top face, or lean unlike the rest.

    Level dice seem to lean outwards, by as much as the lens is wide. `places` are in picture widths.
    """
    tilted = np.linalg.norm(leans, axis=1) > _STEEPEST
    if len(leans) >= 3:
        upright = [leans - width * places for width in np.linspace(0, 1.2, 7)]
        oddness = min((np.linalg.norm(each - np.median(each, axis=0), axis=1) for each in upright), key=np.sum)
        tilted |= oddness > _MOST_ODD_LEAN
    return [bool(each) for each in tilted]
