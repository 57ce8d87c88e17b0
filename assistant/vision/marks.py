"""Findings drawn on a picture."""

from collections.abc import Iterable
from dataclasses import dataclass

import cv2

from assistant.vision.pictures import Picture

_SURE, _DOUBTFUL, _EDGING = (80, 220, 0), (0, 140, 255), (0, 0, 0)


@dataclass(frozen=True)
class Mark:
    """`x` and `y` run from 0 to 1 from the picture's top left. `size` is a share of its width."""

    label: str
    x: float
    y: float
    size: float
    sure: bool = True


def draw_marks(picture: Picture, marks: Iterable[Mark]) -> Picture:
    """A copy with a ring round each finding. A doubtful one is orange and has a question mark."""
    drawn, (height, width) = picture.copy(), picture.shape[:2]
    scale = max(0.4, width / 550)  # a phone shows the whole width in about 330 pixels
    for mark in marks:
        x, y, radius = round(mark.x * width), round(mark.y * height), max(4, round(mark.size * width * 0.7))
        label = mark.label if mark.sure else f"{mark.label}?"
        (across, tall), _ = cv2.getTextSize(label, cv2.FONT_HERSHEY_SIMPLEX, scale, 2)
        corner = (max(0, min(x - across // 2, width - across)), max(tall, y - radius - 5))
        for colour, thickness in (
            (_EDGING, round(scale * 2) + 3),
            (_SURE if mark.sure else _DOUBTFUL, round(scale * 2)),
        ):
            cv2.circle(drawn, (x, y), radius, colour, thickness, cv2.LINE_AA)
            cv2.putText(drawn, label, corner, cv2.FONT_HERSHEY_SIMPLEX, scale, colour, thickness, cv2.LINE_AA)
    return drawn
