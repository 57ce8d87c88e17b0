"""Reads d6 by finding round pips and grouping them. It is sure only when every group is a die's pattern."""

import itertools

import cv2
import numpy as np

from assistant.messages.sight import SeenDie
from assistant.vision.pictures import Picture

_PATTERNS = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}
_REACH_IN_PIPS = 4.2


def find_dice(picture: Picture) -> tuple[tuple[SeenDie, ...], bool]:
    grey = cv2.medianBlur(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), 3)
    options = cv2.SimpleBlobDetector.Params()
    options.filterByCircularity, options.minCircularity, options.minInertiaRatio = True, 0.7, 0.4
    pips = cv2.SimpleBlobDetector.create(options).detect(grey)
    if not pips:
        return (), False
    sizes = np.array([pip.size for pip in pips])
    groups: list[list[tuple[float, float]]] = []
    for x, y in (pip.pt for pip in pips):
        reach = _REACH_IN_PIPS * np.median(sizes)
        near = [group for group in groups if any(np.hypot(x - a, y - b) < reach for a, b in group)]
        groups = [group for group in groups if group not in near] + [[(x, y), *itertools.chain(*near)]]
    height, width = grey.shape
    dice = tuple(
        SeenDie(min(len(group), 6), float(x / width), float(y / height), _fit(group))
        for group in groups
        for x, y in [np.mean(group, axis=0)]
    )
    alike = bool(sizes.max() < 1.4 * sizes.min())
    return dice, alike and len(pips) > len(dice) and all(die.confidence > 0.8 for die in dice)


def annotate(picture: Picture, dice: tuple[SeenDie, ...]) -> Picture:
    drawn, (height, width) = picture.copy(), picture.shape[:2]
    for die in dice:
        place = (int(die.x * width), int(die.y * height))
        cv2.putText(drawn, str(die.value), place, cv2.FONT_HERSHEY_SIMPLEX, 1.2, (0, 0, 255), 3)
    return drawn


def _fit(pips: list[tuple[float, float]]) -> float:
    """How closely the distances between the pips match those on a die, from 0 to 1."""
    if len(pips) not in _PATTERNS or len(pips) < 3:
        return float(len(pips) < 3)
    seen, ideal = (
        np.sort([np.hypot(a[0] - b[0], a[1] - b[1]) for a, b in itertools.combinations(points, 2)])
        for points in (pips, _PATTERNS[len(pips)])
    )
    return float(max(0, 1 - np.abs(seen / seen.max() - ideal / ideal.max()).max()))
