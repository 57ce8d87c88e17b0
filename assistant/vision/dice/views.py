"""What the networks are shown. Training uses the same functions."""

from collections.abc import Sequence

import cv2
import numpy as np

from assistant.vision.networks import Floats
from assistant.vision.pictures import Picture

CELL = 4
"""Pixels to a cell of the finder's maps."""
USUAL_SIZE = 24
"""The finder gives the logarithm of a die's side over this many pixels."""
CLOSE_UP = 64
DIE_IN_CLOSE_UP = 32
PIP_CELL = 2
PORTRAIT, DIE_IN_PORTRAIT = 48, 25
"""The pose network's square, and a die's size in it. A polyhedron is half as wide again as its size."""
DIE_IN_SURROUNDINGS = 21
"""The witness and the top network are shown more: the other half of a domino, the grip of a plug, a d20's shadow."""
OUTWARDS_GAIN = 4
FACE = 32

_LOGARITHM = np.log(np.arange(256, dtype=np.float32) + 16)
_FLATTEST = 6
_BRIGHT_ENOUGH, _MOST_GAIN = 150, 4


def pyramid(picture: Picture, levels: int) -> list[Picture]:
    halves = [picture]
    while len(halves) < levels:
        halves.append(np.asarray(cv2.pyrDown(halves[-1]), np.uint8))
    return halves


def brightened(halves: Sequence[Picture]) -> Sequence[Picture]:
    """A dim picture is given the exposure that the networks know best."""
    gain = min(_MOST_GAIN, _BRIGHT_ENOUGH / max(1, int(halves[3].max())))
    return halves if gain <= 1 else [np.asarray(cv2.convertScaleAbs(half, alpha=gain), np.uint8) for half in halves]


def window(halves: Sequence[Picture], centre: Floats, warp: Floats, side: int) -> Picture:
    """A square round `centre`. The 2 by 2 `warp` turns a step in the picture into a step in the square."""
    scale = abs(warp[0, 0] * warp[1, 1] - warp[0, 1] * warp[1, 0]) ** 0.5
    level = 0
    while level + 1 < len(halves) and scale * 2**level < 0.6:
        level += 1
    move = np.empty((2, 3))
    move[:, :2], move[:, 2] = warp * 2**level, (side - 1) / 2 - warp @ centre
    return np.asarray(cv2.warpAffine(halves[level], move, (side, side), borderMode=cv2.BORDER_REPLICATE), np.uint8)


def for_finder(picture: Picture) -> Floats:
    """In logarithms, a die in shadow has the contrast of one in the light."""
    usual = _LOGARITHM[picture[::6, ::6]].mean()
    return np.asarray(cv2.LUT(picture, (_LOGARITHM - usual) * 2), np.float32)


def for_reader(close_up: Picture) -> Floats:
    mean, spread = cv2.meanStdDev(close_up)
    (blue,), (green,), (red,) = mean.tolist()
    levels = np.array([[1, 0, 0, -blue], [0, 1, 0, -green], [0, 0, 1, -red]]) / (spread.sum() / 3 + _FLATTEST)
    return np.asarray(cv2.transform(close_up.astype(np.float32), levels), np.float32)


def turns(count: int, first: float = 0) -> Floats:
    """Matrices that turn a picture evenly round the circle."""
    angles = first + np.arange(count) * 2 * np.pi / count
    return np.array(
        [[[cos, -sin], [sin, cos]] for cos, sin in zip(np.cos(angles), np.sin(angles), strict=True)], np.float32
    )


def turned_views(halves: Sequence[Picture], centre: Floats, warps: Floats, side: int) -> Floats:
    return np.stack([for_reader(window(halves, centre, warp, side)) for warp in warps])
