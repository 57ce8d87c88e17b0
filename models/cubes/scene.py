"""Cubes on a table under a pinhole camera. Lengths on the table are in half cubes, and z is up."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from models.cubes import solid
from models.cubes.art import SIDE

_TOP = np.array([[0, 0, 1], [1, 0, 1], [0, -1, 1]], float)


@dataclass
class Cube:
    """`inks` are its top and two sides. `tilt` cocks it, in degrees. A `flat` one is a cut-out with no sides."""

    x: float
    y: float
    inks: list
    turn: float = 0
    tilt: float = 0
    size: float = 1
    body: np.ndarray = field(default_factory=lambda: np.array([0.84, 0.88, 0.9]))
    ink: np.ndarray = field(default_factory=lambda: np.array([0.08, 0.08, 0.08]))
    is_die: bool = False
    flat: bool = False


@dataclass
class Finish:
    shape: int = 0
    light: tuple = (0.3, 0.3, 0.9)
    ambient: float = 0.55
    occlusion: float = 0.3
    gloss: float = 0.15
    glints: float = 0
    shadow: float = 0.4


def _rotation(axis, degrees):
    return cv2.Rodrigues(np.radians(degrees) * np.array(axis, float))[0]


@dataclass
class Lens:
    """Looks at the origin from `lean` degrees off the vertical. A cube there is `side` pixels wide."""

    width: int
    height: int
    side: float
    lean: float = 0
    distance: float = 40
    roll: float = 0

    def __post_init__(self):
        self._frame = _rotation((1, 0, 0), self.lean) @ _rotation((0, 0, 1), self.roll)
        self.position = self._frame[:, 2] * self.distance + (0, 0, 2)

    def project(self, points):
        seen = (points - self.position) @ self._frame
        flat = seen[:, :2] / -seen[:, 2:] * self.distance * self.side / 2
        return flat * (1, -1) + (self.width / 2, self.height / 2)


def _pose(cube):
    rotation = _rotation((0, 0, 1), cube.turn) @ _rotation((0.97, 0.24, 0), cube.tilt)
    return np.array([cube.x, cube.y, cube.size * (1 + abs(cube.tilt) / 120)]), rotation


def _cast_shadows(picture, cubes, lens, finish, light):
    corners = np.array([[x, y, z] for x in (-0.88, 0.88) for y in (-0.88, 0.88) for z in (-1, 0.9)])
    shade = np.zeros((lens.height // 2, lens.width // 2), np.float32)
    for cube in cubes:
        centre, rotation = _pose(cube)
        points = centre + cube.size * corners @ rotation.T
        outline = lens.project(points - points[:, 2:] * light / light[2]) / 2
        cv2.fillConvexPoly(shade, cv2.convexHull(outline.astype(np.int32)), finish.shadow)
    shade = cv2.GaussianBlur(shade, (0, 0), lens.side * (0.01 + 0.12 * finish.ambient**2))
    picture *= 1 - cv2.resize(shade, (lens.width, lens.height))[..., None]


def _paste(picture, sprite, move):
    corners = cv2.transform(np.array([[[0, 0], [1, 0], [0, 1], [1, 1]]], "f") * len(sprite), move)[0]
    (left, top), (right, bottom) = np.clip([corners.min(0), corners.max(0)], 0, picture.shape[1::-1]).astype(int)
    if right > left and bottom > top:
        sprite = cv2.GaussianBlur(sprite, (0, 0), max(0.4, 0.4 / np.sqrt(abs(np.linalg.det(move[:, :2])))))
        layer = cv2.warpAffine(sprite, move - [[0, 0, left], [0, 0, top]], (right - left, bottom - top))
        region = picture[top:bottom, left:right]
        region *= 1 - layer[..., 3:]
        region += layer[..., :3]


def _cut_out(sprite, seen, rng):
    """A photograph of one face, trimmed to a square, with or without the table in its corners."""
    (x, y), edge = seen.pixels_of(_TOP)[0], 47 * rng.uniform(0.88, 1.04)
    if rng.random() < 0.6:
        sprite[..., :3] += (1 - sprite[..., 3:]) * rng.uniform(0, 0.5)
        sprite[..., 3] = 1
    keep, corner = np.zeros(sprite.shape[:2], np.float32), int(rng.choice([1, 8, 16, 22]))
    inner = edge - corner
    box = (round(x - inner), round(y - inner)), (round(x + inner), round(y + inner))
    cv2.rectangle(cv2.rectangle(keep, *box, 1, -1), *box, 1, 2 * corner)
    return sprite * keep[..., None]


def draw_cubes(picture, cubes, lens, finish, rng):
    """Draws on the picture. Gives each cube's top face as the affine move from -1..1 to pixels."""
    light = np.array(finish.light) / np.linalg.norm(finish.light)
    _cast_shadows(picture, cubes, lens, finish, light)
    tops = {}
    for index in np.argsort([-np.linalg.norm(_pose(cube)[0] - lens.position) for cube in cubes]):
        cube = cubes[index]
        centre, rotation = _pose(cube)
        towards = (lens.position - centre) @ rotation / np.linalg.norm(lens.position - centre)
        quarters, turn = divmod(np.degrees(np.arctan2(towards[1], towards[0])), 90)
        rotation = rotation @ _rotation((0, 0, 1), 90 * quarters)
        lean = min(64, 4 * round(np.degrees(np.arccos(towards[2])) / 4))
        seen = solid.view(finish.shape, *((0, 0) if cube.flat or not lean else (lean, 10 * round(turn / 10))))
        sprite = solid.paint(seen, cube.inks, cube.body, cube.ink, (light @ rotation).astype("f"), finish, rng)
        top = lens.project(centre + cube.size * _TOP @ rotation.T)
        move = cv2.getAffineTransform(seen.pixels_of(_TOP).astype("f"), top.astype("f"))
        _paste(picture, _cut_out(sprite, seen, rng) if cube.flat else sprite, move)
        tops[index] = np.column_stack([top[1] - top[0], top[2] - top[0], top[0]])
    return [tops[index] for index in range(len(cubes))]


def ink_to_face():
    """The move from an ink's pixels to its face's -1..1."""
    return np.array([[2 / SIDE, 0, 1 / SIDE - 1], [0, 2 / SIDE, 1 / SIDE - 1], [0, 0, 1]])
