"""Builds SigLIP's picture half as an ONNX graph with 8-bit weights, from its published numbers.

The graph takes square grey pictures, from -1 for black to 1 for white, and gives a vector for each.
"""

from collections.abc import Mapping
from math import prod
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

Weights = Mapping[str, NDArray[np.float32]]
_WIDTH, _HIDDEN, _HEADS, _LAYERS, _PATCH, _GRID = 768, 3072, 12, 12, 16, 14


def _shapes() -> dict[str, tuple[int, ...]]:
    def pairs(prefix: str, parts: Mapping[str, tuple[int, ...]]) -> dict[str, tuple[int, ...]]:
        weights = {f"{prefix}{name}weight": shape for name, shape in parts.items()}
        return weights | {f"{prefix}{name}bias": shape[:1] for name, shape in parts.items()}

    row, square = (_WIDTH,), (_WIDTH, _WIDTH)
    mlp = {"mlp.fc1.": (_HIDDEN, _WIDTH), "mlp.fc2.": (_WIDTH, _HIDDEN)}
    layer = {"layer_norm1.": row, "layer_norm2.": row, **mlp}
    layer |= {f"self_attn.{name}_proj.": square for name in ("q", "k", "v", "out")}
    head = {"attention.in_proj_": (3 * _WIDTH, _WIDTH), "attention.out_proj.": square, "layernorm.": row, **mlp}
    shapes = {"embeddings.position_embedding.weight": (_GRID**2, _WIDTH), "head.probe": (1, 1, _WIDTH)}
    shapes |= pairs("", {"embeddings.patch_embedding.": (_WIDTH, 3, _PATCH, _PATCH), "post_layernorm.": row})
    for number in range(_LAYERS):
        shapes |= pairs(f"encoder.layers.{number}.", layer)
    return shapes | pairs("head.", head)


def _weights_in(path: Path) -> Weights:
    """A safetensors file keeps its arrays end to end, in the order of their names."""
    weights, start = {}, 0
    for name, shape in sorted(_shapes().items()):
        weights[name] = np.memmap(path, "<f4", "r", start, shape)
        start += 4 * prod(shape)
    return weights


class _Graph:
    def __init__(self, weights: Weights) -> None:
        self.weights, self.nodes, self.constants = weights, list[onnx.NodeProto](), list[onnx.TensorProto]()

    def add(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        self.nodes.append(helper.make_node(kind, names, [f"n{len(self.nodes)}"], **attributes))
        return str(self.nodes[-1].output[0])

    def _constant(self, array: NDArray[Any]) -> str:
        self.constants.append(numpy_helper.from_array(np.asarray(array), f"c{len(self.constants)}"))
        return str(self.constants[-1].name)

    def linear(self, source: str, name: str, rows: slice = slice(None)) -> str:
        """The weights are widened again as the network loads: sums in 8 bits were little faster, and less true."""
        weight = self.weights[f"{name}weight"][rows].T
        scales = np.abs(weight).max(axis=0) / 127
        wide = self.add("Cast", np.rint(weight / scales).astype(np.int8), to=onnx.TensorProto.FLOAT)
        product = self.add("Mul", self.add("MatMul", source, wide), scales)
        return self.add("Add", product, self.weights[f"{name}bias"][rows])

    def norm(self, source: str, name: str) -> str:
        scale, bias = self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
        return self.add("LayerNormalization", source, scale, bias, epsilon=1e-6)

    def attend(self, *queries_keys_values: str) -> str:
        return self.add("MultiHeadAttention", *queries_keys_values, domain="com.microsoft", num_heads=_HEADS)

    def with_mlp(self, source: str, prefix: str, norm: str) -> str:
        hidden = self.linear(self.norm(source, prefix + norm), f"{prefix}mlp.fc1.")
        hidden = self.add("FastGelu", hidden, domain="com.microsoft")
        return self.add("Add", source, self.linear(hidden, f"{prefix}mlp.fc2."))


def build(published: Path, network: Path, side: int) -> None:
    graph = _Graph(weights := _weights_in(published))
    grey = weights["embeddings.patch_embedding.weight"].sum(axis=1, keepdims=True)
    patches = graph.add("Conv", "picture", grey, weights["embeddings.patch_embedding.bias"], strides=[_PATCH] * 2)
    places = weights["embeddings.position_embedding.weight"].T.reshape(1, _WIDTH, _GRID, _GRID)
    size = np.array([1, _WIDTH, side // _PATCH, side // _PATCH])
    patches = graph.add("Add", patches, graph.add("Resize", places, "", "", size, mode="cubic"))
    tokens = graph.add("Transpose", graph.add("Reshape", patches, np.array([1, _WIDTH, -1])), perm=[0, 2, 1])
    for number in range(_LAYERS):
        layer = f"encoder.layers.{number}."
        normed = graph.norm(tokens, f"{layer}layer_norm1")
        mixed = graph.attend(*(graph.linear(normed, f"{layer}self_attn.{name}_proj.") for name in "qkv"))
        tokens = graph.add("Add", tokens, graph.linear(mixed, f"{layer}self_attn.out_proj."))
        tokens = graph.with_mlp(tokens, layer, "layer_norm2")
    tokens = graph.norm(tokens, "post_layernorm")
    sources = graph.add("Identity", weights["head.probe"]), tokens, tokens
    thirds = (slice(start, start + _WIDTH) for start in range(0, 3 * _WIDTH, _WIDTH))
    pooled = graph.attend(
        *(graph.linear(source, "head.attention.in_proj_", rows) for source, rows in zip(sources, thirds, strict=True))
    )
    vector = graph.with_mlp(graph.linear(pooled, "head.attention.out_proj."), "head.", "layernorm")
    ends = (
        [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)]
        for name, shape in (("picture", [1, 1, side, side]), (vector, [1, 1, _WIDTH]))
    )
    whole = helper.make_graph(graph.nodes, "siglip", next(ends), next(ends), graph.constants)
    versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    onnx.save(helper.make_model(whole, opset_imports=versions, ir_version=8), network)
