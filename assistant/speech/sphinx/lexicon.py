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
_EACH_PAUSE = 10.0
_SURPRISE = 4.0
"""The weight of a word's unlikeliness against the sound."""
_LEVELLING = 0.7
"""The graph's commonness is a guess, so it is flattened by this power."""
_FILLER_BEFORE, _FILLER_LATER = 38.0, 50.0
CLOSED = 255
_MOST_BYTES = 4_000_000


class Lexicon:
    """Node 0 is the root, and a node's children are numbered one after another from `first_child`."""

    costs: NDArray[np.uint8]

    def __init__(self, graph: WordGraph) -> None:
        self.graph = graph
        ways = pronounce(graph.words | graph.hedges)
        ways[PAUSE] = [("SIL",)]
        prefixes = {phones[:length] for each in ways.values() for phones in each for length in range(len(phones) + 1)}
        numbers = {prefix: number for number, prefix in enumerate(sorted(prefixes, key=lambda p: (len(p), p)))}
        self.phone = np.array([acoustics().phones[prefix[-1]] if prefix else 0 for prefix in numbers])
        self.children = np.bincount([numbers[prefix[:-1]] for prefix in numbers if prefix], minlength=len(numbers))
        self.first_child = np.cumsum(self.children) - self.children + 1
        self.words_ending: dict[int, list[str]] = {}
        self._nodes: dict[str, NDArray[np.intp]] = {}
        for word, each in sorted(ways.items()):
            self._nodes[word] = np.array(
                [numbers[way[: size + 1]] for way in each for size in range(len(way))], np.intp
            )
            for phones in each:
                self.words_ending.setdefault(numbers[phones], []).append(word)
        self._weights = {word: use**_LEVELLING for word, use in graph.commonness.items()}
        self.ends_a_word = np.isin(np.arange(len(numbers)), list(self.words_ending))
        self._forget()

    def tidy(self) -> None:
        """Between utterances, keeps what has been worked out within bounds."""
        if self.costs.nbytes > _MOST_BYTES:
            self._forget()

    def row(self, place: Place) -> int:
        """The row of `costs` for a place: for each node, the cost of the cheapest word beyond it, or CLOSED."""
        key = (self.graph.choice(place.state), place.filler[:1], not place.state)
        if key not in self._rows:
            self._rows[key] = self._add_row(place)
        return self._rows[key]

    def onward(self, place: Place, word: str) -> list[tuple[Place, bool, float]]:
        """Where a word leads, whether as filler, and at what cost."""
        if word == PAUSE:
            return [(place, True, _EACH_PAUSE)]
        if (place, word) not in self._onward:
            total = self._totals[self.row(place)]
            self._onward[place, word] = [
                (after, filler, _filler_cost(place) if filler else self._cost(word, total))
                for after, filler in advance(self.graph, place, word)
            ]
            # "If Sharky bites" has to be heard with its "if", so that the parser can refuse it.
            if place == Place() and word in self.graph.hedges:
                self._onward[place, word].append((place, True, _FILLER_BEFORE))
        return self._onward[place, word]

    def _cost(self, word: str, total: float) -> float:
        return _SURPRISE * max(log(total / self._weights.get(word, total)), 0)

    def _add_row(self, place: Place) -> int:
        row, (words, filler) = len(self._totals), words_at(self.graph, place)
        if row == len(self.costs):
            self.costs = np.concatenate([self.costs, np.full_like(self.costs, CLOSED)])
        filler += self.graph.hedges if place == Place() else ()
        words = [word for word in words if word in self._weights]
        self._totals.append(total := sum(self._weights[word] for word in words) or 1)
        costs = [*(self._cost(word, total) for word in words), *[_filler_cost(place)] * len(filler), 0]
        nodes = [self._nodes[word] for word in (*words, *filler, PAUSE)]
        each = np.minimum(costs, CLOSED - 1).astype(np.uint8).repeat(list(map(len, nodes)))
        np.minimum.at(self.costs[row], np.concatenate(nodes), each)
        return row

    def _forget(self) -> None:
        self.costs = np.full((64, len(self.phone)), CLOSED, np.uint8)
        self._rows: dict[object, int] = {}
        self._totals: list[float] = []
        self._onward: dict[tuple[Place, str], list[tuple[Place, bool, float]]] = {}


def _filler_cost(place: Place) -> float:
    return 0.0 if place.filler else _FILLER_LATER if place.state else _FILLER_BEFORE
