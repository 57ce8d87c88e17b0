"""The printed tray as its camera sees it."""

import cv2
import numpy as np

from tests.support.tray import FELT, SIZE, tray

GREY = (144, 128, 112)
_FLOOR, _WALL, _WALL_HEIGHT, _LENS_HEIGHT = np.array([200, 150]), 6, 35, 240


def overhead(dice=(3, 5, 6), view=(239, 179), shift=(0, 0), cloth=FELT, wall=GREY):
    """`view` is what the picture takes in at the floor, and `shift` how far off centre the tray is, in mm."""
    picture, scale = np.full((SIZE[1], SIZE[0], 3), (70, 115, 165), np.uint8), np.array(SIZE) / view

    def corners(size, height):
        nearer = _LENS_HEIGHT / (_LENS_HEIGHT - height)
        return [np.rint(np.array(SIZE) / 2 + (way * size / 2 + shift) * nearer * scale).astype(int) for way in (-1, 1)]

    cv2.rectangle(picture, *corners(_FLOOR + 2 * _WALL, _WALL_HEIGHT), wall, -1)
    cv2.rectangle(picture, *corners(_FLOOR, _WALL_HEIGHT), [0.7 * part for part in wall], -1)
    start, end = corners(_FLOOR, 0)
    (across, down), (left, top) = (end - start) / SIZE, start
    move = np.array([[across, 0, left], [0, down, top]], float)
    cv2.warpAffine(tray(dice, cloth), move, SIZE, picture, borderMode=cv2.BORDER_TRANSPARENT)
    y, x = np.ogrid[-1 : 1 : SIZE[1] * 1j, -1 : 1 : SIZE[0] * 1j]
    return cv2.convertScaleAbs(picture * (1 - 0.2 * (x**2 + y**2))[..., None])
