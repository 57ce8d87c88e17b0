"""Compares two thumbnails of the tray, allowing for the camera's own changes of exposure."""

from collections.abc import Iterable

import cv2
import numpy as np

from assistant.messages.sight import SeenDie
from assistant.vision.pictures import Picture, shrink

_FAINTEST_CHANGE = 20
_FEWEST_CHANGED_PIXELS = 6
_SMALLEST_HAND = 0.012
_OTHER_HUE, _OTHER_BRIGHTNESS = 0.16, 0.6
_OUTLINE_SIDE = 160
_DARK = 60


def differs(one: Picture, other: Picture) -> bool:
    if one.shape != other.shape:
        return True
    gains = np.median((one[::8, ::8] + np.float32(4)) / (other[::8, ::8] + np.float32(4)), axis=(0, 1))
    change = cv2.absdiff(one, cv2.transform(other, np.diag(gains)))
    least = max(_FAINTEST_CHANGE, 8 * float(np.median(change[::8, ::8])))
    unchanged = cv2.inRange(change, np.zeros(3), np.ones(3) * min(least, 3 * _FAINTEST_CHANGE))
    return unchanged.size - cv2.countNonZero(unchanged) >= _FEWEST_CHANGED_PIXELS


def light_came_on(now: Picture, earlier: Picture) -> bool:
    """As when a lamp is lit or a camera wakes: whatever shows now may have lain there unseen."""
    return bool(earlier.max() < _DARK and now.max() > 2 * int(earlier.max()) and now.mean() > 2 * earlier.mean())


def reaches_in(now: Picture, clear: Picture, dice: Iterable[SeenDie] = ()) -> bool:
    """Whether something large, other than these dice or a mild shadow, has come in over the picture's edge.

    That describes a hand of any colour, gloved or not.
    """
    if now.shape != clear.shape:
        return False
    ratios = np.log((shrink(now, _OUTLINE_SIDE) + np.float32(12)) / (shrink(clear, _OUTLINE_SIDE) + np.float32(12)))
    ratios -= np.median(ratios, axis=(0, 1))
    strange = (np.ptp(ratios, axis=2) > _OTHER_HUE) | (np.abs(ratios.mean(axis=2)) > _OTHER_BRIGHTNESS)
    mask, (height, width) = strange.astype(np.uint8), strange.shape
    for die in dice:
        cv2.circle(mask, (round(die.x * width), round(die.y * height)), round(1.1 * die.size * width), 0, -1)
    _, _, blobs, _ = cv2.connectedComponentsWithStats(cv2.morphologyEx(mask, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8)))
    return any(
        area > _SMALLEST_HAND * mask.size and (left == 0 or top == 0 or left + wide == width or top + tall == height)
        for left, top, wide, tall, area in np.asarray(blobs)[1:]
    )
