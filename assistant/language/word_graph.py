"""Every sentence of a vocabulary as one small graph of words, for the recognisers."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from assistant.language.grammar import said_as
from assistant.language.nodes import FreeText, InOrder, Means, Name, Node, Number, OneOf, Repeated, Words
from assistant.language.vocabulary import Vocabulary

_MAX_SPOKEN_NUMBERS = 1000


@dataclass(frozen=True)
class WordGraph:
    """A deterministic automaton that starts at state 0. `arcs[state]` maps a word to the next state."""

    arcs: tuple[dict[str, int], ...]
    finals: frozenset[int]

    @property
    def words(self) -> set[str]:
        return {word for arcs in self.arcs for word in arcs}

    def accepts(self, words: list[str]) -> bool:
        state = 0
        for word in words:
            if word not in self.arcs[state]:
                return False
            state = self.arcs[state][word]
        return state in self.finals


@lru_cache(maxsize=16)
def word_graph(vocabulary: Vocabulary) -> WordGraph:
    builder = _Builder(vocabulary)
    starts = [builder.before(template.node, _END) for template in vocabulary.templates]
    return _merge_equal_states(builder.determinize(frozenset().union(*starts)))


_States = frozenset[int]
_END: _States = frozenset({0})


class _Builder:
    """Builds backwards from the end of each sentence, so that sentences share their common endings."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._arcs: list[tuple[str, _States]] = [("", frozenset())]
        self._states: dict[tuple[str, _States], int] = {}
        self._built: dict[tuple[Node, _States], _States] = {}
        self._loops: dict[int, _States] = {}

    def before(self, node: Node, after: _States) -> _States:
        """The states from which `node` leads to `after`; none if it can't be spoken."""
        if after and (node, after) not in self._built:
            self._built[node, after] = self._build(node, after)
        return self._built.get((node, after), frozenset())

    def _build(self, node: Node, after: _States) -> _States:
        match node:
            case Words():
                return self._chain(node.said, after)
            case Means():
                return self.before(node.node, after)
            case InOrder():
                for part in reversed(node.parts):
                    after = self.before(part, after)
                return after
            case OneOf():
                return frozenset().union(*(self.before(option, after) for option in node.options))
            case Repeated():
                again = len(self._arcs)
                self._arcs.append(("", frozenset()))
                first = self.before(node.node, after | {again})
                self._loops[again] = first | self._chain(("and",), first) if first else first
                return first
            case Number():
                phrases = [str(value) for value in node.values[:_MAX_SPOKEN_NUMBERS]]
            case Name() | FreeText():
                phrases = [text for text, _ in self._vocabulary.entries(node.list_name)]
        return frozenset().union(*(self._chain(said_as(text), after) for text in phrases))

    def _chain(self, words: tuple[str, ...], after: _States) -> _States:
        for word in reversed(words):
            if (word, after) not in self._states:
                self._states[word, after] = len(self._arcs)
                self._arcs.append((word, after))
            after = frozenset({self._states[word, after]})
        return after

    def determinize(self, start: _States) -> WordGraph:
        numbers, pending = {start: 0}, [start]
        arcs: list[dict[str, int]] = []
        for states in pending:
            targets: defaultdict[str, set[int]] = defaultdict(set)
            for state in states.union(*(self._loops[loop] for loop in self._loops.keys() & states)):
                word, after = self._arcs[state]
                if word:
                    targets[word] |= after
            arcs.append({})
            for word in sorted(targets):
                target = frozenset(targets[word])
                if target not in numbers:
                    numbers[target] = len(numbers)
                    pending.append(target)
                arcs[-1][word] = numbers[target]
        return WordGraph(tuple(arcs), frozenset(number for states, number in numbers.items() if 0 in states))


def _merge_equal_states(graph: WordGraph) -> WordGraph:
    groups = [int(state in graph.finals) for state in range(len(graph.arcs))]
    while True:
        kinds: dict[object, int] = {}
        refined = [
            kinds.setdefault((groups[state], tuple(arcs), tuple(groups[to] for to in arcs.values())), len(kinds))
            for state, arcs in enumerate(graph.arcs)
        ]
        settled, groups = len(kinds) == len(set(groups)), refined
        if settled:
            break
    merged = {groups[state]: {word: groups[to] for word, to in arcs.items()} for state, arcs in enumerate(graph.arcs)}
    return WordGraph(tuple(merged.values()), frozenset(groups[state] for state in graph.finals))
