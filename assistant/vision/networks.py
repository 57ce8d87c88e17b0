"""Runs the networks in assistant/data, which the recipes in models/ make."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from onnxruntime import InferenceSession

from assistant.networks import open_network

Floats = NDArray[np.float32]
_FOLDER = Path(__file__).parents[1] / "data"


def run(name: str, picture: Floats) -> list[Floats]:
    """Each of a network's outputs for one picture, whose colours come last. Safe from any thread."""
    return [output[0] for output in run_all(name, picture[None])]


def run_all(name: str, pictures: Floats, *more: Floats) -> list[Floats]:
    network, slots = _opened(name)
    return list(network.run(None, dict(zip(slots, (pictures.transpose(0, 3, 1, 2), *more), strict=True))))


@cache
def _opened(name: str) -> tuple[InferenceSession, list[str]]:
    network = open_network(_FOLDER / f"{name}.onnx")
    return network, [slot.name for slot in network.get_inputs()]


def as_odds(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True), np.float32)
