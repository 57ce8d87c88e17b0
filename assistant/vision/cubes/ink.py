"""Cuts a top face out of a picture, squared up, and lifts its ink."""

from dataclasses import dataclass

import cv2
import numpy as np

from assistant.vision.cubes.finder import Spot
from assistant.vision.cubes.network import Floats, run
from assistant.vision.pictures import Picture

CUT_OUT = 160
"""A cut-out's side in pixels. The face spans three quarters of it. Stored examples rely on that share."""
_FACE_SHARE = 0.75
_PATCH = 80
_LEAST_CONTRAST, _LEAST_SHARPNESS = 25, 0.26


@dataclass(frozen=True)
class Ink:
    """`cover` runs from 0 to 1. `is_cube` is the chance that this is a picture cube's top face at all."""

    cover: Floats
    is_cube: float


def cut_out(picture: Picture, spot: Spot) -> Picture:
    stretch = spot.stretch / (CUT_OUT * _FACE_SHARE / 2)
    oversampling = max(1, round(float(np.linalg.det(stretch)) ** 0.5))
    side = CUT_OUT * oversampling
    stretch = stretch / oversampling
    move = np.column_stack([stretch, (spot.x, spot.y) - stretch @ np.full(2, (side - 1) / 2)])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    large = cv2.warpAffine(picture, move, (side, side), flags=flags)
    return np.asarray(cv2.resize(large, (CUT_OUT, CUT_OUT), interpolation=cv2.INTER_AREA), np.uint8)


def lift_ink(face: Picture) -> Ink:
    ink, verdict = run("ink", cv2.resize(face, (_PATCH, _PATCH), interpolation=cv2.INTER_AREA), "ink", "verdict")
    return Ink(0.5 + np.tanh(ink[0] / 2) / 2, 0.5 + float(np.tanh(verdict.item() / 2)) / 2)


def flaw_in(face: Picture, ink: Ink) -> str:
    """Why this would make a poor example, in a word or two, or nothing."""
    inked = ink.cover > 0.5
    if inked.sum() < 40:
        return "blank"
    grey = cv2.cvtColor(cv2.resize(face, (_PATCH, _PATCH), interpolation=cv2.INTER_AREA), cv2.COLOR_BGR2GRAY)
    near = cv2.dilate(inked.astype(np.uint8), np.ones((7, 7), np.uint8)) > 0
    darkest, lightest = np.percentile(grey[near], (3, 97))
    if lightest - darkest < _LEAST_CONTRAST:
        return "too dark" if lightest < 90 else "washed out"
    slope = cv2.magnitude(cv2.Sobel(grey, cv2.CV_32F, 1, 0), cv2.Sobel(grey, cv2.CV_32F, 0, 1)) / 8
    return "blurred" if np.percentile(slope[near], 95) < _LEAST_SHARPNESS * (lightest - darkest) else ""
