"""Runs the small networks that models/cubes trains."""

import threading
from functools import cache
from importlib.resources import files

import cv2
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
_ONE_AT_A_TIME = threading.Lock()


@cache
def _network(name: str) -> cv2.dnn.Net:
    weights = (files("assistant") / "data" / f"cube-{name}.onnx").read_bytes()
    return cv2.dnn.readNetFromONNX(np.frombuffer(weights, np.uint8))


def quantile(values: cv2.typing.MatLike, share: float) -> float:
    """Many times quicker than numpy's on the small arrays here."""
    rank = int(share * (values.size - 1))
    return float(np.partition(values, rank, axis=None)[rank])


def run(name: str, picture: cv2.typing.MatLike, *outputs: str) -> list[Floats]:
    """The picture is first brought to the exposure that the networks expect."""
    brightest = quantile(picture[::4, ::4], 0.996)
    blob = cv2.dnn.blobFromImage(picture, 0.85 / max(brightest, 40))
    with _ONE_AT_A_TIME:
        network = _network(name)
        network.setInput(np.minimum(blob, 1))
        return [np.array(output[0], np.float32) for output in network.forward(outputs)]
