"""The built-in recogniser. It decodes a few seconds at a time, and in pauses, so little is left to do at the end."""

from collections.abc import Iterable
from functools import lru_cache

from assistant.language.vocabulary import Vocabulary
from assistant.language.word_graph import word_graph
from assistant.messages.sound import Heard
from assistant.speech.audio import LISTENING_RATE, Samples
from assistant.speech.recognising.name_check import NameCheck
from assistant.speech.recognising.phones.lexicon import Lexicon
from assistant.speech.recognising.phones.network import network
from assistant.speech.recognising.phones.search import Search
from assistant.speech.recognising.phones.verdict import REFUSED, best_sentence, verdict
from assistant.speech.recognising.phones.windows import Stretch, Windows
from assistant.speech.recognising.pronunciation import pronounce
from assistant.speech.recognising.readings import progress_of
from assistant.speech.recognising.recognizer import LONGEST_SECONDS, Progress


class BuiltInRecognizer:
    name = "pocketsphinx"
    """As settings and scripts know it. Its dictionary is PocketSphinx's."""

    def __init__(self) -> None:
        network()
        self._names = NameCheck("check that espeak-ng is installed, or use another name")
        self._prepared = lru_cache(4)(_prepare)
        self._decoding: _Decoding | None = None

    def prepare(self, vocabulary: Vocabulary) -> list[str]:
        return self._names.news(vocabulary, self._prepared(vocabulary)[1])

    def begin(self, vocabulary: Vocabulary) -> None:
        self._decoding = _Decoding(vocabulary, self._prepared(vocabulary)[0])

    def feed(self, samples: Samples) -> None:
        if self._decoding and self._decoding.samples + len(samples) > LONGEST_SECONDS * LISTENING_RATE:
            self._decoding = None
        if self._decoding:
            self._decoding.add(samples)

    def progress(self) -> Progress:
        if not (self._decoding and (best := best_sentence(search := self._decoding.so_far()))):
            return Progress.UNFINISHED
        return progress_of([step.word for step in best.step.trail()], search.lexicon.graph)

    def finish(self) -> Heard:
        decoding, self._decoding = self._decoding, None
        return verdict(decoding.so_far(), decoding.vocabulary) if decoding else REFUSED


class _Decoding:
    """One utterance."""

    def __init__(self, vocabulary: Vocabulary, lexicon: Lexicon) -> None:
        lexicon.tidy()
        self.vocabulary, self.samples, self._windows = vocabulary, 0, Windows()
        self._start = self._settled = self._whole = Search.start(lexicon)

    def add(self, samples: Samples) -> None:
        self.samples += len(samples)
        self._windows.add(samples)
        self._settled = self._after(self._windows.settle())

    def so_far(self) -> Search:
        if self._windows.has_news():
            *settled, rest = self._windows.rest()
            self._settled = self._after(settled)
            self._whole = self._after([rest])
        return self._whole

    def _after(self, stretches: Iterable[Stretch]) -> Search:
        search = self._settled
        for stretch in stretches:
            search = (self._start if stretch.afresh else search).after(stretch.chances)
        return search


def _prepare(vocabulary: Vocabulary) -> tuple[Lexicon, frozenset[str]]:
    graph = word_graph(vocabulary)
    unsayable = frozenset(word for word, ways in pronounce(graph.words).items() if not ways)
    return Lexicon(word_graph(vocabulary, unsayable) if unsayable else graph), unsayable
