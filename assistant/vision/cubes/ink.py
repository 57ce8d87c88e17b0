"""Cuts a top face out of a picture, squared up, and lifts its ink."""

from dataclasses import dataclass

import cv2
import numpy as np

from assistant.vision.cubes.exposure import exposed, quantile
from assistant.vision.cubes.finder import Spot
from assistant.vision.networks import Floats, run
from assistant.vision.pictures import Picture

CUT_OUT = 160
"""A cut-out's side in pixels. The face spans three quarters of it. Stored examples rely on that share."""
_FACE_SHARE = 0.75
_PATCH = 80
_FROM_CENTRE = np.hypot(*(np.indices((_PATCH, _PATCH)) - (_PATCH - 1) / 2)) / _PATCH
_INNER, _FACE = _FROM_CENTRE < 0.4, _FROM_CENTRE < 0.33
_LEAST_CONTRAST, _LEAST_SHARPNESS = 25, 0.25


@dataclass(frozen=True)
class Ink:
    """`cover` runs from 0 to 1. `is_cube` is the chance that this is a picture cube's top face at all."""

    cover: Floats
    is_cube: float
    contrast: float
    """Between the drawing and the face round it, as a share of the brighter."""

    @property
    def is_pips(self) -> bool:
        """Whether it is nothing but a few solid, round spots."""
        _, _, marks, _ = cv2.connectedComponentsWithStats((self.cover > 0.5).astype(np.uint8))
        shapes = [(width / height, area / width / height) for _, _, width, height, area in marks[1:] if area > 8]
        return len(shapes) <= 6 and all(0.65 < aspect < 1.55 and 0.66 < fill < 0.9 for aspect, fill in shapes)

    @property
    def spills(self) -> bool:
        """Whether the drawing runs well past where the face's edge should be, so that some may be missing."""
        return bool(self.cover[_FROM_CENTRE > 0.46].sum() > 10)

    @property
    def middle(self) -> Floats:
        """Of the box round the drawing, with the face running from -1 to 1."""
        left, top, width, height = cv2.boundingRect((self.cover > 0.5).astype(np.uint8))
        centre = np.array([left + width / 2, top + height / 2], np.float32)
        return np.asarray((centre - _PATCH / 2) / (_PATCH * _FACE_SHARE / 2) * bool(width), np.float32)


def cut_out(picture: Picture, spot: Spot) -> Picture:
    stretch = spot.stretch / (CUT_OUT * _FACE_SHARE / 2)
    oversampling = max(1, round(float(np.linalg.det(stretch)) ** 0.5))
    side = CUT_OUT * oversampling
    stretch = stretch / oversampling
    move = np.column_stack([stretch, (spot.x, spot.y) - stretch @ np.full(2, (side - 1) / 2)])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    large = cv2.warpAffine(picture, move, (side, side), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(
        large if side == CUT_OUT else cv2.resize(large, (CUT_OUT, CUT_OUT), interpolation=cv2.INTER_AREA), np.uint8
    )


def lift_ink(face: Picture) -> Ink:
    patch = cv2.resize(face, (_PATCH, _PATCH), interpolation=cv2.INTER_AREA)
    odds, verdict = run("cube-ink", exposed(patch))
    cover = _cleaned(0.5 + np.tanh(odds[0] / 2) / 2)
    drawn, blank = (cv2.mean(patch, mask.astype(np.uint8))[:3] for mask in (cover > 0.7, _FACE & (cover < 0.1)))
    contrast = max(abs(one - other) for one, other in zip(drawn, blank, strict=True)) / max(*drawn, *blank, 1)
    return Ink(cover, 0.5 + float(np.tanh(verdict.item() / 2)) / 2, contrast)


def fine_ink(face: Picture) -> Floats:
    """The ink at the cut-out's own size. The network says where it is, and the picture gives the fine lines."""
    cover = cv2.resize(lift_ink(face).cover, (CUT_OUT, CUT_OUT), interpolation=cv2.INTER_CUBIC)
    if not (inked := cover > 0.5).any():
        return np.zeros_like(cover, np.float32)
    grey = face.mean(axis=2, dtype=np.float32)
    blank = ((cover < 0.05) & (cv2.resize(_FROM_CENTRE, (CUT_OUT, CUT_OUT)) < 0.36)).astype(np.float32)
    ground = cv2.GaussianBlur(grey * blank, (0, 0), 12) / (cv2.GaussianBlur(blank, (0, 0), 12) + 1e-6)
    depth = 1 - grey / (ground + 1)
    depth *= np.sign(np.median(depth[inked]))  # the ink may be the lighter
    near = cv2.GaussianBlur(cv2.dilate((cover > 0.3).astype(np.float32), np.ones((5, 5), np.uint8)), (0, 0), 1)
    return np.asarray(np.clip(1.15 * depth / max(quantile(depth[inked], 0.8), 0.05) - 0.15, 0, 1) * near, np.float32)


def _cleaned(cover: Floats) -> Floats:
    """Without faint smudges, or marks that lie out along the face's edge."""
    count, marks = cv2.connectedComponents((cover > 0.25).astype(np.uint8))
    inner = np.bincount(marks[_INNER], minlength=count) > 0.15 * np.bincount(marks.ravel(), minlength=count)
    inner[0] = False
    near = cv2.dilate(inner[np.asarray(marks, np.int32)].astype(np.uint8), np.ones((3, 3), np.uint8))
    return np.asarray(np.maximum(cover - 0.08, 0) / 0.92 * near, np.float32)


def flaw_in(face: Picture, ink: Ink, least_sharpness: float = _LEAST_SHARPNESS) -> str:
    """Why this would make a poor example, in a word or two, or nothing."""
    inked = ink.cover > 0.5
    if inked.sum() < 40:
        return "blank"
    grey = cv2.cvtColor(cv2.resize(face, (_PATCH, _PATCH), interpolation=cv2.INTER_AREA), cv2.COLOR_BGR2GRAY)
    near = cv2.dilate(inked.astype(np.uint8), np.ones((7, 7), np.uint8)) > 0
    darkest, lightest = quantile(grey[near], 0.03), quantile(grey[near], 0.97)
    if lightest - darkest < _LEAST_CONTRAST:
        return "too dark" if lightest < 90 else "washed out"
    slope = cv2.magnitude(cv2.Sobel(grey, cv2.CV_32F, 1, 0), cv2.Sobel(grey, cv2.CV_32F, 0, 1)) / 8
    return "blurred" if quantile(slope[near], 0.95) < least_sharpness * (lightest - darkest) else ""
