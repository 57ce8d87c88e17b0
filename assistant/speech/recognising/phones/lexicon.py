"""At each place in the word graph, the words that may come next, as a tree of phones with the cost of each."""

from collections import defaultdict
from functools import cached_property, lru_cache
from math import log

from assistant.language.word_graph import WordGraph
from assistant.speech.recognising.pronunciation import PHONES, pronounce
from assistant.speech.recognising.readings import Place, advance, words_at

# Costs are in nats.
_SURPRISE = 0.65
"""The weight of a word's unlikeliness against the sound."""
_LEVELLING = 0.7
"""The graph's commonness is a guess, so it is flattened by this power."""
_FILLER_BEFORE, _FILLER_LATER = 6.0, 8.0
_MOST_TREES, _MOST_MOVES = 1500, 10_000

_Entry = tuple[float, bytes, str]
"""A word's cost, one way to say it, and the word."""


class Branch:
    """The words that begin with the same `depth` phones, cheapest first. It is divided only if the search gets here."""

    def __init__(self, entries: list[_Entry], depth: int = 0) -> None:
        self._entries, self._depth = entries, depth
        self.cost = entries[0][0] if depth else 0.0
        self.words = list(dict.fromkeys(word for _, phones, word in entries if len(phones) == depth))

    @cached_property
    def children(self) -> list[tuple[int, float, "Branch"]]:
        """Each phone that can come next, what it adds to the cost, and where it leads."""
        groups: defaultdict[int, list[_Entry]] = defaultdict(list)
        for entry in self._entries:
            if len(entry[1]) > self._depth:
                groups[entry[1][self._depth]].append(entry)
        return [(phone, each[0][0] - self.cost, Branch(each, self._depth + 1)) for phone, each in groups.items()]


class Lexicon:
    def __init__(self, graph: WordGraph) -> None:
        self.graph = graph
        ways = pronounce(graph.words | graph.hedges)
        self._ways = {word: [bytes(map(PHONES.index, way)) for way in each] for word, each in ways.items()}
        self._weights = {word: use**_LEVELLING for word, use in graph.commonness.items()}
        self._trees: dict[object, tuple[Branch, float]] = {}
        self.onward = lru_cache(_MOST_MOVES)(self._onward)

    def tidy(self) -> None:
        """Between utterances, keeps what has been worked out within bounds."""
        if len(self._trees) > _MOST_TREES:
            self._trees.clear()

    def tree(self, place: Place) -> Branch:
        return self._tree_and_total(place)[0]

    def _onward(self, place: Place, word: str) -> list[tuple[Place, bool, float]]:
        """Where a word leads, whether as filler, and at what cost."""
        total = self._tree_and_total(place)[1]
        moves = [
            (after, filler, _filler_cost(place) if filler else self._cost(word, total))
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
            costs = [*((self._cost(word, total), word) for word in words), *((_filler_cost(place), w) for w in filler)]
            entries = sorted((cost, way, word) for cost, word in costs for way in self._ways[word])
            self._trees[key] = Branch(entries), total
        return self._trees[key]

    def _cost(self, word: str, total: float) -> float:
        return _SURPRISE * max(log(total / self._weights.get(word, total)), 0)


def _filler_cost(place: Place) -> float:
    return 0.0 if place.filler else _FILLER_LATER if place.state else _FILLER_BEFORE
