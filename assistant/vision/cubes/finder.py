"""Finds the top faces of cubes and dice, at any size."""

from dataclasses import dataclass
from math import hypot

import cv2
import numpy as np

from assistant.vision.cubes.exposure import exposed
from assistant.vision.networks import Floats, run
from assistant.vision.pictures import Picture

_CELL, _USUAL_HALF_SIDE, _BORDER = 8, 18, 16
_LONG_SIDES = (44, 92, 184, 368, 720)
_LONGEST_SIDE = 1280
_FAINTEST = 0.2


@dataclass(frozen=True)
class Spot:
    """A top face, in pixels. Its inscribed circle looks like an ellipse of mean radius `half`.

    `squash` is that ellipse's shape, as the two free numbers of its matrix logarithm; (0, 0) is round. `slant`
    is their length, estimated apart: on a cube that shows two faces equally, their squashes cancel out.
    """

    x: float
    y: float
    half: float
    squash: tuple[float, float] = (0.0, 0.0)
    slant: float = 0.0
    score: float = 1.0
    is_die: bool = False

    @property
    def stretch(self) -> Floats:
        """Takes the face, from -1 to 1, to pixels about its centre."""
        along, across = self.squash
        amount = max(float(np.hypot(along, across)), 1e-6)
        shape = np.cosh(amount) * np.eye(2) + np.sinh(amount) / amount * np.array([[along, across], [across, -along]])
        return np.asarray(self.half * shape, np.float32)

    def is_as_big_as(self, other: "Spot") -> bool:
        return 0.7 < self.half / other.half < 1 / 0.7

    def is_same_as(self, other: "Spot") -> bool:
        return self.is_as_big_as(other) and self.overlaps(other)

    def overlaps(self, other: "Spot") -> bool:
        return self.covers(other, 1.25) or other.covers(self, 1.25)

    def covers(self, other: "Spot", reach: float) -> bool:
        way = other.x - self.x, other.y - self.y
        return hypot(*way) < 2 * reach * self.half and hypot(*np.linalg.solve(self.stretch, way)) < reach


def find_spots(picture: Picture, every_size: bool = False) -> list[Spot]:
    """Looks coarsely first to learn how big the cubes are, then once more at the scale that suits them.

    Spots of different sizes may overlap: a head drawn on a cube looks like a die, and a whole tray like a cube.
    """
    long_side, rough, looks = max(picture.shape[:2]), list[Spot](), dict[float, list[Spot]]()
    for size in (*_LONG_SIDES, _LONGEST_SIDE):
        if size <= 2.2 * long_side:
            looks[size / long_side] = _spots_at(picture, size / long_side)
            rough = _distinct(rough + looks[size / long_side])
        usual = max(([other for other in rough if spot.is_as_big_as(other)] for spot in rough), key=_weight, default=[])
        if _weight(usual) > 1.5 and not every_size:
            break
    if not usual:
        return []
    half = float(np.median([spot.half for spot in usual if spot.score > 0.75 * usual[0].score]))
    scale = min(_USUAL_HALF_SIDE / half, _LONGEST_SIDE / long_side)
    near_enough = [spots for tried, spots in looks.items() if 0.8 < tried / scale < 1.3]
    fine = _distinct(near_enough[0] if near_enough else _spots_at(picture, scale))
    others = [spot for spot in rough if not any(spot.is_same_as(better) for better in fine)]
    return sorted(fine + others, key=lambda spot: -spot.score)


def _weight(spots: list[Spot]) -> float:
    return sum(spot.score**3 for spot in spots)


def _spots_at(picture: Picture, scale: float) -> list[Spot]:
    height, width = picture.shape[:2]
    size = max(1, round(width * scale)), max(1, round(height * scale))
    small = _resized(picture, size)
    right, bottom = (_BORDER + -side % 16 for side in size)
    padded = cv2.copyMakeBorder(small, _BORDER, bottom, _BORDER, right, cv2.BORDER_CONSTANT)
    (cells,) = run("cube-finder", exposed(padded))
    odds = 1 / (1 + np.exp(-np.clip(cells[:2], -20, 20)))
    heat = odds.sum(axis=0)
    rows, columns = np.indices(heat.shape) * _CELL + (_CELL - 1) / 2 - _BORDER
    votes = np.stack([columns + cells[2] * _USUAL_HALF_SIDE, rows + cells[3] * _USUAL_HALF_SIDE, *cells[4:]])
    spots = []
    for row, column in np.argwhere((heat > _FAINTEST) & (heat >= cv2.dilate(heat, np.ones((3, 3), np.uint8)))):
        near = np.s_[max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2]
        weights = heat[near] ** 2
        x, y, log_size, along, across, slant = (float((vote[near] * weights).sum() / weights.sum()) for vote in votes)
        if -0.75 < log_size < 0.65 and 0 <= x < size[0] and 0 <= y < size[1]:
            place = (x + 0.5) * width / size[0] - 0.5, (y + 0.5) * height / size[1] - 0.5
            half, is_die = (
                _USUAL_HALF_SIDE * float(np.exp(log_size)) / scale,
                odds[1, row, column] > odds[0, row, column],
            )
            spots.append(Spot(*place, half, (along, across), slant, float(heat[row, column]), bool(is_die)))
    return spots


def _resized(picture: cv2.typing.MatLike, size: tuple[int, int]) -> cv2.typing.MatLike:
    """Halving is many times faster than averaging by an odd ratio."""
    while picture.shape[1] >= 2 * size[0] and picture.shape[0] >= 2 * size[1]:
        picture = cv2.resize(picture, (picture.shape[1] // 2, picture.shape[0] // 2), interpolation=cv2.INTER_LINEAR)
    return cv2.resize(picture, size, interpolation=cv2.INTER_LINEAR)


def _distinct(spots: list[Spot]) -> list[Spot]:
    kept: list[Spot] = []
    for spot in sorted(spots, key=lambda spot: -spot.score)[:200]:
        if not any(spot.is_same_as(other) for other in kept):
            kept.append(spot)
    return kept
