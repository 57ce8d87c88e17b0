"""PocketSphinx's English acoustic model, read from its wheel: which states make up a sound, and how well they fit."""

from functools import cache
from pathlib import Path

import numpy as np
import pocketsphinx
from numpy.typing import NDArray

from assistant.speech.sphinx.spectrum import CEPSTRA, Frames

INSIDE, FIRST, LAST, ALONE = range(4)
"""A phone's place in its word."""
_STREAMS, _GAUSSIANS = 3, 128
_NATS_PER_STORED_UNIT = 1024 * np.log(1.0001)
_WORST_FIT = 12.0
"""The most, in nats, that one stream of one frame can count against a state, so that a clatter can't sink a word."""


class Acoustics:
    """A sound is a phone between two neighbours: `sounds[place, phone, before, after]`. Each has three `states`."""

    states: NDArray[np.intp]
    phone_of: NDArray[np.intp]

    def __init__(self, folder: Path) -> None:
        self._read_definitions((folder / "mdef").read_bytes())
        means, variances = (self._read_gaussians((folder / name).read_bytes()) for name in ("means", "variances"))
        precisions = 1 / np.maximum(variances, 1e-4)
        constants = (np.log(precisions) - means**2 * precisions).sum(axis=-1, keepdims=True) / 2
        self._gaussians = np.concatenate([-precisions / 2, means * precisions, constants], axis=-1).transpose(0, 2, 1)
        # All the states of a phone mix the same Gaussians, so they are renumbered to lie side by side.
        owners = np.zeros(self.states.max() + 1, np.intp)
        owners[self.states] = self.phone_of
        order = np.argsort(owners, kind="stable")
        self.states = np.argsort(order)[self.states]
        self._sizes = np.bincount(owners)
        stored = np.frombuffer((folder / "sendump").read_bytes()[-_STREAMS * _GAUSSIANS * len(owners) :], np.uint8)
        weights = np.exp(-_NATS_PER_STORED_UNIT * np.arange(256)).astype(np.float32)
        self._mixtures = [
            np.ascontiguousarray(weights[stored.reshape(_STREAMS, _GAUSSIANS, -1)[..., states]])
            for states in np.split(order, np.cumsum(self._sizes)[:-1])
        ]

    def fits(self, vectors: Frames) -> Frames:
        """For each frame, the log-likelihood of every state less that of the best."""
        terms = np.concatenate([vectors**2, vectors, np.ones_like(vectors[..., :1])], axis=-1)
        densities = terms @ self._gaussians
        densities -= densities.max(axis=-1, keepdims=True)
        np.exp(np.maximum(densities, -_WORST_FIT, out=densities), out=densities)
        by_phone = np.split(densities, len(self.phones), axis=-1)
        mixed = np.concatenate([each @ mixture for each, mixture in zip(by_phone, self._mixtures, strict=True)], -1)
        fits: Frames = np.log(mixed[0] * mixed[1] * mixed[2])
        fits -= fits.max(axis=1, keepdims=True)
        return fits

    def _read_definitions(self, data: bytes) -> None:
        at = 12 + int.from_bytes(data[8:12], "little")
        phones, entries, _, _, _, _, sounds, _, tree_size, self.silence = np.frombuffer(data, "<i4", 10, at).tolist()
        names = data[at + 40 : at + 1000].split(b"\0")[:phones]
        self.phones = {name.decode(): number for number, name in enumerate(names)}
        at += 40 + (sum(map(len, names)) + phones + 3) // 4 * 4 + 8 * tree_size
        table = np.frombuffer(data, [("sound", "<i4"), ("transitions", "<i4"), ("context", "u1", 4)], entries, at)
        self.states = np.frombuffer(data, "<u2", 3 * sounds, at + table.nbytes + 4).reshape(-1, 3).T.astype(np.intp)
        plain, in_context = table["sound"][:phones], table["sound"][phones:]
        place, phone, before, after = table["context"][phones:].T
        # A context that the model lacks borrows from another place in the word, or else is the plain phone.
        self.sounds = np.broadcast_to(plain[:, None, None], (4, phones, phones, phones)).astype(np.int64, "C")
        self.sounds[:, phone, before, after] = in_context
        self.sounds[place, phone, before, after] = in_context
        self.phone_of = np.zeros(sounds, np.intp)
        self.phone_of[plain], self.phone_of[in_context] = np.arange(phones), phone

    def _read_gaussians(self, data: bytes) -> Frames:
        shape = (len(self.phones), _STREAMS, _GAUSSIANS, CEPSTRA)
        values = np.frombuffer(data, "<f4", int(np.prod(shape)), data.index(b"endhdr\n") + 7 + 8 * 4)
        return values.reshape(shape).transpose(1, 0, 2, 3).reshape(_STREAMS, -1, CEPSTRA)


@cache
def acoustics() -> Acoustics:
    return Acoustics(Path(pocketsphinx.get_model_path("en-us/en-us")))
