"""Compares two drawings: a quick look at every rotation, then a close one once they are laid on each other."""

from dataclasses import dataclass
from functools import cached_property
from math import hypot

import cv2
import numpy as np
from numpy.typing import NDArray

from assistant.vision.cubes.network import Floats

_SIDE, _RADIUS = 64, 19.0
_MIDDLE = (_SIDE - 1) / 2
_RINGS, TURNS = 14, 64
_SQUASHES = ((0.0, 0.0), (0.11, 0.0), (-0.11, 0.0), (0.0, 0.11), (0.0, -0.11))
_TO_UNIT = np.array([[1 / _RADIUS, 0, -_MIDDLE / _RADIUS], [0, 1 / _RADIUS, -_MIDDLE / _RADIUS], [0, 0, 1]])
_FROM_UNIT = np.linalg.inv(_TO_UNIT)
_BLURS = (2.4, 1.2)

Spectra = NDArray[np.complex64]


def _blurred(image: cv2.typing.MatLike, sigma: float) -> Floats:
    size = 2 * round(2.5 * sigma) + 1
    return np.asarray(cv2.GaussianBlur(image, (size, size), sigma, borderType=cv2.BORDER_CONSTANT), np.float32)


def _polar_grid(along: float, across: float) -> Floats:
    radii, angles = np.linspace(1.5, 28, _RINGS)[:, None], np.arange(TURNS) * 2 * np.pi / TURNS
    x, y = radii * np.cos(angles), radii * np.sin(angles)
    return np.dstack([x + along * x + across * y, y - along * y + across * x]).astype(np.float32) + np.float32(_MIDDLE)


_POLAR = np.vstack([_polar_grid(*squash) for squash in _SQUASHES])
_RING_WEIGHTS = np.sqrt(np.linspace(1.5, 28, _RINGS, dtype=np.float32))[:, None]


class Drawing:
    """Ink, centred and scaled by its outlines, which a thicker pen hardly moves."""

    def __init__(self, cover: Floats) -> None:
        edges = cv2.magnitude(cv2.Sobel(cover, cv2.CV_32F, 1, 0), cv2.Sobel(cover, cv2.CV_32F, 0, 1))
        weights = np.maximum(edges - 0.3, 1e-6)
        weights /= weights.sum()
        rows, columns = np.indices(cover.shape, np.float32)
        x, y = float((weights * columns).sum()), float((weights * rows).sum())
        self.radius = max(4.0, float((weights * ((columns - x) ** 2 + (rows - y) ** 2) ** 2).sum()) ** 0.25)
        scale = _RADIUS / self.radius
        move = np.array([[scale, 0, _MIDDLE - scale * x], [0, scale, _MIDDLE - scale * y]])
        self.ink = np.asarray(cv2.warpAffine(cover, move, (_SIDE, _SIDE)), np.float32)
        # Dividing by the ink nearby evens out thin lines, thick lines and solid areas.
        nearby = _blurred(self.ink, 4) + 0.25
        self.layers = [_blurred(self.ink, blur) / nearby for blur in _BLURS]

    @cached_property
    def spectra(self) -> Spectra:
        """Of each ring, for the drawing as it is and then squashed four ways: by squash, ring and frequency."""
        bands = _blurred(self.layers[1], 1.2) - _blurred(self.layers[1], 5)
        rings = cv2.remap(bands, _POLAR[..., 0], _POLAR[..., 1], cv2.INTER_LINEAR).reshape(-1, _RINGS, TURNS)
        weighted = np.asarray(rings * _RING_WEIGHTS, np.float32)
        weighted /= np.linalg.norm(weighted, axis=(1, 2), keepdims=True) + 1e-6
        return np.fft.rfft(weighted).astype(np.complex64)

    @cached_property
    def edges(self) -> tuple[Floats, Floats, Floats]:
        return _edges(self.ink)

    @cached_property
    def _solvers(self) -> list[Floats]:
        """For each layer, what turns a difference in ink into the small change of view that explains it."""
        y, x = (np.indices((_SIDE, _SIDE), np.float32) - np.float32(_MIDDLE)) / np.float32(_RADIUS)
        solvers = []
        for layer in self.layers:
            down, right = (slope * _RADIUS for slope in np.gradient(layer))
            outward = right * x + down * y
            effects = np.stack([right * x, right * y, right, down * x, down * y, down, -outward * x, -outward * y])
            effects = effects.reshape(8, -1)
            curvature = effects @ effects.T
            damping = np.diag([0.002] * 6 + [0.05] * 2) * (np.trace(curvature) / 8 + 1e-6)
            solvers.append((np.linalg.inv(curvature + damping).astype(np.float32)) @ effects)
        return solvers

    def fit(self, other: "Drawing", view: NDArray[np.float64], layer: int) -> tuple[NDArray[np.float64], float]:
        """Betters a view of the other by inverse compositional Lucas-Kanade. Also gives how well they then agree."""
        mine = self.layers[layer].ravel()
        for _ in range(10):
            theirs = _seen(other.layers[layer], view).ravel()
            gain = float(mine @ mine) ** 0.5 / (float(theirs @ theirs) ** 0.5 + 1e-6)
            change = 1.4 * self._solvers[layer] @ (theirs * gain - mine)
            view = view @ (np.eye(3) - np.append(change, 0).reshape(3, 3))
            if np.abs(change).max() < 0.004:
                break
        return view, _correlation(mine, theirs)


def _seen(image: Floats, view: NDArray[np.float64]) -> Floats:
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return np.asarray(cv2.warpPerspective(image, _FROM_UNIT @ view @ _TO_UNIT, (_SIDE, _SIDE), flags=flags))


def _correlation(first: Floats, second: Floats) -> float:
    first, second = first.ravel() - first.mean(), second.ravel() - second.mean()
    return float(first @ second / np.sqrt((first @ first) * (second @ second) + 1e-9))


def first_view(squash: int, turn: int) -> NDArray[np.float64]:
    """The view of an example that a peak of the quick look stands for."""
    (along, across), angle = _SQUASHES[squash], 2 * np.pi * turn / TURNS
    view = np.eye(3)
    turned = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    view[:2, :2] = turned @ np.linalg.inv([[1 + along, across], [across, 1 - along]])
    return view


def _edges(ink: Floats) -> tuple[Floats, Floats, Floats]:
    """The slope across and down, with faint lines brought up to the strength of bold ones, and its square."""
    soft = _blurred(ink, 0.8)
    right, down = cv2.Sobel(soft, cv2.CV_32F, 1, 0), cv2.Sobel(soft, cv2.CV_32F, 0, 1)
    nearby = _blurred(cv2.magnitude(right, down), 2) + 0.24
    right, down = right / nearby, down / nearby
    return np.asarray(right), np.asarray(down), np.asarray(right * right + down * down)


@dataclass(frozen=True)
class Likeness:
    """`agreement` is of all the edges, up to 1. `conflict` is the worst place where two lone strokes cross, as the
    mouths of a glad and a sad face do. `squash` is how the example was stretched to fit, in the terms of a Spot's,
    and `detail` is the share of the square that their edges fill.
    """

    agreement: float
    conflict: float
    squash: tuple[float, float]
    detail: float

    @property
    def score(self) -> float:
        """Above 0, they are the same picture. Simple drawings agree by chance, so they must agree better."""
        needed = 0.76 - 0.1 * float(np.log(max(self.detail, 0.01) / 0.3))
        return self.agreement - 1.3 * self.conflict - 0.8 * max(hypot(*self.squash) - 0.05, 0) - needed


def compare(drawing: Drawing, example: Drawing, view: NDArray[np.float64]) -> Likeness:
    view, _ = drawing.fit(example, view, 1)
    theirs = _seen(example.ink, view)
    (right, down, energy), (their_right, their_down, their_energy) = drawing.edges, _edges(theirs)
    along = right * their_right + down * their_down
    shared = float(np.sqrt(energy.sum() * their_energy.sum())) + 1e-6
    crossing = _blurred(np.sqrt(energy * their_energy) - along, 2.5) / (_blurred(energy + their_energy, 2.5) / 2 + 0.25)
    alone = np.clip(2 - 8 * _blurred(np.maximum(drawing.ink, theirs), 3), 0, 1)  # shading and glints may differ freely
    _, sizes, directions = np.linalg.svd(view[:2, :2])
    log = directions.T * -np.log(np.maximum(sizes, 1e-3)) @ directions
    squash = float(log[0, 0] - log[1, 1]) / 2, float(log[0, 1])
    return Likeness(float(along.sum()) / shared, float((crossing * alone).max()), squash, shared / _SIDE**2)
