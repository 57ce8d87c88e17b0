"""The built-in recogniser. It decodes as the sound arrives, so little is left to do at the end."""

from functools import lru_cache

import numpy as np

from assistant.language.vocabulary import Vocabulary
from assistant.language.word_graph import word_graph
from assistant.messages.sound import Heard
from assistant.speech.audio import LISTENING_RATE, Samples
from assistant.speech.name_check import NameCheck
from assistant.speech.pronunciation import pronounce
from assistant.speech.readings import progress_of
from assistant.speech.recognizer import LONGEST_SECONDS, Progress
from assistant.speech.sphinx.acoustics import acoustics
from assistant.speech.sphinx.features import Features
from assistant.speech.sphinx.lexicon import Lexicon
from assistant.speech.sphinx.search import Search
from assistant.speech.sphinx.verdict import REFUSED, verdict

_STEP = LISTENING_RATE // 5
"""Sound is taken in steps of this size however it arrives, so that a recording is heard as a microphone is."""
_MOST_SPOKEN_FRAMES = 2500
_NEARLY_THE_BEST = 20.0


class SphinxRecognizer:
    name = "pocketsphinx"
    _waiting: Samples
    _samples: int

    def __init__(self) -> None:
        acoustics()
        self._names = NameCheck("check that espeak-ng is installed, or use another name")
        self._prepared = lru_cache(4)(_prepare)
        self._reset(None)

    def prepare(self, vocabulary: Vocabulary) -> list[str]:
        return self._names.news(vocabulary, self._prepared(vocabulary)[1])

    def begin(self, vocabulary: Vocabulary) -> None:
        self._reset((vocabulary, self._prepared(vocabulary)[0]))

    def feed(self, samples: Samples) -> None:
        self._waiting = np.concatenate([self._waiting, samples])
        while len(self._waiting) >= _STEP and self._listening:
            self._decode(_STEP, everything=False)
        if not self._listening:
            self._waiting = self._waiting[:0]

    def progress(self) -> Progress:
        self._decode(len(self._waiting), everything=True)
        if not (self._listening and self._search):
            return Progress.UNFINISHED
        endings = self._search.endings()
        best = next(
            (each for each in endings if each.complete and each.score > endings[0].score - _NEARLY_THE_BEST), None
        )
        words = [step.word for step in best.step.trail() if step.word] if best else []
        return progress_of(words, self._listening[1].graph)

    def finish(self) -> Heard:
        self._decode(len(self._waiting), everything=True, last=True)
        search, listening = self._search, self._listening
        self._reset(None)
        return verdict(search, listening[0]) if search and listening else REFUSED

    def _reset(self, listening: tuple[Vocabulary, Lexicon] | None) -> None:
        self._listening, self._features, self._samples = listening, Features(), 0
        self._waiting = np.zeros(0, np.int16)
        self._search: Search | None = None

    def _decode(self, count: int, *, everything: bool, last: bool = False) -> None:
        self._features.add(self._waiting[:count], last=last)
        self._waiting, self._samples = self._waiting[count:], self._samples + count
        if self._listening and (stretch := self._features.take(everything=everything)):
            if stretch.afresh or not self._search:
                self._search = Search(self._listening[1])
            self._search.advance(stretch.vectors, stretch.nearness)
        spoken = len(self._search.nearness) if self._search else 0
        if self._samples > LONGEST_SECONDS * LISTENING_RATE or spoken > _MOST_SPOKEN_FRAMES:
            self._reset(None)


def _prepare(vocabulary: Vocabulary) -> tuple[Lexicon, frozenset[str]]:
    graph = word_graph(vocabulary)
    unsayable = frozenset(word for word, ways in pronounce(graph.words).items() if not ways)
    return Lexicon(word_graph(vocabulary, unsayable) if unsayable else graph), unsayable
