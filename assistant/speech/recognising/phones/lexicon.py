"""The word graph, as paths for the search."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import log

from assistant.language.word_graph import WordGraph
from assistant.speech.recognising.phones.paths import Branch, Move, ways_to_say
from assistant.speech.recognising.readings import Place, advance, is_complete, words_at

# Costs are in nats.
_SURPRISE = 0.65
"""The weight of a word's unlikeliness against the sound."""
_LEVELLING = 0.7
"""The graph's commonness is a guess, so it is flattened by this power."""
_FILLER_BEFORE, _FILLER_LATER = 6.0, 8.0
_THE = 3.0
"""The templates leave it to the filler, though it is in most commands."""
_MOST_TREES, _MOST_MOVES = 700, 10_000


class Lexicon:
    def __init__(self, graph: WordGraph, phones: Mapping[str, int]) -> None:
        self.graph = graph
        self.ways = ways_to_say(graph.words | graph.hedges, phones)
        self._weights = {word: use**_LEVELLING for word, use in graph.commonness.items()}
        self._trees: dict[object, tuple[Branch, float]] = {}
        self.onward = lru_cache(_MOST_MOVES)(self._onward)

    def tidy(self) -> None:
        """Between utterances, keeps what has been worked out within bounds."""
        if len(self._trees) > _MOST_TREES:
            self._trees.clear()

    def tree(self, place: Place) -> Branch:
        return self._tree_and_total(place)[0]

    def is_complete(self, place: Place) -> bool:
        return is_complete(self.graph, place)

    def surprise(self, words: Iterable[str]) -> float | None:
        """What a sentence costs, apart from its sound. None if it is not in the graph."""
        costs = {Place(): 0.0}
        for word in words:
            moves = [(cost + move[2], move[0]) for place, cost in costs.items() for move in self.onward(place, word)]
            costs = {place: cost for cost, place in sorted(moves, reverse=True)}
        return min((cost for place, cost in costs.items() if self.is_complete(place)), default=None)

    def _onward(self, place: Place, word: str) -> list[Move]:
        total = self._tree_and_total(place)[1]
        moves = [
            (after, filler, _filler_cost(place, word) if filler else self._cost(word, total))
            for after, filler in advance(self.graph, place, word)
        ]
        # "If Sharky bites" has to be heard with its "if", so that the parser can refuse it.
        return [*moves, (place, False, _FILLER_BEFORE)] if place == Place() and word in self.graph.hedges else moves

    def _tree_and_total(self, place: Place) -> tuple[Branch, float]:
        key = place.filler[:1] or (self.graph.choice(place.state), not place.state)
        if key not in self._trees:
            words, filler = words_at(self.graph, place)
            words = [word for word in words if word in self._weights]
            filler += self.graph.hedges if place == Place() else ()
            total = sum(self._weights[word] for word in words) or 1
            costs = [
                *((self._cost(word, total), word) for word in words),
                *((_filler_cost(place, w), w) for w in filler),
            ]
            entries = sorted((cost, way, word) for cost, word in costs for way in self.ways[word])
            self._trees[key] = Branch(entries), total
        return self._trees[key]

    def _cost(self, word: str, total: float) -> float:
        return _SURPRISE * max(log(total / self._weights.get(word, total)), 0)


def _filler_cost(place: Place, word: str) -> float:
    return 0.0 if place.filler else _THE if word == "the" else _FILLER_LATER if place.state else _FILLER_BEFORE
