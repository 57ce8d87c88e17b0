"""Moonshine in PyTorch, from the very files that the box runs, with a low-rank change to each of its matrices."""

import onnx
import torch
from torch import nn
from torch.nn import functional

from assistant.downloads.moonshine import CONTEXT, ENCODER, STEP
from assistant.downloads.moonshine_adaptation import weights_of
from assistant.downloads.moonshine_decoder import WORDS
from assistant.speech.recognising.pronunciation import PHONES

_RANKS = {"layers.": 32, "conv2": 32, "conv3": 32, "model/decoder/layers.": 16}
"""By how a matrix's name begins."""
_LAYERS, _HEADS, _WIDTH, _TURNED = 8, 8, 416, 32
_MIDDLE = 5
_CONVOLUTIONS = {"conv1": (127, 64), "conv2": (7, 3), "conv3": (3, 2)}


class _Product(torch.autograd.Function):
    """With a fixed matrix. oneDNN is a third quicker at it than PyTorch's usual library, on an AMD processor."""

    @staticmethod
    def forward(context, values, there, back):
        context.back = back
        return torch.ops.mkldnn._linear_pointwise(values.contiguous(), there, None, "none", [], "")

    @staticmethod
    def backward(context, slopes):
        return torch.ops.mkldnn._linear_pointwise(slopes.contiguous(), context.back, None, "none", [], ""), None, None


class Network(nn.Module):
    """`changes` holds what ships, under the names of the layers that it changes."""

    def __init__(self, published):
        super().__init__()
        models = [onnx.load(published / part) for part in (ENCODER, CONTEXT, STEP)]
        weights = {name: torch.tensor(values) for model in models for name, values in weights_of(model).items()}
        self._fixed = {name.removesuffix("_merged_0"): values for name, values in weights.items()}
        stored = {each.name: each for each in models[-1].graph.initializer}
        table, scale, zero = (
            torch.tensor(onnx.numpy_helper.to_array(stored[name])).float()
            for name in ("words", f"{WORDS}_scale", f"{WORDS}_zero_point")
        )
        self._fixed["words"] = (table - zero) * scale
        self._packed, self.changes = {}, {}
        for name, values in self._fixed.items():
            if name.startswith(tuple(_RANKS)) and values.ndim == 2:
                (inputs, outputs), rank = values.shape, next(_RANKS[each] for each in _RANKS if name.startswith(each))
                self.changes[f"{name}/down"] = torch.randn(inputs, rank) / inputs**0.5
                self.changes[f"{name}/up"] = torch.zeros(rank, outputs)
            elif name.startswith(("layers.", "layer_norm", "conv")) and name.endswith((".bias", ".weight")):
                self.changes[name] = torch.zeros_like(values)
        self.phones = nn.Sequential(
            nn.LayerNorm(2 * _WIDTH), nn.Linear(2 * _WIDTH, 384), nn.GELU(), nn.Linear(384, len(PHONES))
        )
        for values in self.changes.values():
            values.requires_grad_()

    def encode(self, sounds):
        """What the decoder is given, and each phone's chance. The phones only guide the training, and do not ship."""
        sounds = sounds / (2 * sounds.abs().amax(1, keepdim=True) + 1e-9)
        values = self._convolved(sounds[..., None], "conv1").tanh()
        values = functional.layer_norm(values, values.shape[1:])
        values = values * self._fixed["onnx::Mul_1942"].T + self._fixed["onnx::Add_1943"].T  # the export's own names
        for name in ("conv2", "conv3"):
            values = functional.gelu(self._convolved(values, name) + self._vector(f"{name}.bias"))
        for number in range(_LAYERS):
            layer = f"layers.{number}"
            values = values + self._attended(self._normal(values, f"{layer}.input_layernorm"), f"{layer}/self_attn")
            inner = self._dense(self._normal(values, f"{layer}.post_attention_layernorm"), f"{layer}/mlp/fc1")
            values = values + self._dense(functional.gelu(inner), f"{layer}/mlp/fc2")
            if number == _MIDDLE:
                middle = functional.layer_norm(values, [_WIDTH])
        heard = self._normal(values, "layer_norm")
        return heard, self.phones(torch.cat([heard, middle], -1)).log_softmax(-1)

    def decode(self, heard, tokens, wanted):
        """The scores of the next token, after each of the `wanted` tokens."""
        values = self._fixed["words"].T[tokens]
        for number in range(_LAYERS):
            layer, norms = f"model/decoder/layers.{number}", f"model.decoder.layers.{number}"
            own = self._normal(values, f"{norms}.input_layernorm")
            values = values + self._attended(own, f"{layer}/self_attn", causal=True)
            asking = self._normal(values, f"{norms}.post_attention_layernorm")
            values = values + self._attended(asking, f"{layer}/encoder_attn", heard)
            inner, gate = self._dense(self._normal(values, f"{norms}.final_layernorm"), f"{layer}/mlp/up_proj").chunk(
                2, -1
            )
            values = values + self._dense(inner * functional.silu(gate), f"{layer}/mlp/down_proj")
        return self._times(self._normal(values[wanted], "model.decoder.norm"), "words")

    def _attended(self, values, name, heard=None, *, causal=False):
        sources = {"q": values, "k": values if heard is None else heard, "v": values if heard is None else heard}
        query, key, value = (
            self._times(source, f"{name}/{part}_proj").unflatten(-1, (_HEADS, -1)) for part, source in sources.items()
        )
        if heard is None:
            query, key = _turned(query), _turned(key)
        parts = (each.transpose(1, 2) for each in (query, key, value))
        mixed = functional.scaled_dot_product_attention(*parts, is_causal=causal)
        return self._times(mixed.transpose(1, 2).flatten(2), f"{name}/dense")

    def _convolved(self, values, name):
        return self._times(values.unfold(1, *_CONVOLUTIONS[name]).flatten(2), name)

    def _dense(self, values, name):
        return self._times(values, name) + self._vector(f"{name.replace('/', '.')}.bias")

    def _normal(self, values, name):
        return functional.layer_norm(values, [_WIDTH], self._vector(f"{name}.weight"))

    def _vector(self, name):
        return self._fixed[name] + self.changes[name] if name in self.changes else self._fixed[name]

    def _times(self, values, name):
        if name not in self._packed:
            matrix = self._fixed[name]
            self._packed[name] = [
                torch.ops.mkldnn._reorder_linear_weight(m.contiguous(), 1000) for m in (matrix.T, matrix)
            ]
        product = _Product.apply(rows := values.flatten(0, -2), *self._packed[name])
        if f"{name}/up" in self.changes:
            product = product.addmm_(rows @ self.changes[f"{name}/down"], self.changes[f"{name}/up"])
        return product.unflatten(0, values.shape[:-1])


def _turned(values):
    """Rotary positions, which turn neighbouring pairs of the first numbers in each head."""
    rates = functional.pad(10_000 ** -(torch.arange(0, _TURNED, 2) / _TURNED), (0, (values.shape[-1] - _TURNED) // 2))
    turns = torch.exp(1j * torch.arange(values.shape[1])[:, None, None] * rates)
    return torch.view_as_real(torch.view_as_complex(values.unflatten(-1, (-1, 2))) * turns).flatten(-2)
