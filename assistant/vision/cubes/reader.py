"""From a picture to its cubes, named and in reading order; and from a picture of one cube to an example."""

import io
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from PIL import Image

from assistant.errors import Trouble
from assistant.messages.cubes import Crop
from assistant.rules.cubes import Face, is_guess
from assistant.vision.cubes.gallery import RESEMBLES, Example, Gallery, name_throw
from assistant.vision.cubes.ink import CUT_OUT, flaw_in, lift_ink
from assistant.vision.cubes.likeness import Drawing
from assistant.vision.cubes.search import Cube, cropped_face, find_cubes, or_cropped_face
from assistant.vision.marks import Mark
from assistant.vision.pictures import Picture

PHOTO_LONG_SIDE = 2048
"""Cubes in a photograph of a whole desk need more pixels than those under a tray's camera."""


@dataclass(frozen=True)
class Reading:
    cubes: tuple[Crop, ...]
    dice: int
    marks: tuple[Mark, ...]

    @property
    def sure(self) -> bool:
        return bool(self.cubes) and all(cube.name and not is_guess(cube.name) for cube in self.cubes)


def read_cubes(picture: Picture, gallery: Gallery, sets: Collection[str] = ()) -> Reading:
    cubes, dice = find_cubes(picture, gallery)
    cubes = or_cropped_face(cubes, picture, gallery)
    placed = [(number, cube) for number, row in enumerate(_in_rows(cubes)) for cube in row]
    faces = name_throw([() if cube.tilted else cube.matches for _, cube in placed], sets)
    height, width = picture.shape[:2]
    crops, marks = [], []
    for (row, cube), face in zip(placed, faces, strict=True):
        x, y = cube.spot.x / width, cube.spot.y / height
        crop = Crop(
            encode(cube.face),
            x,
            y,
            row,
            tilted=cube.tilted,
            flaw=_flaw(cube, picture),
            is_strange=cube.score < RESEMBLES,
        )
        crops.append(replace(crop, name=face.name, set=face.set) if face else crop)
        label = face.name if face else "tilted" if cube.tilted else "unknown"
        marks.append(Mark(label, x, y, 2 * cube.spot.half / width, bool(face) and not is_guess(label)))
    return Reading(tuple(crops), dice, tuple(marks))


def _in_rows(cubes: Sequence[Cube]) -> list[list[Cube]]:
    """Far to near, and left to right within a row."""
    rows: list[list[Cube]] = []
    for cube in sorted(cubes, key=lambda cube: cube.spot.y):
        y, tall = cube.spot.y, 2 * float(cube.spot.stretch[1, 1])
        if rows and y - rows[-1][-1].spot.y < 0.55 * tall and y - rows[-1][0].spot.y < 1.1 * tall:
            rows[-1].append(cube)
        else:
            rows.append([cube])
    return [sorted(row, key=lambda cube: cube.spot.x) for row in rows]


def _flaw(cube: Cube, picture: Picture) -> str:
    spot, (height, width) = cube.spot, picture.shape[:2]
    if cube.tilted:
        return "tilted"
    if min(spot.x, spot.y, width - spot.x, height - spot.y) < 0.7 * spot.half:
        return "partly out of view"
    return "too small" if spot.half < 14 else flaw_in(cube.face, cube.ink)


def lone_face(picture: Picture) -> bytes:
    """The example in a picture of one cube or of one cropped face. Trouble ends the sentence "That picture is"."""
    untaught = Gallery([])
    found = or_cropped_face(find_cubes(picture, untaught)[0], picture, untaught)
    if not found and (whole := cropped_face(picture, untaught)):  # whoever named the file says that it is a face
        found = [whole]
    if len(found) != 1:
        raise Trouble("of several cubes" if found else "of no cube that I can find")
    if flaw := _flaw(found[0], picture):
        raise Trouble(flaw)
    return encode(found[0].face)


def encode(face: Picture) -> bytes:
    return cv2.imencode(".jpg", face, [cv2.IMWRITE_JPEG_QUALITY, 92])[1].tobytes()


def decode(picture: bytes) -> Picture:
    """A stored cut-out. Its size is checked before any pixel is unpacked."""
    try:
        with Image.open(io.BytesIO(picture), formats=["JPEG"]) as image:
            if image.size == (CUT_OUT, CUT_OUT):
                return np.ascontiguousarray(np.asarray(image.convert("RGB"))[:, :, ::-1])
    except (OSError, ValueError, Image.DecompressionBombError):
        pass
    raise Trouble("A cube's picture is damaged. Take it or export it again.")


def drawing_of(picture: bytes) -> Drawing:
    return Drawing(lift_ink(decode(picture)).cover)


def example_of(face: Face, picture: bytes) -> Example:
    return Example(face, picture, drawing_of(picture))
