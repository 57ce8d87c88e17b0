"""The encoder of Whisper tiny, with one head that names phones and one that tells the speaker from the room."""

import onnx
import torch
from torch import nn
from torch.nn import functional

from assistant.speech.recognising.phones.network import BUILT_IN
from assistant.speech.recognising.phones.spectrum import BANDS

STRIDE = 4
_WIDTH, _HEADS, _LAYERS, _PLACES, _PHONES = 384, 6, 4, 400, 40
_FINE_LAYERS = 2
"""The rest see a frame every 40 ms, not every 20, which saves a quarter of the work."""


class Layer(nn.Module):
    def __init__(self):
        super().__init__()
        self.attention_norm, self.feed_norm = nn.LayerNorm(_WIDTH), nn.LayerNorm(_WIDTH)
        self.attention_in, self.attention_out = nn.Linear(_WIDTH, 3 * _WIDTH), nn.Linear(_WIDTH, _WIDTH)
        self.feed_in, self.feed_out = nn.Linear(_WIDTH, 4 * _WIDTH), nn.Linear(4 * _WIDTH, _WIDTH)

    def forward(self, frames):
        parts = self.attention_in(self.attention_norm(frames)).reshape(frames.shape[0], -1, 3, _HEADS, _WIDTH // _HEADS)
        queries, keys, values = parts.permute(2, 0, 3, 1, 4).unbind()
        mixed = (queries * keys.shape[-1] ** -0.5 @ keys.transpose(2, 3)).softmax(-1) @ values
        frames = frames + self.attention_out(mixed.transpose(1, 2).flatten(2))
        return frames + self.feed_out(functional.gelu(self.feed_in(self.feed_norm(frames))))


class Network(nn.Module):
    """Takes a multiple of four frames."""

    def __init__(self):
        super().__init__()
        self.first, self.second = nn.Linear(3 * BANDS, _WIDTH), nn.Linear(3 * _WIDTH, _WIDTH)
        self.register_buffer("places", torch.zeros(_PLACES, _WIDTH))
        self.layers, self.norm = nn.ModuleList(Layer() for _ in range(_LAYERS)), nn.LayerNorm(_WIDTH)
        self.new = nn.ModuleDict(
            {
                "phones": nn.Linear(_WIDTH, _PHONES),
                "norm": nn.LayerNorm(_WIDTH),
                "inner": nn.Linear(2 * _WIDTH + 2 * BANDS, _WIDTH),
                "shares": nn.Linear(_WIDTH, 2 * BANDS),
            }
        )

    def forward(self, levels):
        count = levels.shape[0]
        fine = functional.gelu(self.second(_in_threes(functional.gelu(self.first(_in_threes(levels))))[:, ::2]))
        fine = fine + self.places[: fine.shape[1]]
        for layer in self.layers[:_FINE_LAYERS]:
            fine = layer(fine)
        frames = fine.reshape(count, -1, 2, _WIDTH).mean(2)
        for layer in self.layers[_FINE_LAYERS:]:
            frames = layer(frames)
        frames = self.norm(frames)
        twice = torch.stack([frames, frames], 2).flatten(1, 2)
        inner = self.new.inner(torch.cat([twice, self.new.norm(fine), levels.reshape(count, -1, 2 * BANDS)], 2))
        shares = self.new.shares(functional.gelu(inner)).reshape(count, -1, BANDS).float().sigmoid()
        return self.new.phones(frames).float().log_softmax(-1), shares


def _in_threes(frames):
    """A convolution's input, laid out so that a plain product does the work."""
    padded = functional.pad(frames, (0, 0, 1, 1))
    return torch.cat([padded[:, :-2], frames, padded[:, 2:]], -1)


def from_whisper():
    from huggingface_hub import hf_hub_download
    from safetensors.torch import load_file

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
    torch.manual_seed(0)
    network = Network()
    network.load_state_dict(network.state_dict() | ours)
    return network


def as_shipped():
    """The export keeps no names for its matrices, so each is known by the node that multiplies by it."""
    graph, network = onnx.load(BUILT_IN).graph, Network()
    stored = {each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in graph.initializer}
    for node in graph.node:
        if node.op_type == "MatMulInteger":
            name, matrix = ".".join(node.name.split("/")[1:-1]), node.input[1].removesuffix("_quantized")
            weight = (stored[f"{matrix}_quantized"] * stored[f"{matrix}_scale"]).T
            stored[f"new.{name}.weight" if name in network.new else f"{name}.weight"] = weight
    network.load_state_dict({name: stored[name] for name in network.state_dict()})
    return network


def save(network, path):
    torch.save({name: values.half().cpu() for name, values in network.state_dict().items()}, path)


def load(path):
    network = Network()
    network.load_state_dict(torch.load(path))
    return network
