"""Whether a picture is lit and focused well enough to read."""

import cv2
import numpy as np

from assistant.vision.pictures import Picture, shrink

_DARKEST = 45
_MOST_GLARE = 0.5
_FAINTEST_EDGE = 12
_LEAST_SHARPNESS = 1.45


def fault_in(picture: Picture) -> str:
    """A sentence with the fault and its remedy, or nothing if the picture is good."""
    grey = cv2.cvtColor(shrink(picture, 640), cv2.COLOR_BGR2GRAY)
    if np.percentile(grey, 99.8) < _DARKEST:
        return "The picture is too dark. Light the tray, and check that nothing covers the lens."
    if np.mean(grey >= 253) > _MOST_GLARE:
        return "The picture is washed out. Soften the light, or line the tray with darker cloth."
    crisp, softened = _edge_strength(grey, 0.7), _edge_strength(grey, 2.5)
    if softened < _FAINTEST_EDGE:
        return "I see nothing to focus on. Put a few dice in the tray and try again."
    if crisp < _LEAST_SHARPNESS * softened:
        return "The picture is out of focus. Adjust the lens, or move the camera further from the tray."
    return ""


def _edge_strength(grey: cv2.typing.MatLike, blur: float) -> float:
    """Of the strongest edges. Blurring weakens sharp ones, and hardly changes those that are soft already."""
    smooth = cv2.GaussianBlur(grey.astype(np.float32), (0, 0), blur)
    slope = cv2.magnitude(cv2.Sobel(smooth, cv2.CV_32F, 1, 0), cv2.Sobel(smooth, cv2.CV_32F, 0, 1))
    return float(np.percentile(slope, 99.95))
