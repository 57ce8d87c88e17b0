"""Proposes places where a die may lie. It errs on the side of too many."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from assistant.vision import networks
from assistant.vision.dice import views
from assistant.vision.dice.maps import peaks, unfold
from assistant.vision.pictures import Picture

_FAINTEST = 0.2
_STRIDE = 16
MOST_PLACES = 72


@dataclass(frozen=True)
class Place:
    """In pixels: the middle and side of a cube's top face, or the middle and two thirds of the width of another die."""

    x: float
    y: float
    size: float
    strength: float

    def distance(self, other: "Place") -> float:
        return math.hypot(self.x - other.x, self.y - other.y)

    def is_same_as(self, other: "Place") -> bool:
        smaller, larger = sorted((self.size, other.size))
        return self.distance(other) < 0.4 * smaller and larger < 1.6 * smaller

    def overlaps(self, other: "Place") -> bool:
        """Too near to be another die."""
        return self.distance(other) < max(0.4 * (self.size + other.size), 0.7 * max(self.size, other.size))


def find_places(halves: Sequence[Picture], finder: str, long_sides: Sequence[int]) -> list[Place]:
    """A finder knows dice of 10 to 70 pixels, so it is shown the picture at several sizes."""
    found: list[Place] = []
    for long_side in long_sides:
        level = max((level for level, half in enumerate(halves) if max(half.shape) >= long_side), default=0)
        height, width = halves[level].shape[:2]
        scale = min(1, long_side / max(height, width))
        small = cv2.resize(halves[level], (math.ceil(width * scale), math.ceil(height * scale)))
        found += _places_in(finder, np.asarray(small, np.uint8), 2**level / scale)
    kept: list[Place] = []
    for place in sorted(found, key=lambda place: -place.strength):
        if len(kept) < MOST_PLACES and not any(place.is_same_as(other) for other in kept):
            kept.append(place)
    return kept


def _places_in(finder: str, small: Picture, scale: float) -> Iterator[Place]:
    height, width = small.shape[:2]
    padded = cv2.copyMakeBorder(small, 0, -height % _STRIDE, 0, -width % _STRIDE, cv2.BORDER_REPLICATE)
    maps = networks.run(finder, views.for_finder(np.asarray(padded, np.uint8)))[0]
    sizes = unfold(maps[4:])
    for column, row, strength in peaks(unfold(maps[:4]), _FAINTEST)[:MOST_PLACES]:
        x, y = (column + 0.5) * views.CELL, (row + 0.5) * views.CELL
        if x < width and y < height:
            size = views.USUAL_SIZE * math.exp(sizes[round(row), round(column)])
            yield Place(x * scale - 0.5, y * scale - 0.5, size * scale, strength)
