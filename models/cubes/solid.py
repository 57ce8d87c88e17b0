"""A rounded cube of side 2, ray-traced once for each direction of view and then painted many times."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from models.cubes.art import SIDE

SPRITE = 160
_REACH = 1.7
SHAPES = ((0.16, 1.42), (0.28, 1.5), (0.12, 1.7))
"""The radius of the edges, and of the ball that cuts off the corners."""


@dataclass(frozen=True)
class View:
    """`texture` maps each pixel into a strip of three faces, top first. `axes` projects a point of the cube."""

    cover: np.ndarray
    normals: np.ndarray
    heights: np.ndarray
    texture: np.ndarray
    axes: np.ndarray
    towards: np.ndarray

    def pixels_of(self, points):
        return (points @ self.axes.T / _REACH + 1) * (SPRITE - 1) / 2


def _distance(points, shape):
    edge, ball = SHAPES[shape]
    outside = np.maximum(np.abs(points) - np.float32(1 - edge), 0)
    box = np.sqrt((outside * outside).sum(0)) - edge
    sphere = np.sqrt((points * points).sum(0)) - ball
    return np.maximum(box, sphere) + np.maximum(0.08 - np.abs(box - sphere), 0) ** 2 / 0.32


@cache
def view(shape, lean, turn):
    """Seen from `lean` degrees off the vertical, and `turn` degrees (0 to 90) round from the x axis."""
    lean, turn = np.radians([lean, turn])
    towards = np.array([np.sin(lean) * np.cos(turn), np.sin(lean) * np.sin(turn), np.cos(lean)], np.float32)
    across = np.array([-np.sin(turn), np.cos(turn), 0], np.float32)
    axes = np.stack([across, np.cross(across, towards)])
    steps = np.linspace(-_REACH, _REACH, SPRITE, dtype=np.float32)
    points = np.tensordot(axes.T, np.stack(np.meshgrid(steps, steps)), 1) + 1.8 * towards[:, None, None]
    for _ in range(18):
        points -= np.minimum(_distance(points, shape), 0.6) * towards[:, None, None]
    gap = _distance(points, shape)
    normals = np.dstack([_distance(points + step[:, None, None], shape) - gap for step in np.eye(3, dtype="f") / 100])
    normals /= np.linalg.norm(normals, axis=2, keepdims=True) + 1e-9
    x, y, z = np.clip(points, -1, 1)
    face = np.argmax([z, x, y], axis=0)
    u, v = np.choose(face, [x, y, -x]), np.choose(face, [-y, -z, -z])
    texture = (np.dstack([u + 2 * face, v]) + 1) * SIDE / 2 - 0.5
    return View((gap < 0.012).astype(np.float32), normals, (z + 1) / 2, texture.astype(np.float32), axes, towards)


def paint(seen, inks, body, ink_colour, light, finish, rng):
    """Colour and cover, from 0 to 1. `light` is a direction in the cube's own frame."""
    strip = np.hstack(inks).astype(np.float32) / 255
    ink = cv2.remap(strip, seen.texture, None, cv2.INTER_LINEAR)
    halfway = (light + seen.towards) / np.linalg.norm(light + seen.towards)
    lit = finish.ambient + (1 - finish.ambient) * np.maximum(seen.normals @ light, 0) / max(light[2], 0.6)
    lit *= 1 - finish.occlusion * (1 - seen.heights)
    shine = finish.gloss * np.maximum(seen.normals @ halfway, 0.5) ** 40
    if finish.glints:  # wet-looking ink in an engraved groove
        groove = np.maximum(ink - np.roll(ink, rng.integers(-2, 3, 2), (0, 1)), 0)
        sparkle = cv2.resize(rng.random((12, 12), np.float32), ink.shape, interpolation=cv2.INTER_CUBIC)
        grain = cv2.resize(rng.random((64, 64), np.float32), ink.shape)
        pool = cv2.erode(ink, np.ones((4, 4), np.uint8)) * np.clip(sparkle * 3 - 1.6, 0, 1) * grain
        shine = shine + finish.glints * (groove * sparkle * 0.5 + pool)
    layers = [lit * (b + (i - b) * ink) + shine for b, i in zip(body.tolist(), ink_colour.tolist(), strict=True)]
    return cv2.merge([(layer * seen.cover).astype(np.float32) for layer in layers] + [seen.cover])
