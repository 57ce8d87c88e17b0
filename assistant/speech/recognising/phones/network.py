"""The network that hears phones: the encoder of Whisper tiny, retrained for a noisy table by models/phones."""

from functools import cache
from pathlib import Path

import numpy as np

from assistant.speech.recognising.phones.spectrum import Frames

STRIDE = 2
"""Frames of the spectrum for each frame of phones."""
_HEADS, _LAYERS = 6, 4


class Network:
    """The matrices stay as bytes, and are widened one at a time, which saves 23 MB."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as stored:
            self._arrays = dict(stored)

    def chances(self, levels: Frames) -> Frames:
        """For each frame, the log of each phone's chance. It takes up to eight seconds of `against_peak`."""
        frames = _gelu(self._linear("first", _in_threes(levels, 1)))
        frames = _gelu(self._linear("second", _in_threes(frames, STRIDE)))
        frames += self._arrays["places"][: len(frames)]
        for layer in (f"layers.{number}." for number in range(_LAYERS)):
            parts = self._linear(f"{layer}attention_in", self._norm(f"{layer}attention_norm", frames))
            frames += self._linear(f"{layer}attention_out", _attend(parts))
            inner = self._linear(f"{layer}feed_in", self._norm(f"{layer}feed_norm", frames))
            frames += self._linear(f"{layer}feed_out", _gelu(inner))
        scores = self._linear("phones", self._norm("norm", frames))
        scores -= scores.max(axis=1, keepdims=True)
        scores -= np.log(np.exp(scores).sum(axis=1, keepdims=True))
        return scores

    def _linear(self, name: str, frames: Frames) -> Frames:
        product: Frames = frames @ self._arrays[f"{name}.weight"].astype(np.float32)
        product *= self._arrays[f"{name}.scale"]
        product += self._arrays[f"{name}.bias"]
        return product

    def _norm(self, name: str, frames: Frames) -> Frames:
        centred: Frames = frames - frames.mean(axis=1, keepdims=True)
        centred /= np.sqrt(np.square(centred).mean(axis=1, keepdims=True) + 1e-5)
        centred *= self._arrays[f"{name}.weight"]
        centred += self._arrays[f"{name}.bias"]
        return centred


@cache
def network() -> Network:
    return Network(Path(__file__).with_name("network.npz"))


def _in_threes(frames: Frames, stride: int) -> Frames:
    """A convolution's input, laid out so that a plain product does the work."""
    padded = np.pad(frames, ((1, 1), (0, 0)))
    return np.hstack([padded[shift : shift + len(frames) : stride] for shift in range(3)])


def _attend(parts: Frames) -> Frames:
    queries, keys, values = parts.reshape(len(parts), 3, _HEADS, -1).transpose(1, 2, 0, 3)
    weights = (queries * keys.shape[-1] ** -0.5) @ keys.transpose(0, 2, 1)
    weights -= weights.max(axis=-1, keepdims=True)
    np.exp(np.maximum(weights, -30, out=weights), out=weights)  # any smaller would be denormal, and slow
    mixed: Frames = weights @ values / weights.sum(axis=-1, keepdims=True)
    return mixed.transpose(1, 0, 2).reshape(len(parts), -1)


def _gelu(values: Frames) -> Frames:
    """In place."""
    gate = values * values
    gate *= 0.0356774
    gate += 0.7978846
    gate *= values
    np.tanh(gate, out=gate)
    gate += 1
    values *= gate
    values *= 0.5
    return values
