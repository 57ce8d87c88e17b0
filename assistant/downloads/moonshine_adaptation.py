"""Adapts Moonshine to echoes, other talkers and the games' way of speaking.

The changes, which models/moonshine trains, are added into its own weights, so it is no larger and no slower.
"""

from pathlib import Path

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import numpy_helper

Floats = NDArray[np.float32]
_PARTS = ("quantized", "scale", "zero_point")


def adapt(model: onnx.ModelProto, adaptation: Path) -> None:
    """A matrix changes by the product of two thin ones, and a vector by another."""
    weights, stored = weights_of(model), {each.name: each for each in model.graph.initializer}
    with np.load(adaptation) as file:
        changes = {name: file[name].astype(np.float32) for name in file}
    new: dict[str, NDArray[np.generic]]
    new = {name: weights[name] + changes[name] for name in changes.keys() & stored.keys()}
    for layer, name in _matrices(model).items():
        if f"{layer}/up" in changes:
            matrix = weights[layer] + changes[f"{layer}/down"] @ changes[f"{layer}/up"]
            parts = _as_bytes(matrix, tuple(stored[f"{name}_quantized"].dims))
            new |= {f"{name}_{part}": values for part, values in zip(_PARTS, parts, strict=True)}
    for name, values in new.items():
        stored[name].CopyFrom(numpy_helper.from_array(values, name))
    del model.graph.value_info[:]  # it has one scale for a whole matrix


def weights_of(model: onnx.ModelProto) -> dict[str, Floats]:
    """As published, in floating point. A matrix is named after its layer, and has a row for each input."""
    stored = {each.name: numpy_helper.to_array(each) for each in model.graph.initializer}
    weights = {name: values for name, values in stored.items() if values.dtype == np.float32}
    for layer, name in _matrices(model).items():
        values, scale, zero = (stored[f"{name}_{part}"].astype(np.float32) for part in _PARTS)
        is_a_convolution = values.ndim == 3
        weights[layer] = (
            (values * scale + zero).reshape(len(values), -1).T if is_a_convolution else (values - zero) * scale
        )
    return weights


def _matrices(model: onnx.ModelProto) -> dict[str, str]:
    """Each layer's name, and how the names of its weights begin."""
    return {
        node.name.rpartition("/")[0].strip("/"): node.input[1].removesuffix("_quantized").removesuffix("_add_tensor")
        for node in model.graph.node
        if node.op_type in ("MatMulInteger", "Conv")
    }


def _as_bytes(matrix: Floats, shape: tuple[int, ...]) -> tuple[NDArray[np.generic], ...]:
    """Each output has a scale of its own. With the published steps, rounding would undo most of the change."""
    scales = np.abs(matrix).max(axis=0) / np.float32(127)
    steps = np.rint(matrix / scales)
    if len(shape) == 3:
        return steps.T.reshape(shape).astype(np.int8), scales[:, None, None], np.zeros(1, np.float32)
    return (steps + 128).astype(np.uint8), scales, np.array(128, np.uint8)
