"""The child process that owns SigLIP. Its argument is the network. It answers each pickled picture with its fits."""

import os
import pickle
import signal
import sys
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np
from onnxruntime import InferenceSession

from assistant.networks import open_network
from assistant.vision.cubes.ink import fine_ink
from assistant.vision.cubes.labels import labels
from assistant.vision.cubes.reader import decode
from assistant.vision.networks import Floats

_NATS = 117.3
"""SigLIP's own scale for a cosine."""
_TURNS, _FILL = 8, 0.85


def vectors_of(network: InferenceSession, picture: bytes) -> Floats:
    """One for each turn of the drawing, black on white. With a cube's edges in view, SigLIP sees only a die."""
    ink, side = fine_ink(decode(picture)), network.get_inputs()[0].shape[-1]
    points = cv2.findNonZero((ink > 0.4).astype(np.uint8))
    middle, radius = cv2.minEnclosingCircle(points) if points is not None else ((0, 0), 0)
    vectors = []
    for turn in range(_TURNS):
        move = cv2.getRotationMatrix2D(middle, 360 * turn / _TURNS, _FILL * side / 2 / max(radius, 10))
        move[:, 2] += side / 2 - np.array(middle)
        view = 1 - 2 * cv2.warpAffine(ink, move, (side, side), flags=cv2.INTER_CUBIC).clip(0, 1)
        vectors.append(network.run(None, {"picture": view[None, None]})[0].ravel())
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True), np.float32)


def fits_of(vectors: Floats) -> list[float]:
    """The upright view tells most, but nobody knows which that is, and one view alone is easily fooled."""
    scores = _NATS * vectors @ labels().vectors.T
    return list(map(float, 0.75 * scores.max(axis=0) + 0.25 * scores.mean(axis=0)))


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)  # hearing and speech come first
    cv2.setNumThreads(1)
    network = open_network(Path(sys.argv[1]))
    with suppress(EOFError, BrokenPipeError):
        while True:
            pickle.dump(fits_of(vectors_of(network, pickle.load(sys.stdin.buffer))), sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
