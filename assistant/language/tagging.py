"""A small network that says where a line's clauses begin, what each does, and what part each word plays in it.

It only ever proposes: `restating.py` puts its answer in plain words, which the templates must then read.
`models/clauses` trains it. numpy and the weights are loaded at the first line that needs them.
"""

import itertools
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from assistant.language.line import Line
from assistant.language.masking import masked
from assistant.language.stems import ENDINGS, UNKNOWN, parted

if TYPE_CHECKING:
    from numpy.typing import NDArray

TOLD = frozenset({"story", "talk", "state"})
_IDLE = ("story", "talk")
FIGHTS = frozenset({"attack", "shoot", "punch", "shock", "cast"})
ROLLS = FIGHTS | {"try", "race", "again"}
DICED = ROLLS - {"shock"}
NUMBERED = frozenset({"bonus", "extra", "penalty", "no_bonus", "difficulty"})


@dataclass(frozen=True)
class Tagged:
    """One clause. `roles` has one for each of its words, and `sureness` is the chance that all this is right."""

    act: str
    start: int
    end: int
    roles: tuple[str, ...]
    sureness: float

    def stretches(self, role: str) -> list[tuple[int, int]]:
        runs = itertools.groupby(range(self.start, self.end), lambda at: self.roles[at - self.start])
        return [(places[0], places[-1] + 1) for each, run in runs if each == role and (places := list(run))]


@lru_cache(maxsize=16)
def tagged(line: Line, players: frozenset[str]) -> tuple[Tagged, ...]:
    network, words = _network(), list(masked(line, players))
    signs, roles, edges = network.read([word.text for word in words])
    real = [at for at, word in enumerate(words) if word.end > word.start]
    starts = [place for place, at in enumerate(real) if not place or edges[at] > 0.5]
    found = []
    for first, last in itertools.pairwise([*starts, len(real)]):
        own = real[first:last]
        chances = network.act_of(signs[own[0] : real[last] if last < len(real) else None])
        parts = (network.roles[roles[at].argmax()] for at in own for _ in range(words[at].start, words[at].end))
        act, start, end = network.acts[chances.argmax()], words[own[0]].start, words[own[-1]].end
        if act in _IDLE:
            sureness = sum(chances[network.acts.index(each)] for each in _IDLE)
        else:
            sureness = chances.max() * roles[own].max(1).min() ** 0.5
        found.append(Tagged(act, start, end, tuple(parts), float(sureness)))
    return tuple(found)


def is_known(word: str) -> bool:
    return parted(word, _network().rows)[0] != UNKNOWN


def was_taught(word: str, act: str) -> bool:
    """Whether the network has seen the word in a clause of this act, and need not go by its likeness to others."""
    return parted(word, _network().rows)[0] in _network().taught[act]


class _Network:
    """Two layers of LSTM, each read from both ends, over a table of word vectors."""

    def __init__(self) -> None:
        import numpy as np

        with (files("assistant") / "data" / "clauses.npz").open("rb") as file:
            saved = dict(np.load(file))
        stems, self.acts, self.roles, taught = (
            saved.pop(name).tobytes().decode().split("|") for name in ("stems", "acts", "roles", "taught")
        )
        self.taught = {act: frozenset(words.split()) for act, words in zip(self.acts, taught, strict=True)}
        self.rows, self._table = {stem: row for row, stem in enumerate(stems)}, saved.pop("table")
        self._weights = {name: each.astype(np.float32) for name, each in saved.items()}

    def read(self, words: list[str]) -> "tuple[NDArray[Any], NDArray[Any], NDArray[Any]]":
        """For each word: its signs of an act, the chance of each role, and the chance that a clause begins there."""
        import numpy as np

        weights, parts = self._weights, [parted(word, self.rows) for word in words]
        rows, endings = [self.rows[stem] for stem, _ in parts], [ENDINGS.index(ending) for _, ending in parts]
        states = vectors = self._table[rows] * weights["scales"][rows] + weights["ending.weight"][endings]
        for layer in ("l0", "l1"):
            states = np.hstack([self._run(states, layer), self._run(states[::-1], f"{layer}_reverse")[::-1]])
        odds = np.exp(self._through("marks", states))
        roles, edges = odds[:, :-1], odds[:, -1]
        signs = self._through("signs", np.hstack([states, vectors]))
        return signs, roles / roles.sum(1, keepdims=True), edges / (1 + edges)

    def act_of(self, signs: "NDArray[Any]") -> Any:
        """The chance of each act, from the strongest signs among a clause's words."""
        import numpy as np

        scores = self._through("act", signs.max(0, initial=0))
        odds = np.exp(scores - scores.max())
        return odds / odds.sum()

    def _through(self, layer: str, inputs: "NDArray[Any]") -> Any:
        return inputs @ self._weights[f"{layer}.weight"].T + self._weights[f"{layer}.bias"]

    def _run(self, inputs: "NDArray[Any]", layer: str) -> "NDArray[Any]":
        import numpy as np

        of_input, of_state, *biases = (
            self._weights[f"layers.{name}_{layer}"] for name in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        )
        state = memory = np.zeros(of_state.shape[1], np.float32)
        states = []
        for given in inputs @ of_input.T + sum(biases):
            gates = (given + of_state @ state).reshape(4, -1)
            admit, keep, _, show = 0.5 + 0.5 * np.tanh(0.5 * gates)
            memory = keep * memory + admit * np.tanh(gates[2])
            states.append(state := show * np.tanh(memory))
        return np.array(states)


_network = cache(_Network)
