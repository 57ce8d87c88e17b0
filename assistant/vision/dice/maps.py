"""Reads the maps that the networks draw."""

import math

import cv2
import numpy as np

from assistant.vision.networks import Floats

_AROUND = np.ones((3, 3), np.uint8)


def unfold(groups: Floats) -> Floats:
    """Four channels become the four cells of each square, in a map twice as wide and tall."""
    _, rows, columns = groups.shape
    return groups.reshape(2, 2, rows, columns).transpose(2, 0, 3, 1).reshape(2 * rows, 2 * columns)


def peaks(logits: Floats, least: float) -> list[tuple[float, float, float]]:
    """Column, row and strength (0 to 1) of each summit, strongest first, placed more finely than a cell."""
    padded = cv2.copyMakeBorder(logits, 1, 1, 1, 1, cv2.BORDER_CONSTANT, value=-30)
    summits = (padded >= math.log(least / (1 - least))) & (padded == cv2.dilate(padded, _AROUND))
    found = []
    for row, column in (divmod(at, padded.shape[1]) for at in np.flatnonzero(summits).tolist()):
        around = padded[row - 1 : row + 2, column - 1 : column + 2].ravel().tolist()
        heat = [(1 + math.exp(-max(logit, -30))) ** -2 for logit in around]
        across, down = sum(heat[2::3]) - sum(heat[::3]), sum(heat[6:]) - sum(heat[:3])
        found.append((column - 1 + across / sum(heat), row - 1 + down / sum(heat), math.sqrt(heat[4])))
    return sorted(found, key=lambda peak: -peak[2])
