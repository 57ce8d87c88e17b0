"""The encoder of Whisper tiny, with one more layer that names phones."""

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import nn
from torch.nn import functional

from assistant.speech.recognising.phones.spectrum import BANDS
from assistant.speech.recognising.pronunciation import PHONES

_WIDTH, _HEADS, _LAYERS, _PLACES = 384, 6, 4, 400


def _gelu(values):
    return functional.gelu(values, approximate="tanh")


class Layer(nn.Module):
    def __init__(self):
        super().__init__()
        self.attention_norm, self.feed_norm = nn.LayerNorm(_WIDTH), nn.LayerNorm(_WIDTH)
        self.attention_in, self.attention_out = nn.Linear(_WIDTH, 3 * _WIDTH), nn.Linear(_WIDTH, _WIDTH)
        self.feed_in, self.feed_out = nn.Linear(_WIDTH, 4 * _WIDTH), nn.Linear(4 * _WIDTH, _WIDTH)

    def forward(self, frames):
        parts = self.attention_in(self.attention_norm(frames)).unflatten(-1, (3, _HEADS, -1)).permute(2, 0, 3, 1, 4)
        frames = frames + self.attention_out(functional.scaled_dot_product_attention(*parts).transpose(1, 2).flatten(2))
        return frames + self.feed_out(_gelu(self.feed_in(self.feed_norm(frames))))


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.first, self.second = nn.Linear(3 * BANDS, _WIDTH), nn.Linear(3 * _WIDTH, _WIDTH)
        self.register_buffer("places", torch.zeros(_PLACES, _WIDTH))
        self.layers = nn.ModuleList(Layer() for _ in range(_LAYERS))
        self.norm, self.phones = nn.LayerNorm(_WIDTH), nn.Linear(_WIDTH, len(PHONES))

    def forward(self, levels):
        frames = _gelu(self.second(_in_threes(_gelu(self.first(_in_threes(levels, 1))), 2)))
        frames = frames + self.places[: frames.shape[1]]
        for layer in self.layers:
            frames = layer(frames)
        return self.phones(self.norm(frames)).float().log_softmax(-1)


def _in_threes(frames, stride):
    """A convolution's input, laid out so that a plain product does the work."""
    padded, count = functional.pad(frames, (0, 0, 1, 1)), frames.shape[1]
    return torch.cat([padded[:, shift : shift + count : stride] for shift in range(3)], -1)


def from_whisper():
    stored = load_file(hf_hub_download("openai/whisper-tiny", "model.safetensors"))
    theirs = {name.removeprefix("model.encoder."): values for name, values in stored.items()}
    ours = {"places": theirs["embed_positions.weight"][:_PLACES]}
    names = {"norm": "layer_norm", "first": "conv1", "second": "conv2"}
    for number in range(_LAYERS):
        at = f"layers.{number}."
        names |= {
            f"{at}attention_norm": f"{at}self_attn_layer_norm",
            f"{at}attention_out": f"{at}self_attn.out_proj",
            f"{at}feed_norm": f"{at}final_layer_norm",
            f"{at}feed_in": f"{at}fc1",
            f"{at}feed_out": f"{at}fc2",
        }
        for kind in ("weight", "bias"):
            parts = [theirs.get(f"{at}self_attn.{part}_proj.{kind}", torch.zeros(_WIDTH)) for part in "qkv"]
            ours[f"{at}attention_in.{kind}"] = torch.cat(parts)
    for name, their_name in names.items():
        weight, ours[f"{name}.bias"] = theirs[f"{their_name}.weight"], theirs[f"{their_name}.bias"]
        ours[f"{name}.weight"] = weight.transpose(1, 2).flatten(1) if weight.ndim == 3 else weight
    network = Network()
    network.load_state_dict(network.state_dict() | ours)
    return network


def export(network, path):
    """Each matrix is stored as bytes, with a scale for each of its outputs."""
    arrays = {}
    for name, values in network.state_dict().items():
        arrays[name] = values = values.numpy()
        if name == "places":
            arrays[name] = values.astype(np.float16)
        elif values.ndim == 2:
            arrays[name.replace("weight", "scale")] = scale = np.abs(values).max(axis=1) / 127
            arrays[name] = np.ascontiguousarray(np.round(values.T / scale), np.int8)
    np.savez(path, **arrays)
