"""Two ears on one utterance: the first offers sentences, and the second, where it can matter, rates them and adds more.

`python -m benchmarks.hearing.fit` sets the weights.
"""

import math
from collections.abc import Iterable
from functools import cache, partial
from itertools import accumulate
from typing import NamedTuple

from assistant.language.grammar import said_as
from assistant.language.parser import parse
from assistant.language.vocabulary import Vocabulary
from assistant.messages.sound import Heard, Hypothesis
from assistant.speech.audio import LISTENING_RATE, Samples
from assistant.speech.recognising.first_ear import Candidate, FirstEar, Progress, names_in_play
from assistant.speech.recognising.moonshine import Listening, Moonshine
from assistant.speech.recognising.pronunciation import pronounce

LONGEST_SECONDS = 60
TOO_LONG = f"That was too long for me, so keep it under {LONGEST_SECONDS} seconds."
_SECOND_EAR_SECONDS = (0.2, 25)
_SAME_SOUND = LISTENING_RATE // 5
"""If the speaker's part has grown by less than this, it is only that more of the pause after it has come."""
_OUT_OF_REACH = 16.0
_NEGLIGIBLE = 0.005
_FOR_A_LONE_WORD = 0.6
"""Its odds count for less, since both ears often mishear it alike, and it is quick to say again."""
_USUAL_MISFIT = 4.0
"""Stands in for Vosk's, which can't tell."""


class Effort(NamedTuple):
    """Unless the first ear is `beyond_doubt` of a sentence that fits, it searches again and the second is asked."""

    beyond_doubt: float
    worst_misfit: float
    breadth: int
    most_rated: int


FULL, LIGHT = Effort(0.96, 4, 400, 14), Effort(0.9, 8, 120, 5)


class Opinions(NamedTuple):
    """`first` is the first ear's odds. `behind` is what the second ear charges, over the cost of its own words."""

    constant: float
    first: float
    behind_the_firsts_best: float
    root_of_misfit: float
    """Where the second ear agrees, a poor fit is only noise, for which the first ear has overcharged."""
    behind: float
    root_of_behind: float
    behind_plain_words: float
    """To be behind counts for more when the second ear is sure of its own words."""
    own_cost: float
    log_of_own_cost: float
    root_of_ending: float
    root_of_missing_letters: float
    """These two are signs that the sentence is only a part of what was said."""
    names: float
    free: float
    free_own_cost: float
    free_first: float
    free_root_of_misfit: float
    mended_words: float


WEIGHTS = (
    6.14, 0.38, -0.39, 0.95, -0.16, -0.78, -0.15, 0.23, -3.95, -1.65, -0.33, 2.6, -2.44, -0.47, -0.32, -1.04, 1.96,
)  # fmt: skip


class _SecondHearing(NamedTuple):
    samples: int
    listening: Listening
    transcript: str
    alike: list[Candidate]


class Recognizer:
    """Not thread-safe. One utterance is `begin`, any number of `feed`s at 16 kHz, then `finish`."""

    def __init__(self, first: FirstEar, second: Moonshine | None = None, effort: Effort = FULL) -> None:
        self.first, self.second, self.name = first, second, first.name
        self.prepare, self.pause = first.prepare, first.pause
        self.effort = effort

    def hear(self, vocabulary: Vocabulary, samples: Samples) -> Heard:
        """A whole utterance at once."""
        self.begin(vocabulary)
        self.feed(samples)
        return self.finish()

    def begin(self, vocabulary: Vocabulary) -> None:
        """Drops any utterance in progress."""
        self.first.begin(vocabulary)
        self._vocabulary, self._samples = vocabulary, 0
        self._listened: _SecondHearing | None = None
        self._meaning = cache(partial(parse, vocabulary=vocabulary))

    def feed(self, samples: Samples) -> None:
        self._samples += len(samples)
        if not self._too_long:
            self.first.feed(samples)

    def progress(self) -> Progress:
        return Progress.UNFINISHED if self._too_long else self.first.progress()

    def work_ahead(self) -> None:
        """In a pause that is probably the last. The second ear's work is kept unless the speaker goes on."""
        if self.second:
            self._heard()

    def finish(self) -> Heard:
        heard, self._listened = self._heard(), None  # its work holds tens of megabytes
        return heard

    def _heard(self) -> Heard:
        if self._too_long:
            return Heard("", 0.0, advice=TOO_LONG)
        rated = [Candidate(text, _weighed(opinions), bool(opinions.free)) for text, opinions in self.opinions()]
        if rated and len(max(rated, key=lambda each: each.odds).text.split()) == 1:
            rated = [each._replace(odds=each.odds * _FOR_A_LONE_WORD) for each in rated]
        hypotheses = ranked(_without_homophones(rated) or self.first.candidates())
        return Heard(*hypotheses[0], rivals=tuple(hypotheses[1:])) if hypotheses else Heard("", 0.0)

    def opinions(self) -> list[tuple[str, Opinions]]:
        """None where the second ear is not asked. While the box speaks, "stop" must be heard quickly."""
        if self._is_settled():
            return []
        self.first.look_harder(self.effort.breadth)
        if self._vocabulary.answers_only or not (second := self._listen()):
            return []
        candidates = _within_reach([*self.first.candidates(), *second.alike])[: self.effort.most_rated]
        sentences = [second.transcript.rstrip(".?!,"), *(self._written(each.text) for each in candidates)]
        own, *costs = second.listening.costs(sentences)
        return [
            (each.text, self._opinions_of(each, candidates[0], second, cost, max(own, 0)))
            for each, cost in zip(candidates, costs, strict=True)
        ]

    @property
    def _too_long(self) -> bool:
        return self._samples > LONGEST_SECONDS * LISTENING_RATE

    def _is_settled(self) -> bool:
        """Those that mean the same add up, since "bite" against "bites" is no doubt.

        A lone word has no others to bear it out, and the first ear may be certain that "five" is "four".
        """
        best = max(candidates := self.first.candidates(), key=lambda each: each.odds, default=None)
        if not (best and best.misfit <= self.effort.worst_misfit and (meaning := self._meaning(best.text))):
            return False
        if " " not in best.text and not self._vocabulary.answers_only:
            return False
        alike = (each.confidence for each in ranked(candidates) if self._meaning(each.text) == meaning)
        return any(together > self.effort.beyond_doubt for together in accumulate(alike))

    def _listen(self) -> _SecondHearing | None:
        shortest, longest = _SECOND_EAR_SECONDS
        if not (self.second and shortest < len(sound := self.first.speakers_part()) / LISTENING_RATE < longest):
            return None
        if not self._listened or abs(len(sound) - self._listened.samples) > _SAME_SOUND:
            transcript = (listening := self.second.listen(sound)).transcript()
            self._listened = _SecondHearing(len(sound), listening, transcript, self.first.like(transcript))
        return self._listened

    def _opinions_of(
        self, candidate: Candidate, best: Candidate, second: _SecondHearing, cost: float, own_cost: float
    ) -> Opinions:
        words, said, free = said_as(candidate.text), said_as(second.transcript), candidate.free
        # Its own words cost no more for being written with other capitals, or without digits.
        behind = 0 if words == said else max(cost - own_cost, 0)
        misfit = _USUAL_MISFIT if math.isinf(candidate.misfit) else candidate.misfit
        ending = second.listening.cost_of_ending(self._written(candidate.text))
        return Opinions(
            1,
            *(candidate.odds, best.odds - candidate.odds, misfit**0.5),
            *(behind, behind**0.5, behind / (1 + own_cost)),
            *(own_cost, math.log1p(own_cost)),
            *(ending**0.5, max(sum(map(len, said)) - sum(map(len, words)), 0) ** 0.5),
            names_in_play(words, self._vocabulary),
            *(free, free * own_cost, free * candidate.odds, free * misfit**0.5, candidate.mended_words),
        )

    def _written(self, text: str) -> str:
        """As the second ear would write it, with capitals for the cast."""
        names = {word for name, _ in self._vocabulary.entries("who") for word in said_as(name)} - {"the"}
        words = [word.capitalize() if word.split("'")[0] in {*names, "i"} else word for word in said_as(text)]
        return " ".join([words[0].capitalize(), *words[1:]])


def ranked(candidates: list[Candidate]) -> list[Hypothesis]:
    """The chances fall short of one by the chance that it was something else."""
    best = max([0, *(candidate.odds for candidate in candidates)])
    weights = [math.exp(candidate.odds - best) for candidate in candidates]
    total = sum(weights) + math.exp(-best)
    hypotheses = (Hypothesis(each.text, weight / total) for each, weight in zip(candidates, weights, strict=True))
    return sorted((each for each in hypotheses if each.confidence > _NEGLIGIBLE), key=lambda each: -each.confidence)


def _weighed(opinions: Opinions) -> float:
    return sum(weight * amount for weight, amount in zip(WEIGHTS, opinions, strict=True))


def _without_homophones(candidates: list[Candidate]) -> list[Candidate]:
    """No spoken question could tell "heal Pearl two" from "too", so the likeliest command takes the others' share."""
    kept: dict[object, Candidate] = {}
    for each in sorted(candidates, key=lambda each: -each.odds):
        ways = pronounce(words := said_as(each.text))
        if likelier := kept.get(sound := tuple(next(iter(ways[word]), word) for word in words)):
            kept[sound] = likelier._replace(odds=likelier.odds + math.log1p(math.exp(each.odds - likelier.odds)))
        else:
            kept[each.text if each.free else sound] = each
    return list(kept.values())


def _within_reach(candidates: Iterable[Candidate]) -> list[Candidate]:
    best = sorted(candidates, key=lambda each: -each.odds)
    distinct = list({each.text: each for each in reversed(best)}.values())
    distinct.sort(key=lambda each: -each.odds)
    return [each for each in distinct if each.odds > best[0].odds - _OUT_OF_REACH]
