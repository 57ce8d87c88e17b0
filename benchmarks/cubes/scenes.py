"""Test pictures made from real faces. Each comes with its cubes' names and centres."""

import cv2
import numpy as np

from assistant.vision.cubes.ink import lift_ink
from assistant.vision.cubes.reader import decode, lone_face
from models.cubes import art, tables
from models.cubes.scene import Cube, Finish, Lens, draw_cubes
from models.cubes.throws import photograph, places

SIZE = 800
_TABLES = ((0.12, 0.13, 0.12), (0.2, 0.33, 0.12), (0.3, 0.5, 0.7), (0.84, 0.86, 0.87))
"""A black tray, green baize, wood and a white desk."""


def turned(rng, face):
    height, width = face.shape[:2]
    move = cv2.getRotationMatrix2D((width / 2, height / 2), rng.uniform(0, 360), 1)
    return cv2.warpAffine(face, move, (width, height), borderMode=cv2.BORDER_REPLICATE)


def _table(rng):
    grain = 1 + 0.04 * tables.noise(rng, SIZE, 200, 8) + 0.03 * tables.noise(rng, SIZE, 300)
    return grain[..., None] * np.array(_TABLES[rng.integers(len(_TABLES))], np.float32)


def pasted(rng, faces):
    """The photographs themselves, with rounded corners, each tilted by up to 25 degrees and casting a shadow."""
    picture, side, centres = _table(rng), rng.uniform(60, 110), []
    cover = np.zeros((128, 128), np.float32)
    cv2.rectangle(cv2.rectangle(cover, (24, 24), (103, 103), 1, -1), (24, 24), (103, 103), 1, 46)
    square = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]], np.float32)
    for face, (x, y, turn) in zip(faces, places(rng, len(faces), SIZE / side - 1.6, gap=2.8), strict=True):
        lean = np.radians(rng.uniform(0, 25)) * cv2.getRotationMatrix2D((0, 0), rng.uniform(0, 360), 1)[0, :2]
        pose = cv2.Rodrigues(np.append(lean, 0))[0] @ cv2.Rodrigues(np.array([0, 0, np.radians(turn)]))[0]
        corners, centre = square @ pose[:, :2].T, np.array([x, y]) * side / 2 + SIZE / 2
        corners = corners[:, :2] / (1 + corners[:, 2:] / 10) * side / 2 + centre
        move = cv2.getPerspectiveTransform((square + 1) * 64, corners.astype(np.float32))
        face = cv2.resize(face, (128, 128), interpolation=cv2.INTER_AREA).astype(np.float32) / 255
        face, alpha = (cv2.warpPerspective(layer, move, (SIZE, SIZE)) for layer in (face, cover))
        picture *= 1 - 0.35 * cv2.blur(np.roll(alpha, (5, 4), (0, 1)), (11, 11))[..., None]
        picture += alpha[..., None] * (face - picture)
        centres.append(centre)
    return photograph(rng, picture, side), centres


def drawing_of(face):
    """As large on its cube as the real ones are."""
    cover = cv2.resize(lift_ink(decode(lone_face(face))).cover, (170, 170), interpolation=cv2.INTER_CUBIC)
    return art.fitted((np.clip(cover, 0, 1) * 255).astype(np.uint8), 0.82)


def solid(rng, drawings, others, leans=(0, 45)):
    """Real drawings on rendered cubes, with `others` on their sides and on the table, seen from a slant."""
    picture, side = _table(rng), rng.uniform(55, 95)
    lens = Lens(SIZE, SIZE, side, rng.uniform(*leans), SIZE / side * rng.uniform(4, 7))
    if picture.mean() > 0.7:
        for _ in range(4):
            move = cv2.getRotationMatrix2D((64, 64), rng.uniform(0, 360), side / 110)
            move[:, 2] += rng.uniform(0, SIZE - 128, 2)
            tables.stamp(picture, others[rng.integers(len(others))], move, np.full(3, 0.15))
    ink = np.array([(0.08, 0.08, 0.08), (0.4, 0.15, 0.05), (0.1, 0.35, 0.1), (0.1, 0.1, 0.55)][rng.integers(4)])
    spots = places(rng, len(drawings), 0.72 * SIZE / side - 0.6, packed=rng.random() < 0.25)
    cubes = [
        Cube(x, y, [drawing, *(others[at] for at in rng.integers(len(others), size=2))], turn, ink=ink)
        for drawing, (x, y, turn) in zip(drawings, spots, strict=True)
    ]
    tops = draw_cubes(picture, cubes, lens, Finish(light=(*rng.normal(0, 0.4, 2), 1), glints=0.5), rng)
    return photograph(rng, picture, side), [top[:, 2] for top in tops]
