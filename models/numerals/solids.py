"""The shapes of dice. A cube's sides run from -1 to 1, and the other dice are as large as those of its set."""

import itertools
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

REACH = 1.5
"""From a polyhedron's middle to its furthest corner."""
_GOLDEN = (1 + 5**0.5) / 2
_SIGNS = np.array(list(itertools.product((-1, 1), repeat=3)), float)
_AXES = np.array([(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)], float)


@dataclass(frozen=True)
class Solid:
    """For each face, `frames` holds its right, its up, its normal and its middle, and `offsets` its plane's distance.

    Up is towards a face's furthest corner, or a box's edge. A face has `turns` such directions, and a circle of radius
    `room` fits in it.
    """

    frames: np.ndarray
    offsets: np.ndarray
    corners: np.ndarray
    turns: int
    room: float


@lru_cache(8)
def box(half):
    half = np.asarray(half, float)
    offsets, ups = np.abs(_AXES) @ half, _AXES[[4, 4, 4, 4, 2, 2]]
    frames = np.stack([np.cross(ups, _AXES), ups, _AXES, _AXES * offsets[:, None]], axis=1)
    return Solid(frames, offsets, _SIGNS * half, 4, 1.0)


@cache
def polyhedron(faces, slimness=1.0):
    """`slimness` is a ten-sided die's length over its width."""
    normals = _normals(faces, slimness)
    normals = normals / np.linalg.norm(normals, axis=1, keepdims=True)
    triples = normals[list(itertools.combinations(range(faces), 3))]
    triples = triples[np.abs(np.linalg.det(triples)) > 1e-6]
    points = np.linalg.solve(triples, np.ones((len(triples), 3, 1)))[..., 0]
    corners = np.unique(points[(points @ normals.T).max(axis=1) < 1 + 1e-6].round(5) + 0.0, axis=0)
    offset = REACH / np.linalg.norm(corners, axis=1).max()
    corners, frames = corners * offset, []
    for normal in normals:
        own = corners[corners @ normal > offset - 1e-3]
        up = own[np.linalg.norm(own - own.mean(axis=0), axis=1).argmax()] - own.mean(axis=0)
        up /= np.linalg.norm(up)
        others = normals[np.abs(normals @ normal) < 0.999]
        along = own.mean(axis=0) + np.linspace(-0.5, 0.5, 101)[:, None] * up
        rooms = ((offset - along @ others.T) / np.sqrt(1 - (others @ normal) ** 2)).min(axis=1)
        frames.append((np.cross(up, normal), up, normal, along[rooms.argmax()]))
    turns = {4: 3, 8: 3, 12: 5, 20: 3}.get(faces, 1)
    return Solid(np.array(frames), np.full(faces, offset), corners, turns, float(rooms.max()))


def _normals(faces, slimness):
    def cycled(*rows):
        return np.unique([np.roll(row * sign, by) + 0.0 for row in rows for sign in _SIGNS for by in range(3)], axis=0)

    if faces in (10, 14, 16):
        angles = np.arange(faces // 2) * 4 * np.pi / faces
        upper = np.c_[np.cos(angles), np.sin(angles), np.full(len(angles), 0.905 / slimness)]
        return np.vstack([upper, -upper])
    return {
        4: _SIGNS[_SIGNS.prod(axis=1) > 0],
        8: _SIGNS,
        12: cycled((0, 1, _GOLDEN)),
        20: cycled((1, 1, 1), (0, 1 / _GOLDEN, _GOLDEN)),
        24: cycled((0, 1, 2), (0, 2, 1)),
        30: cycled((0, 0, 2 * _GOLDEN), (1, _GOLDEN, _GOLDEN**2)),
    }[faces]
