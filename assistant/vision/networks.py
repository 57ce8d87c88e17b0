"""Runs the networks in assistant/data, which models/dice and models/cubes make."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assistant.networks import open_network

Floats = NDArray[np.float32]
_FOLDER = Path(__file__).parents[1] / "data"
_opened = cache(open_network)


def run(name: str, picture: Floats, *more: Floats) -> list[Floats]:
    """All of a network's outputs for one picture, whose colours come last. Safe from any thread."""
    network = _opened(_FOLDER / f"{name}.onnx")
    given = zip(network.get_inputs(), (picture.transpose(2, 0, 1), *more), strict=True)
    return [output[0] for output in network.run(None, {slot.name: values[None] for slot, values in given})]
