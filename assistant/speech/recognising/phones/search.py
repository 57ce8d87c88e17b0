"""A beam search for the sentences that best fit the network's phones.

Scores are costs in nats. Sentences that differ in more than filler are kept apart, so that rivals can be compared.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from assistant.speech.recognising.phones.paths import Branch, Paths
from assistant.speech.recognising.phones.spectrum import Frames
from assistant.speech.recognising.readings import Place

USUAL_BREADTH = 120
_BEAM, _TOKENS_A_LOWERING = 14.0, 16
_WORST_FRAME = 9.0
"""The most that one frame can count against a phone, so that one odd sound can't sink a sentence."""
_FOR_A_PHONE = 2.2
"""Taken off for each new phone, because the network drops those that it is unsure of. One held on earns nothing."""
_HOPELESS = 150.0
_COST = itemgetter(0)


class Step(NamedTuple):
    """A word of a sentence. `misfit` and `phones` are totals up to the start of its last phone."""

    previous: "Step | None"
    word: str
    place: Place
    filler: bool
    misfit: float
    phones: int

    def trail(self) -> list["Step"]:
        steps, step = [], self
        while step.previous:
            steps.append(step)
            step = step.previous
        return steps[::-1]


class Token(NamedTuple):
    """Part of a sentence. `misfit` is how far its phones lie behind the best run of any phones at all."""

    cost: float
    misfit: float
    phones: int
    phone: int
    step: Step
    said: tuple[str, ...]
    place: Place
    branch: Branch | None
    """None between words."""

    @property
    def words(self) -> list[str]:
        return [step.word for step in self.step.trail()]

    @property
    def surprise(self) -> float:
        """The words' own part of the cost."""
        return self.cost - self.misfit + _FOR_A_PHONE * self.phones


@dataclass(frozen=True)
class Search:
    """`tokens` are best first. Going on makes a new search, so one can be tried on sound that may yet change."""

    paths: Paths
    tokens: list[Token]

    @classmethod
    def start(cls, paths: Paths) -> "Search":
        return cls(paths, [Token(0, 0, 0, 0, Step(None, "", Place(), True, 0, 0), (), Place(), None)])

    def after(self, chances: Frames, breadth: int = USUAL_BREADTH) -> "Search":
        """Follows at most `breadth` tokens."""
        tokens = self.tokens
        for costs in _telling_frames(chances):
            if not tokens or tokens[0].cost > _HOPELESS:
                return Search(self.paths, [])
            tokens = self._next(tokens, costs, breadth)
        return Search(self.paths, tokens)

    def sentences(self) -> list[Token]:
        return [token for token in self.tokens if token.branch is None and self.paths.is_complete(token.place)]

    def _next(self, tokens: list[Token], costs: list[float], breadth: int) -> list[Token]:
        """Staying comes first, and ending a word last: each step lowers the bar for the dearer one after it."""
        found: dict[object, Token] = {}

        def keep(token: Token) -> None:
            if (key := token[5:]) not in found or token.cost < found[key].cost:
                found[key] = token

        def lowered(bar: float) -> float:
            best = sorted(map(_COST, found.values()))
            return min(bar, best[0] + _BEAM, *best[breadth:][:1])

        for token in tokens:
            stay = min(costs[0], costs[token.phone])
            keep(Token(token.cost + stay, token.misfit + stay, *token[2:]) if stay else token)
        bar, ending = lowered(max(each.cost for each in found.values()) if len(found) == breadth else inf), []
        cheapest = min(costs[1:]) - _FOR_A_PHONE
        for number, (cost, misfit, phones, last, step, said, place, branch) in enumerate(tokens):
            if cost + cheapest >= bar:
                break
            for phone, added, child in (branch or self.paths.tree(place)).children:
                if (total := cost + added + costs[phone] - _FOR_A_PHONE * (phone != last)) < bar:
                    moved = Token(
                        total, misfit + costs[phone], phones + (phone != last), phone, step, said, place, child
                    )
                    if child.goes_on:
                        keep(moved)
                    if child.words:
                        ending.append((moved, child))
            if number % _TOKENS_A_LOWERING == 0:
                bar = lowered(bar)
        bar = lowered(bar)
        for token, branch in ending:
            for ended in self._word_ends(token, branch, bar) if token.cost < bar else ():
                keep(ended)
        best = sorted(found.values(), key=_COST)[:breadth]
        return [token for token in best if token.cost < best[0].cost + _BEAM]

    def _word_ends(self, token: Token, branch: Branch, bar: float) -> Iterator[Token]:
        for word in branch.words:
            for place, filler, cost in self.paths.onward(token.place, word):
                if (total := token.cost - branch.cost + cost) < bar:
                    step = Step(token.step, word, place, filler, token.misfit, token.phones)
                    yield Token(total, *token[1:4], step, token.said if filler else (*token.said, word), place, None)


def _telling_frames(chances: Frames) -> list[list[float]]:
    """Each phone's cost. Of a run of frames that plainly hold no phone, only the first two are kept."""
    if not len(chances):
        return []
    costs = np.minimum(chances.max(axis=1, keepdims=True) - chances, _WORST_FRAME)
    holds_one = costs[:, 1:].min(axis=1) < _WORST_FRAME - 2
    telling: list[list[float]] = costs[np.convolve(holds_one, [1, 1, 1])[: len(costs)] > 0].tolist()
    return telling
