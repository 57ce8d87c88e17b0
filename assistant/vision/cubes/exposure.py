"""Brings a picture to the brightness that the cubes' networks were trained on."""

import cv2
import numpy as np

from assistant.vision.networks import Floats


def quantile(values: cv2.typing.MatLike, share: float) -> float:
    """Many times quicker than numpy's on the small arrays here."""
    rank = int(share * (values.size - 1))
    return float(np.partition(values, rank, axis=None)[rank])


def exposed(picture: cv2.typing.MatLike) -> Floats:
    brightest = quantile(picture[::4, ::4], 0.996)
    return np.asarray(np.minimum(picture * np.float32(0.85 / max(brightest, 40)), 1), np.float32)
