"""Decides which of the finder's spots are really the top faces of picture cubes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import hypot

import numpy as np
from numpy.typing import NDArray

from assistant.vision.cubes.finder import Spot, find_spots
from assistant.vision.cubes.gallery import SURE, Gallery, Match
from assistant.vision.cubes.ink import Ink, cut_out, lift_ink
from assistant.vision.cubes.likeness import Drawing
from assistant.vision.pictures import Picture

_MOST_SPOTS = 80
_COCKED, _ASKEW = 0.125, 0.07
"""How much more squashed than the others a face is when it leans about 39 and 30 degrees."""


@dataclass(frozen=True, eq=False)
class Cube:
    spot: Spot
    face: Picture
    ink: Ink
    matches: Sequence[Match]
    tilted: bool = False

    @property
    def score(self) -> float:
        return self.matches[0].score if self.matches else -1

    @property
    def is_known(self) -> bool:
        return self.score >= SURE

    @property
    def evidence(self) -> float:
        """Both networks vote, and either can veto. A taught drawing needs less of a vote than a strange one."""
        vote = self.spot.score * self.ink.is_cube
        if self.is_known:
            return 1 + vote if vote > 0.12 else 0
        return vote if vote > (0.7 if self.spot.is_die else 0.36) else 0

    @property
    def squash(self) -> NDArray[np.float64]:
        """The finder's estimate, which a known drawing betters. Half is allowed for a lean in its example."""
        rest = self.matches[0].likeness.squash if self.is_known else (0, 0)
        return np.asarray(np.add(self.spot.squash, np.divide(rest, 2)), np.float64)


def examine(picture: Picture, spot: Spot, gallery: Gallery) -> Cube:
    face = cut_out(picture, spot)
    ink = lift_ink(face)
    return Cube(spot, face, ink, gallery.matches(Drawing(ink.cover)) if ink.is_cube > 0.1 else [])


def whole_picture(picture: Picture) -> Spot | None:
    """A picture that was cropped to one face has no edges to find it by."""
    height, width = picture.shape[:2]
    if max(height, width) > 1.5 * min(height, width):
        return None
    return Spot((width - 1) / 2, (height - 1) / 2, (width + height) / 4)


def find_cubes(picture: Picture, gallery: Gallery) -> tuple[list[Cube], int]:
    """The picture cubes, and how many dice there are. A large one must outweigh all that it overlaps."""
    found, cubes = [examine(picture, spot, gallery) for spot in find_spots(picture)[:_MOST_SPOTS]], list[Cube]()
    for cube in sorted(found, key=lambda cube: cube.spot.half):
        rivals = [other for other in cubes if cube.spot.overlaps(other.spot)]
        if 1.25 * cube.evidence > sum(rival.evidence * _weight_within(rival, cube) for rival in rivals):
            cubes = [*(other for other in cubes if other not in rivals), cube]
    taken = [cube.spot for cube in cubes]
    for die in (cube.spot for cube in found if cube.spot.is_die and cube.spot.score > 0.6):
        if not any(die.overlaps(other) for other in taken):
            taken.append(die)
    return _one_face_each(cubes), len(taken) - len(cubes)


def _weight_within(part: Cube, whole: Cube) -> float:
    """A small unknown face on top of a convincing large one is most likely a piece of its drawing."""
    return 1 if part.is_known or part.spot.half > 0.6 * whole.spot.half else min(1, 2 - 2 * whole.ink.is_cube)


def _one_face_each(cubes: list[Cube]) -> list[Cube]:
    """A slanting camera squashes every top face much alike. One that differs is tilted, or a neighbour's side."""
    if len(cubes) < 3:
        return cubes
    usual = np.median([cube.squash for cube in cubes], axis=0)
    slant = float(np.median([cube.spot.slant for cube in cubes]))
    odd = {
        cube: max(hypot(*(cube.squash - usual)), 0 if cube.is_known else cube.spot.slant - slant) - 0.3 * hypot(*usual)
        for cube in cubes
    }
    kept: dict[Cube, bool] = {}
    for cube in sorted(cubes, key=lambda cube: (odd[cube] > _ASKEW, not cube.is_known, odd[cube])):
        if same := [other for other in kept if _share_a_cube(cube.spot, other.spot, usual)]:
            kept[same[0]] |= odd[same[0]] > _ASKEW / 2
        else:
            kept[cube] = odd[cube] > (_COCKED if cube.is_known else _ASKEW)
    return [replace(cube, tilted=tilted) for cube, tilted in kept.items()]


def _share_a_cube(first: Spot, second: Spot, usual: NDArray[np.float64]) -> bool:
    """The tops of two cubes are at least a side apart, and two faces of one cube at most 0.71 of that."""
    return replace(first, half=min(first.half, second.half), squash=(usual[0], usual[1])).covers(second, 1.65)
