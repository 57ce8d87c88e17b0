"""Whether the whole tray is in view. A die beyond the picture's edge is simply not there."""

import cv2
import numpy as np

from assistant.rules.wording import listed
from assistant.vision.pictures import Picture, shrink

_SIDE = 160
_EDGE, _OTHER_HUE, _LIGHTER = 3.0, 14.0, 1.5
_MOST_OPEN = 0.3
_BORDERS = {"near": np.s_[-1, :], "far": np.s_[0, :], "left": np.s_[:, 0], "right": np.s_[:, -1]}


def view_fault(picture: Picture) -> str:
    """A sentence with the remedy, or nothing. The picture has its near edge at the bottom."""
    if not (sides := open_sides(picture)):
        return ""
    walls = "walls" if len(sides) == len(_BORDERS) else f"{listed(sides, 'or')} wall"
    is_too_close = {"near", "far"} <= set(sides) or {"left", "right"} <= set(sides)
    remedy = "Raise the camera" if is_too_close else "Centre the tray under the camera"
    return f"I can't see the tray's {walls}, so I could miss a die. {remedy} until all four walls show."


def open_sides(picture: Picture) -> list[str]:
    """Those on which the floor runs out of the picture, with no edge or change of colour to end it."""
    smooth = cv2.medianBlur(shrink(picture, _SIDE), 5)  # takes out grain and pips, and keeps edges
    colours = cv2.cvtColor(smooth.astype(np.float32) / 255, cv2.COLOR_BGR2Lab)
    steps = np.linalg.norm(cv2.morphologyEx(colours, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)), axis=2)
    height, width = steps.shape
    middle = np.s_[height // 4 : height - height // 4, width // 4 : width - width // 4]
    lining = np.median(colours[middle], axis=(0, 1))
    # A lamp's light falls off towards the edges, so being darker proves nothing.
    like_it = (np.linalg.norm(colours[..., 1:] - lining[1:], axis=2) < _OTHER_HUE) & (
        colours[..., 0] < _LIGHTER * lining[0] + _OTHER_HUE
    )
    even = steps < _EDGE + 2 * np.percentile(steps[middle], 40)
    count, regions = cv2.connectedComponents((like_it & even).astype(np.uint8), connectivity=4)
    if count < 2:
        return []
    floor = regions == 1 + np.bincount(regions[middle].ravel(), minlength=count)[1:].argmax()
    return [side for side, border in _BORDERS.items() if floor[border].mean() > _MOST_OPEN]
