"""Decides which of the finder's spots are really the top faces of picture cubes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import hypot

import numpy as np
from numpy.typing import NDArray

from assistant.vision.cubes.exposure import quantile
from assistant.vision.cubes.finder import Spot, find_spots
from assistant.vision.cubes.gallery import SURE, Gallery, Match
from assistant.vision.cubes.ink import Ink, cut_out, lift_ink
from assistant.vision.cubes.likeness import Drawing
from assistant.vision.pictures import Picture

_MOST_SPOTS, _SMALLEST = 80, 12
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

    @cached_property
    def evidence(self) -> float:
        """Both networks vote, and either can veto. A taught drawing needs less of a vote than a strange one."""
        vote = min(self.spot.score, 1) * self.ink.is_cube
        if self.is_known:
            return 1 + vote if vote > 0.18 else 0
        is_drawn = self.spot.half > _SMALLEST and self.ink.contrast > 0.27
        is_pips = self.ink.is_pips or (self.spot.is_die and self.ink.is_cube < 0.97)
        return vote if vote > 0.4 and is_drawn and not is_pips else 0

    @property
    def is_die(self) -> bool:
        return self.spot.is_die and self.spot.score > 0.6 and not self.evidence

    @property
    def squash(self) -> NDArray[np.float64]:
        """The finder's estimate, which a known drawing betters. A little is allowed for a lean in its example."""
        rest = self.matches[0].likeness.squash if self.is_known else (0, 0)
        return np.asarray(np.add(self.spot.squash, np.multiply(rest, 0.85)), np.float64)


def examine(picture: Picture, spot: Spot, gallery: Gallery) -> Cube:
    face = cut_out(picture, spot)
    ink = lift_ink(face)
    if ink.is_cube > 0.5 and (ink.spills or hypot(*ink.middle) > 0.25):
        spot = replace(_centred(spot, ink), half=spot.half * (1.15 if ink.spills else 1))
        face = cut_out(picture, spot)
        ink = lift_ink(face)
    return Cube(spot, face, ink, gallery.matches(Drawing(ink.cover)) if ink.is_cube > 0.1 else [])


def _centred(spot: Spot, ink: Ink) -> Spot:
    right, down = (spot.stretch @ ink.middle).tolist()
    return replace(spot, x=spot.x + right, y=spot.y + down)


def cropped_face(picture: Picture, gallery: Gallery, margin: float = 1.05) -> Cube | None:
    """The whole picture taken as one face, since one that was cropped out has no edges to find it by."""
    height, width = picture.shape[:2]
    if max(height, width) > 1.5 * min(height, width):
        return None
    spot = Spot((width - 1) / 2, (height - 1) / 2, margin * (width + height) / 4)
    face = cut_out(picture, spot)
    ink = lift_ink(face)
    return Cube(spot, face, ink, gallery.matches(Drawing(ink.cover)))


def or_cropped_face(cubes: list[Cube], picture: Picture, gallery: Gallery) -> list[Cube]:
    """In a cropped face, the finder sees nothing or only pieces of the drawing."""
    if any(cube.is_known for cube in cubes) or (whole := cropped_face(picture, gallery)) is None:
        return cubes
    for cube in (whole, cropped_face(picture, gallery, 1.25)):  # a tight crop may have cut into the face
        if cube and cube.is_known and (cube.ink.is_cube > 0.03 or _has_shaded_rim(picture)):
            return [cube]
    is_found = any(cube.spot.half > 0.5 * whole.spot.half and cube.evidence > 0.7 for cube in cubes)
    return [whole] if whole.evidence > 0.75 and not is_found else cubes


def _has_shaded_rim(picture: Picture) -> bool:
    """A cube's face curves away at its edges, and paper stays flat."""
    rim = np.concatenate([picture[0], picture[-1], picture[:, 0], picture[:, -1]]).mean(axis=1)
    return quantile(rim, 0.03) < 0.88 * quantile(rim, 0.97)


def find_cubes(picture: Picture, gallery: Gallery) -> tuple[list[Cube], int]:
    """The picture cubes, and how many dice there are. A large face must outweigh all that it overlaps."""
    found = [examine(picture, spot, gallery) for spot in find_spots(picture)[:_MOST_SPOTS]]
    if gallery.examples and max(picture.shape) > 600 and sum(cube.evidence > 1 for cube in found) < 2:
        # Cups and coasters may have passed for cubes, and ended the search before it came to the real ones.
        new = [spot for spot in find_spots(picture, True) if not any(spot.is_same_as(cube.spot) for cube in found)]
        found += [examine(picture, spot, gallery) for spot in new[:_MOST_SPOTS]]
    known = [replace(cube.spot, squash=tuple(cube.squash)) for cube in found if cube.evidence > 1]
    found = [_second_look(picture, cube, known, gallery) for cube in found if _fits_among(cube, known)]
    kept: list[Cube] = []
    for cube in sorted(found, key=lambda cube: cube.spot.half):
        rivals = [other for other in kept if cube.spot.overlaps(other.spot)]
        if 1.25 * _weight(cube) > sum(_weight(rival) * _share_within(rival, cube) for rival in rivals):
            kept = [*(other for other in kept if other not in rivals), cube]
    return _one_face_each([cube for cube in kept if not cube.is_die]), sum(cube.is_die for cube in kept)


def _weight(cube: Cube) -> float:
    return cube.spot.score * (1 - cube.ink.is_cube / 2) / 2 if cube.is_die else cube.evidence


def _fits_among(cube: Cube, known: Sequence[Spot]) -> bool:
    """The largest cubes sold are about half as wide again as the usual ones."""
    return cube.is_known or len(known) < 2 or any(0.58 < cube.spot.half / spot.half < 1.75 for spot in known)


def _second_look(picture: Picture, cube: Cube, known: Sequence[Spot], gallery: Gallery) -> Cube:
    """An unknown face may only have been cut out badly. The known ones show how big and how slanted it should be."""
    if cube.is_known or len(known) < 3 or not cube.evidence or any(spot.overlaps(cube.spot) for spot in known):
        return cube
    nearest = sorted(known, key=lambda spot: hypot(spot.x - cube.spot.x, spot.y - cube.spot.y))[:3]
    half, along, across = np.median([(spot.half, *spot.squash) for spot in nearest], axis=0).tolist()
    again = examine(picture, replace(_centred(cube.spot, cube.ink), half=half, squash=(along, across)), gallery)
    return again if again.is_known and again.evidence else cube


def _share_within(part: Cube, whole: Cube) -> float:
    """A small unknown face on top of a convincing large one is most likely a piece of its drawing."""
    if part.is_known or part.spot.half > 0.6 * whole.spot.half:
        return 1
    if whole.is_die:
        return 2
    return min(2, 4 - 4 * whole.ink.is_cube) * (2 if part.is_die else 1)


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
    half, kept = float(np.median([cube.spot.half for cube in cubes])), dict[Cube, bool]()
    for cube in sorted(cubes, key=lambda cube: (not cube.is_known, odd[cube])):
        may_be_a_side = not cube.is_known or odd[cube] > _ASKEW
        if any(_is_front_of(top.spot, cube.spot) for top in cubes if hypot(*usual) > _ASKEW):
            continue
        if may_be_a_side and (same := [top for top in kept if _share_a_cube(cube.spot, top.spot, half, usual)]):
            kept[same[0]] |= odd[same[0]] > _ASKEW
        else:
            kept[cube] = odd[cube] > (_COCKED if cube.is_known else _ASKEW)
    return [replace(cube, tilted=tilted) for cube, tilted in kept.items()]


def _is_front_of(top: Spot, spot: Spot) -> bool:
    """From a low camera, a cube's front looks much like the top of another that stands before it, only less so."""
    is_below = abs(spot.x - top.x) < top.half and 0 < spot.y - top.y < 2.1 * top.half
    return is_below and spot.score < min(0.5, 0.7 * top.score)


def _share_a_cube(first: Spot, second: Spot, half: float, squash: NDArray[np.float64]) -> bool:
    """The tops of two cubes are at least a side apart, and two faces of one cube at most 0.71 of that."""
    upright = replace(first, half=min(half, 1.2 * max(first.half, second.half)), squash=(squash[0], squash[1]))
    return upright.covers(second, 1.55)
