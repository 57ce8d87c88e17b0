"""What is printed on a face: a square of ink from 0 to 255. Icons come from the fonts in the qtawesome package."""

import json
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

SIDE = 128
_PIPS = {1: [4], 2: [0, 8], 3: [0, 4, 8], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8]}
_LIKE_PIPS = re.compile(r"dice|dots|^circle|record|checkbox-blank|brightness-1|moon-new|drag")


@cache
def _font(family):
    folder = Path(find_spec("qtawesome").origin).parent / "fonts"
    codes = json.loads(next(folder.glob(f"{family}*charmap*.json")).read_text())
    return ImageFont.truetype(next(folder.glob(f"{family}*.ttf")), 104), codes


@cache
def _names(family, ending):
    return [name for name in _font(family)[1] if name.endswith(ending) and not _LIKE_PIPS.search(name)]


@cache
def glyph(name, family="phosphor"):
    font, codes = _font(family)
    image = Image.new("L", (SIDE, SIDE))
    ImageDraw.Draw(image).text((SIDE / 2, SIDE / 2), chr(int(codes[name], 16)), 255, font, "mm")
    return np.asarray(image)


def fitted(ink, reach=0.8, angle=0.0, shift=(0, 0)):
    """Centred and scaled so that its furthest ink lies at `reach` of the way to the face's edge."""
    points = cv2.findNonZero(cv2.compare(ink, 60, cv2.CMP_GT))
    if points is None:
        return ink
    centre, radius = cv2.minEnclosingCircle(points)
    move = cv2.getRotationMatrix2D(centre, angle, reach * SIDE / 2 / max(radius, 4))
    move[:, 2] += (SIDE - 1) / 2 - np.array(centre) + shift
    return cv2.warpAffine(ink, move, (SIDE, SIDE))


def pips(value, spread=0.25, radius=0.085):
    ink = np.zeros((SIDE, SIDE), np.uint8)
    for spot in _PIPS[value]:
        x, y = (SIDE * (0.5 + spread * (step - 1)) for step in divmod(spot, 3))
        cv2.circle(ink, (round(x), round(y)), round(SIDE * radius), 255, -1, cv2.LINE_AA)
    return ink


def _any_icon(rng):
    family, ending = [
        ("phosphor", "-thin"), ("phosphor", "-light"), ("phosphor", "-light"), ("phosphor", ""),
        ("materialdesignicons6", ""), ("fontawesome6-solid", ""), ("fontawesome6-brands", ""),
    ][rng.integers(7)]  # fmt: skip
    names = _names(family, ending)
    ink = glyph(names[rng.integers(len(names))], family)
    if family != "phosphor" and rng.random() < 0.55:
        width = int(rng.integers(3, 7))
        ink = cv2.morphologyEx(ink, cv2.MORPH_GRADIENT, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (width, width)))
    return ink


def _hatched(rng, ink):
    """With fine lines inside its outline, as in an engraving."""
    outlines, _ = cv2.findContours(cv2.compare(ink, 100, cv2.CMP_GT), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    inside, lines = cv2.drawContours(np.zeros_like(ink), outlines, -1, 255, -1), np.zeros_like(ink)
    slant = int(rng.integers(-60, 60))
    for y in range(int(rng.integers(-60, 64)), 190, int(rng.integers(6, 14))):
        cv2.line(lines, (0, y), (SIDE, y + slant), 255, 2, cv2.LINE_AA)
    return np.maximum(ink, np.minimum(inside, lines))


def any_drawing(rng):
    """One icon or a heap of them, bent to look drawn by hand."""
    ink, style = _any_icon(rng), rng.random()
    if style < 0.35:
        parts = [
            fitted(_any_icon(rng), rng.uniform(0.15, 0.6), rng.uniform(0, 360), rng.uniform(-26, 26, 2))
            for _ in range(rng.integers(1, 5))
        ]
        ink = np.max([fitted(ink, rng.uniform(0.5, 0.75), 0, rng.uniform(-16, 16, 2)), *parts], axis=0)
    elif style < 0.45:
        narrow = int(rng.integers(20, 70))
        ink = np.pad(cv2.resize(ink, (narrow, SIDE), interpolation=cv2.INTER_AREA), ((0, 0), (30, SIDE - 30 - narrow)))
        ink = cv2.dilate(ink, np.ones((1, 3), np.uint8))
    elif style < 0.57:
        ink = _hatched(rng, ink)
    bend = cv2.resize(rng.normal(0, 2.5, (5, 5, 2)).astype(np.float32), (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)
    grid = np.dstack(np.meshgrid(np.arange(SIDE), np.arange(SIDE))).astype(np.float32)
    ink = cv2.remap(ink, grid + bend * (rng.random() < 0.7), None, cv2.INTER_LINEAR)
    if np.count_nonzero(ink > 128) < 250:
        return any_drawing(rng)
    angle = rng.uniform(0, 360) if rng.random() < 0.5 else 0
    return fitted(ink, rng.triangular(0.55, 0.85, 1.0), angle, rng.normal(0, 2, 2))
