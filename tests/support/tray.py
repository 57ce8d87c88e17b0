"""Draws dice in a tray, and films throws. Only the polyhedra's shapes come from the networks' training scenes."""

from dataclasses import dataclass, replace
from functools import cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from models.numerals.solids import polyhedron

SIZE = (640, 480)
RATE = 12
FELT, WOOD, CORK, PAPER = (60, 105, 40), (70, 115, 165), (105, 150, 190), (215, 218, 220)
IVORY, BLACK, RED, BLUE = (225, 236, 240), (28, 26, 25), (45, 35, 190), (170, 80, 30)
_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0)]
_SPRITE = 192


@dataclass(frozen=True)
class Die:
    """`x` and `y` run from 0 to 1. A die with a `tilt`, in degrees, also shows the face next to its own.

    A numeral d6 with a value below 0 shows a Fate die's minus, that many pixels thick.
    """

    value: int
    x: float
    y: float
    angle: float = 20
    size: float = 46
    body: tuple = IVORY
    ink: tuple = BLACK
    tilt: float = 0
    numeral: bool = False
    sides: int = 6


def scatter(values, seed=0, **looks):
    """Dice in random places, clear of each other and of the corners."""
    rng = np.random.default_rng(seed)
    cells = [(x, y) for x in range(8) for y in range(6) if x not in (0, 7) or y not in (0, 5)]
    places = (rng.permutation(cells)[: len(values)] + 0.9 + rng.uniform(-0.08, 0.08, (len(values), 2))) / (8.8, 6.8)
    return [Die(value, x, y, rng.uniform(0, 90), **looks) for value, (x, y) in zip(values, places, strict=True)]


def tray(dice=(), cloth=FELT, seed=0):
    """`dice` holds Die records, or just their values."""
    dice = dice if all(isinstance(die, Die) for die in dice) else scatter(dice, seed)
    grain = np.random.default_rng(1).normal(1, 0.05, (SIZE[1] // 3, SIZE[0] // (20 if cloth == WOOD else 3)))
    picture = (cv2.resize(grain, SIZE)[..., None] * cloth).astype(np.float32)
    layers = [_layer(die) for die in dice]
    for area, layer in layers:
        shadow = cv2.GaussianBlur(np.roll(layer[..., 3], (5, 4), (0, 1)), (0, 0), 3)
        picture[area] *= 1 - 0.55 * shadow[..., None]
    for area, layer in layers:
        picture[area] = picture[area] * (1 - layer[..., 3:]) + layer[..., :3]
    return cv2.convertScaleAbs(cv2.GaussianBlur(picture, (0, 0), 0.6))


def photo(path, dice=(), **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(cv2.imencode(path.suffix, tray(dice, **options))[1].tobytes())
    return path


def with_hand(picture, reach=0.5, colour=(125, 155, 215)):
    """An arm from the near edge, with its palm `reach` of the way up the picture."""
    picture, palm = picture.copy(), (SIZE[0] // 2, int(SIZE[1] * (1 - reach)))
    cv2.line(picture, (SIZE[0] // 2 + 60, SIZE[1] + 50), palm, colour, 110)
    return cv2.circle(picture, palm, 85, colour, -1)


class Film:
    """Frames of a tray, built up one action at a time."""

    def __init__(self, dice=()):
        self.dice, self.frames = list(dice), []
        self.wait()

    def wait(self, seconds=1.25):
        self.frames += [tray(self.dice)] * round(seconds * RATE)
        return self

    def throw(self, dice):
        """They tumble in, showing other faces on the way."""
        for left in (3, 2, 1):
            rolling = [replace(d, value=(d.value + left) % 6 + 1, y=d.y + 0.03 * left, angle=25 * left) for d in dice]
            self.frames.append(tray(self.dice + rolling))
        self.dice += dice
        return self.wait()

    def reach_in(self, leaving, linger=0.25):
        """A hand comes in, stays still for a while, and goes, leaving these dice."""
        before, after = tray(self.dice), tray(leaving)
        self.frames += [with_hand(before, 0.2), *[with_hand(before)] * round(linger * RATE), with_hand(after, 0.2)]
        self.dice = list(leaving)
        return self.wait()

    def save(self, path):
        writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), RATE, SIZE)
        for frame in self.frames:
            writer.write(frame)
        writer.release()
        return str(path)


def pips_of(value):
    return _CORNERS[: value // 2 * 2] + [(0, 0)] * (value % 2)


def _face(die, value):
    face = np.full((96, 96, 3), die.body, np.uint8)
    if die.numeral:
        ink = _printed(value, 6) if value > 0 else np.full((66, -value), 255, np.uint8)
        move = np.c_[np.eye(2) * 0.75, 48 - 0.375 * np.array(ink.shape[::-1])]
        face = face + cv2.warpAffine(ink, move, (96, 96))[..., None] / 255 * np.subtract(die.ink, die.body)
    for x, y in [] if die.numeral else pips_of(value):
        cv2.circle(face, (48 + 24 * x, 48 + 24 * y), 9, die.ink, -1, cv2.LINE_AA)
    mask = cv2.rectangle(np.zeros((96, 96), np.uint8), (12, 12), (83, 83), 255, -1)
    mask = cv2.dilate(mask, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (25, 25))) / np.float32(255)
    bevel = 0.45 + 0.55 * cv2.blur(mask, (11, 11), borderType=cv2.BORDER_CONSTANT)
    return np.dstack([face * (bevel * mask)[..., None], mask]).astype(np.float32)


def _cube(die):
    tilt = np.radians(die.tilt or 6)
    top, side = (round(96 * share) for share in (np.cos(tilt), np.sin(tilt)))
    beside = cv2.resize(_face(die, 2 if die.value in (1, 3, 4, 6) else 3), (96, side), interpolation=cv2.INTER_AREA)
    beside[..., :3] *= 0.9 if die.tilt else 0.6
    sprite, first = np.zeros((_SPRITE, _SPRITE, 4), np.float32), (_SPRITE - top - side) // 2
    sprite[first : first + top + side, 48:144] = np.vstack([cv2.resize(_face(die, die.value), (96, top)), beside])
    return sprite


@cache
def _printed(value, sides):
    """In Pillow's own typeface, which the networks never saw. OpenCV's differs from one version to the next."""
    text, page = (
        f"{value:02}" if sides == 100 else str(value % 10 if sides == 10 else value),
        Image.new("L", (200, 200)),
    )
    ImageDraw.Draw(page).text((20, 20), text + "." * (text in "69"), 255, ImageFont.load_default(90), stroke_width=2)
    return np.array(page.crop(page.getbbox()))


def _polyhedron(die):
    """Seen from far above, with flat shading."""
    solid = polyhedron(10 if die.sides == 100 else die.sides)
    values = list(range(0, 100, 10) if die.sides == 100 else range(1, die.sides + 1))
    values = [die.value, *np.random.default_rng(die.value).permutation([each for each in values if each != die.value])]
    view = cv2.Rodrigues(np.radians([die.tilt or 3.0, 0, 0]))[0] @ solid.frames[0, :3]
    onto = view[:2] * [[48], [-48]]
    sprite = np.zeros((_SPRITE, _SPRITE, 4), np.float32)
    for (right, up, normal, middle), value in zip(solid.frames, values, strict=True):
        if normal @ view[2] > 0.05:
            corners = solid.corners[solid.corners @ normal > solid.offsets[0] - 0.01] @ onto.T + _SPRITE / 2
            light = 0.55 + 0.45 * normal @ view.T @ (0.3, 0.2, 0.93)
            cv2.fillConvexPoly(sprite, cv2.convexHull(corners.astype(np.int32)), (*np.multiply(die.body, light), 1))
            ink = _printed(value, die.sides)
            step = solid.room * min(1.15 / ink.shape[0], 1.45 / ink.shape[1])
            move = onto @ np.c_[right * step, -up * step, middle]
            move[:, 2] += _SPRITE / 2 - move[:, :2] @ ink.shape[::-1] / 2
            cover = cv2.warpAffine(ink, move, (_SPRITE, _SPRITE))[..., None] / 255
            sprite[..., :3] += cover * (np.multiply(die.ink, light) - sprite[..., :3])
    return sprite


def _layer(die):
    """The part of the tray that a die covers, and its colours there, already multiplied by their opacity."""
    sprite = _cube(die) if die.sides == 6 else _polyhedron(die)
    middle = np.array([die.x, die.y]) * SIZE
    start, end = (np.clip(middle + way * 1.2 * die.size, 0, SIZE).astype(int) for way in (-1, 1))
    move = cv2.getRotationMatrix2D((_SPRITE / 2, _SPRITE / 2), die.angle, die.size / 96)
    move[:, 2] += middle - start - _SPRITE / 2
    layer = cv2.warpAffine(cv2.blur(sprite, (2, 2)), move, np.maximum(end - start, 1).tolist())
    return np.s_[start[1] : start[1] + len(layer), start[0] : start[0] + layer.shape[1]], layer
