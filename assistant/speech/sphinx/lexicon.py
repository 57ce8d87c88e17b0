"""A graph's words as one tree of phones, and which of its branches are open at each place in the graph."""

from math import log

import numpy as np
from numpy.typing import NDArray

from assistant.language.word_graph import WordGraph
from assistant.speech.pronunciation import pronounce
from assistant.speech.readings import Place, advance, words_at
from assistant.speech.sphinx.acoustics import acoustics

PAUSE = ""
"""The word whose one phone is silence."""
# Costs are in nats.
_EACH_WORD, _EACH_CHOICE, _EACH_PAUSE = 4.0, 2.5, 10.0
_FILLER_BEFORE, _FILLER_LATER = 8.0, 25.0
_MOST_BYTES = 8_000_000


class Lexicon:
    """Node 0 is the root, and a node's children are numbered one after another from `first_child`."""

    open: NDArray[np.bool_]
    cost: NDArray[np.float32]

    def __init__(self, graph: WordGraph) -> None:
        self.graph = graph
        ways = pronounce(graph.words)
        ways[PAUSE] = [("SIL",)]
        prefixes = {phones[:length] for each in ways.values() for phones in each for length in range(len(phones) + 1)}
        numbers = {prefix: number for number, prefix in enumerate(sorted(prefixes, key=lambda p: (len(p), p)))}
        self.phone = np.array([acoustics().phones[prefix[-1]] if prefix else 0 for prefix in numbers])
        self.children = np.bincount([numbers[prefix[:-1]] for prefix in numbers if prefix], minlength=len(numbers))
        self.first_child = np.cumsum(self.children) - self.children + 1
        self.words_ending: dict[int, list[str]] = {}
        self._nodes: dict[str, list[int]] = {}
        for word, each in sorted(ways.items()):
            self._nodes[word] = [numbers[phones[: length + 1]] for phones in each for length in range(len(phones))]
            for phones in each:
                self.words_ending.setdefault(numbers[phones], []).append(word)
        self.ends_a_word = np.isin(np.arange(len(numbers)), list(self.words_ending))
        self._forget()

    def tidy(self) -> None:
        """Between utterances, keeps what has been worked out within bounds."""
        if self.open.nbytes > _MOST_BYTES:
            self._forget()

    def row(self, place: Place) -> int:
        """The row of `open` and `cost` for a place."""
        if place not in self._rows:
            words = words_at(self.graph, place)
            if (key := hash(words)) not in self._rows_by_words:
                self._rows_by_words[key] = self._add_row(words)
            self._rows[place] = self._rows_by_words[key]
        return self._rows[place]

    def onward(self, place: Place, word: str) -> list[tuple[Place, bool, float]]:
        """Where a word leads, whether as filler, and at what cost."""
        if word == PAUSE:
            return [(place, True, _EACH_PAUSE)]
        if (place, word) not in self._onward:
            charge = 0.0 if place.filler else _FILLER_LATER if place.state else _FILLER_BEFORE
            steps = advance(self.graph, place, word)
            self._onward[place, word] = [(after, filler, charge * filler) for after, filler in steps]
        return self._onward[place, word]

    def _add_row(self, words: tuple[str, ...]) -> int:
        row = len(self._rows_by_words)
        if row == len(self.open):
            self.open = np.concatenate([self.open, np.zeros_like(self.open)])
            self.cost = np.concatenate([self.cost, self.cost])
        self.open[row, [node for word in (*words, PAUSE) for node in self._nodes.get(word, ())]] = True
        self.cost[row] = _EACH_WORD + _EACH_CHOICE * log(max(len(words), 1))
        return row

    def _forget(self) -> None:
        self.open = np.zeros((64, len(self.phone)), np.bool_)
        self.cost = np.zeros(64, np.float32)
        self._rows: dict[Place, int] = {}
        self._rows_by_words: dict[int, int] = {}
        self._onward: dict[tuple[Place, str], list[tuple[Place, bool, float]]] = {}
