"""Reads the maps that the networks draw."""

import cv2
import numpy as np

from assistant.vision.networks import Floats


def unfold(groups: Floats) -> Floats:
    """Four channels become the four cells of each square, in a map twice as wide and tall."""
    _, rows, columns = groups.shape
    return groups.reshape(2, 2, rows, columns).transpose(2, 0, 3, 1).reshape(2 * rows, 2 * columns)


def peaks(logits: Floats, least: float) -> list[tuple[float, float, float]]:
    """Column, row and strength (0 to 1) of each summit, strongest first, placed more finely than a cell."""
    heat = np.pad(1 / (1 + np.exp(-np.clip(logits, -30, 30))), 1)
    found = []
    for row, column in np.argwhere((heat >= least) & (heat == cv2.dilate(heat, np.ones((3, 3), np.uint8)))):
        around = heat[row - 1 : row + 2, column - 1 : column + 2] ** 2
        across, down = (around[:, 2] - around[:, 0]).sum(), (around[2] - around[0]).sum()
        x, y = column - 1 + across / around.sum(), row - 1 + down / around.sum()
        found.append((float(x), float(y), float(heat[row, column])))
    return sorted(found, key=lambda peak: -peak[2])
