"""Compares two drawings: a quick look at every rotation, then a close one once they are laid on each other."""

from dataclasses import dataclass
from functools import cached_property
from math import hypot, log

import cv2
import numpy as np
from numpy.typing import NDArray

from assistant.vision.networks import Floats

_SIDE, _RADIUS = 64, 19.0
_MIDDLE = (_SIDE - 1) / 2
_RINGS, TURNS = 14, 64
_SQUASHES = ((0.0, 0.0), (0.11, 0.0), (-0.11, 0.0), (0.0, 0.11), (0.0, -0.11))
_TO_UNIT = np.array([[1 / _RADIUS, 0, -_MIDDLE / _RADIUS], [0, 1 / _RADIUS, -_MIDDLE / _RADIUS], [0, 0, 1]])
_FROM_UNIT = np.linalg.inv(_TO_UNIT)
_PLACES = (np.indices((_SIDE, _SIDE), np.float32) - np.float32(_MIDDLE)) / np.float32(_RADIUS)
_INSIDE = np.clip((0.95 - np.hypot(*_PLACES)) * 5, 0, 1)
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
    def openness(self) -> float:
        energy = self.edges[2]
        return float((energy * _lone_strokes(self.ink)).sum() / (energy.sum() + 1e-6))

    @cached_property
    def _solvers(self) -> list[Floats]:
        """For each layer, what turns a difference in ink into the small change of view that explains it."""
        (y, x), solvers = _PLACES, []
        for layer in self.layers:
            right, down = (cv2.Sobel(layer, cv2.CV_32F, *way, ksize=1, scale=_RADIUS / 2) for way in ((1, 0), (0, 1)))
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


def _lone_strokes(ink: Floats) -> Floats:
    """1 where there is little other ink nearby. Shading and the glints in solid ink differ from photo to photo."""
    return np.asarray(np.clip(2 - 8 * _blurred(ink, 3), 0, 1), np.float32)


def _edges(ink: Floats) -> tuple[Floats, Floats, Floats]:
    """The slope across and down, with faint lines brought up to the strength of bold ones, and its square."""
    soft = _blurred(ink, 0.8)
    right, down = cv2.Sobel(soft, cv2.CV_32F, 1, 0), cv2.Sobel(soft, cv2.CV_32F, 0, 1)
    nearby = _blurred(cv2.magnitude(right, down), 2) + 0.24
    right, down = right / nearby, down / nearby
    return np.asarray(right), np.asarray(down), np.asarray(right * right + down * down)


@dataclass(frozen=True)
class Likeness:
    """How two drawings compare, once one lies on the other."""

    agreement: float
    """Of all their edges, up to 1."""
    conflict: float = 0
    """At the worst place inside where lone strokes differ, as the mouths of a glad and a sad face do."""
    squash: tuple[float, float] = (0, 0)
    """How the example was stretched to fit, in the terms of a Spot's."""
    detail: float = 0.3
    """The share of the square that their edges fill."""
    openness: float = 0
    """In the more open of the two, the share of edges that belong to lone strokes, and not to shading or solid ink."""

    @cached_property
    def score(self) -> float:
        """Above 0, they are the same picture. Simple drawings agree by chance, so they must agree better."""
        needed = 0.705 + 0.42 * max(log(0.27 / max(self.detail, 0.01)), 0) + 0.24 * min(self.openness, 0.45)
        overall = self.agreement - 0.1 * self.conflict - 0.8 * max(hypot(*self.squash) - 0.05, 0) - needed
        tolerated = float(np.interp(self.openness, (0.1, 0.24, 0.4), (0.6, 0.19, 0.16)))
        return min(overall, 1.5 * (tolerated - self.conflict))


def compare(drawing: Drawing, example: Drawing, view: NDArray[np.float64]) -> Likeness:
    view, _ = drawing.fit(example, view, 1)
    theirs = _seen(example.ink, view)
    (right, down, energy), (their_right, their_down, their_energy) = drawing.edges, _edges(theirs)
    along, both = right * their_right + down * their_down, energy + their_energy
    shared = float(np.sqrt(energy.sum() * their_energy.sum())) + 1e-6
    unlike = _blurred(both - 2 * along, 2.5) / (_blurred(both, 2.5) + 0.5)
    _, sizes, directions = np.linalg.svd(view[:2, :2])
    stretch = directions.T * -np.log(np.maximum(sizes, 1e-3)) @ directions
    return Likeness(
        agreement=float(along.sum()) / shared,
        conflict=float((unlike * _INSIDE * _lone_strokes(np.maximum(drawing.ink, theirs))).max()),
        squash=(float(stretch[0, 0] - stretch[1, 1]) / 2, float(stretch[0, 1])),
        detail=shared / _SIDE**2,
        openness=max(drawing.openness, example.openness),
    )
