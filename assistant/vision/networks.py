"""Runs the networks in assistant/data, which the recipes in models/ make."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assistant.networks import open_network

Floats = NDArray[np.float32]
_FOLDER = Path(__file__).parents[1] / "data"
_opened = cache(open_network)


def run(name: str, picture: Floats) -> list[Floats]:
    """Each of a network's outputs for one picture, whose colours come last. Safe from any thread."""
    return [output[0] for output in run_all(name, picture[None])]


def run_all(name: str, pictures: Floats, *more: Floats) -> list[Floats]:
    network = _opened(_FOLDER / f"{name}.onnx")
    given = zip(network.get_inputs(), (pictures.transpose(0, 3, 1, 2), *more), strict=True)
    return list(network.run(None, {slot.name: values for slot, values in given}))


def as_odds(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True), np.float32)
