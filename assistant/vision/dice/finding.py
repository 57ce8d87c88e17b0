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
_COARSEST, _COARSE, _USUAL, _FINE = 56, 160, 480, 840
"""The picture's long side, as the pip finder sees it."""
_FOR_NUMERALS, _THRICE_THE_LEAST, _TINY, _STRONG = 0.66, 30, 1 / 42, 0.55
_SEARCH, _FACE_IN_SEARCH, _PLAIN_ON_A_FACE = 192, 176, 0.4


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


@dataclass(frozen=True)
class Places:
    """What each finder proposes. A finder knows dice of 10 to 70 pixels, so it sees the picture at several sizes."""

    pips: tuple[Place, ...] = ()
    numerals: tuple[Place, ...] = ()

    def widened(self, halves: Sequence[Picture], long_side: float) -> "Places":
        """Numerals can be read only on larger dice, so their finder needs less of the picture."""
        pips = _places_in("dice-finder", *_shrunk(halves, long_side))
        numerals = (
            _places_in("numeral-finder", *_shrunk(halves, _FOR_NUMERALS * long_side)) if long_side <= _USUAL else ()
        )
        return Places(_strongest([*self.pips, *pips]), _strongest([*self.numerals, *numerals]))


def searches(halves: Sequence[Picture]) -> Iterator[tuple[Places, float]]:
    """Ever finer ones, each with a size in pixels. If dice are found and none is smaller, that search was enough.

    Dice that lie together are much of a size: a search that would find one a third as large as the rest finds them all.
    """
    long_side, places = max(halves[0].shape), Places().widened(halves, _COARSEST).widened(halves, _COARSE)
    size = min((each.size for each in (*places.pips, *places.numerals) if each.strength > _STRONG), default=1)
    if (enough := _THRICE_THE_LEAST * long_side / size) < 0.9 * _USUAL:
        yield (places.widened(halves, enough) if enough > 1.1 * _COARSE else places), 0.8 * size
    yield (places := places.widened(halves, _USUAL)), _TINY * long_side
    if long_side > _USUAL:
        yield places.widened(halves, _FINE), 0


def bears_dice(halves: Sequence[Picture], place: Place) -> bool:
    """From far away, a square tray is a die, and the dice in it are its pips."""
    warp = np.eye(2, dtype=np.float32) * _FACE_IN_SEARCH / place.size
    face = views.window(halves, np.array([place.x, place.y], np.float32), warp, _SEARCH)
    return any(
        each.size < 0.4 * _FACE_IN_SEARCH and each.strength > _PLAIN_ON_A_FACE
        for each in _places_in("dice-finder", face, 1)
    )


def _strongest(places: Sequence[Place]) -> tuple[Place, ...]:
    kept: list[Place] = []
    for place in sorted(places, key=lambda place: -place.strength):
        if len(kept) < MOST_PLACES and not any(place.is_same_as(other) for other in kept):
            kept.append(place)
    return tuple(kept)


def _shrunk(halves: Sequence[Picture], long_side: float) -> tuple[Picture, float]:
    level = max((level for level, half in enumerate(halves) if max(half.shape) >= long_side), default=0)
    height, width = halves[level].shape[:2]
    scale = min(1, long_side / max(height, width))
    small = cv2.resize(halves[level], (math.ceil(width * scale), math.ceil(height * scale)))
    return np.asarray(small, np.uint8), 2**level / scale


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
