"""The built-in first ear. It decodes a few seconds at a time, and in pauses, so little is left to do at the end."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache

from assistant.language.grammar import said_as
from assistant.language.vocabulary import Vocabulary
from assistant.language.word_graph import word_graph
from assistant.speech.audio import Samples
from assistant.speech.recognising.first_ear import Candidate, Progress, names_in_play
from assistant.speech.recognising.name_check import NameCheck
from assistant.speech.recognising.phones.lexicon import Lexicon
from assistant.speech.recognising.phones.network import Network
from assistant.speech.recognising.phones.odds import Evidence, evidence_for, odds_of
from assistant.speech.recognising.phones.respelling import OwnWords, Respelling
from assistant.speech.recognising.phones.search import Search, Token
from assistant.speech.recognising.phones.spectrum import Frames
from assistant.speech.recognising.phones.windows import Windows
from assistant.speech.recognising.pronunciation import pronounce
from assistant.speech.recognising.readings import progress_of

_MOST_SENTENCES, _MOST_RESPELLINGS = 10, 3
_A_GLANCE = 50
"""The breadth of a first search, which is enough for plain speech."""
_OWN_WORDS = 200
"""How many of the templates' commonest long words may be put into a transcript, beside the names."""
# In nats.
_PLAINLY_BEHIND = 6.0
_NO_TEMPLATE_FITS, _DOUBTFUL = -3.0, 1.0


class PhoneEar:
    name = "pocketsphinx"
    """As settings and scripts know it."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._names = NameCheck("check that espeak-ng is installed, or use another name")
        self._prepared = lru_cache(4)(lambda vocabulary: _Words(vocabulary, network.phones))

    def prepare(self, vocabulary: Vocabulary) -> list[str]:
        return self._names.news(vocabulary, self._prepared(vocabulary).unsayable)

    def begin(self, vocabulary: Vocabulary) -> None:
        self._words, self._windows = self._prepared(vocabulary), Windows(self._network)
        self._words.lexicon.tidy()
        self._settled = self._whole = Search.start(self._words.lexicon)
        self._starts = self._searched = self._breadth = 0

    def feed(self, samples: Samples) -> None:
        self._windows.add(samples)
        self._search_what_is_settled()

    def pause(self, samples: Samples) -> None:
        """Left out, or the talk in it would be made into words."""

    def progress(self) -> Progress:
        search = self._so_far()
        if not search.tokens:
            return Progress.OUTSIDE_THE_TEMPLATES
        best, sentence = search.tokens[0], next(iter(search.sentences()), None)
        if odds_of(self._evidence(best, best.surprise)) < _NO_TEMPLATE_FITS:
            return Progress.OUTSIDE_THE_TEMPLATES
        if not sentence or sentence.cost > best.cost + _PLAINLY_BEHIND:
            return Progress.UNFINISHED
        if odds_of(self._evidence(sentence, sentence.surprise)) < _DOUBTFUL:  # perhaps the start of something else
            return Progress.OUTSIDE_THE_TEMPLATES
        return progress_of(sentence.words, self._words.lexicon.graph)

    def candidates(self) -> list[Candidate]:
        return [Candidate(text, odds_of(evidence), misfit=evidence.misfit) for text, evidence in self.evidence()]

    def look_harder(self, breadth: int) -> None:
        self._so_far(breadth)

    def evidence(self) -> list[tuple[str, Evidence]]:
        sentences = self._so_far().sentences()[:_MOST_SENTENCES]
        return [(" ".join(each.words), self._evidence(each, each.surprise)) for each in sentences]

    def speakers_part(self) -> Frames:
        self._so_far()
        return self._windows.speakers_part()

    def like(self, transcript: str) -> list[Candidate]:
        """A free sentence that sounds just like one of the templates' is only a misspelling of it."""
        commands = {_sound_of(each) for each in self._so_far().sentences()[:_MOST_SENTENCES]}
        found = [*self._respelt(transcript, faithful=True), *self._respelt(transcript, faithful=False)]
        commands |= {sound for each, sound in found if not each.free}
        return [each for each, sound in found if not (each.free and sound in commands)]

    def _respelt(self, transcript: str, *, faithful: bool) -> Iterator[tuple[Candidate, tuple[float, int]]]:
        paths = Respelling(transcript, self._words.own, self._network.phones, faithful=faithful)
        sentences = Search.start(paths).after(self._windows.chances).sentences()
        for each in (sentences if faithful else _unlike(sentences))[:_MOST_RESPELLINGS]:
            if (surprise := self._words.lexicon.surprise(each.words)) is None:
                text = paths.written(each.words, (step.place for step in each.step.trail()))
                mended = self._strange_words(said_as(transcript)) - self._strange_words(each.words)
                odds = odds_of(self._evidence(each, each.surprise))
                yield Candidate(text, odds, free=True, misfit=each.misfit, mended_words=mended), _sound_of(each)
            else:
                odds = odds_of(self._evidence(each, surprise))
                yield Candidate(" ".join(each.words), odds, misfit=each.misfit), _sound_of(each)

    def _strange_words(self, words: Iterable[str]) -> int:
        return len({*words} - self._words.lexicon.graph.words)

    def _evidence(self, sentence: Token, surprise: float) -> Evidence:
        names = names_in_play(sentence.words, self._words.vocabulary)
        return evidence_for(sentence, surprise, self._windows.murk, names)

    def _so_far(self, breadth: int = _A_GLANCE) -> Search:
        if self._windows.catch_up() or breadth > self._breadth:
            self._search_what_is_settled()
            self._whole, self._breadth = self._settled.after(self._windows.chances[self._searched :], breadth), breadth
        return self._whole

    def _search_what_is_settled(self) -> None:
        windows = self._windows
        if windows.starts != self._starts:
            self._settled, self._starts, self._searched = Search.start(self._words.lexicon), windows.starts, 0
        if windows.settled > self._searched:
            self._settled = self._settled.after(windows.chances[self._searched : windows.settled])
            self._searched = windows.settled


class _Words:
    """What is worked out once for a vocabulary."""

    def __init__(self, vocabulary: Vocabulary, phones: Mapping[str, int]) -> None:
        graph, self.vocabulary = word_graph(vocabulary), vocabulary
        self.unsayable = frozenset(word for word, ways in pronounce(graph.words).items() if not ways)
        self.lexicon = Lexicon(word_graph(vocabulary, self.unsayable) if self.unsayable else graph, phones)

    @cached_property
    def own(self) -> OwnWords:
        entries = (entry for name in self.vocabulary.grammar.key_lists for entry in self.vocabulary.entries(name))
        commonness = self.lexicon.graph.commonness
        long_words = sorted((word for word in commonness if len(word) > 4), key=commonness.__getitem__)
        return OwnWords(
            self.lexicon, {word for text, _ in entries for word in said_as(text)}.union(long_words[-_OWN_WORDS:])
        )


def _unlike(sentences: list[Token]) -> list[Token]:
    """The best spelling of each sound."""
    best: dict[tuple[float, int], Token] = {}
    for each in sentences:
        best.setdefault(_sound_of(each), each)
    return list(best.values())


def _sound_of(sentence: Token) -> tuple[float, int]:
    """The same phones always fit the same."""
    return round(sentence.misfit, 3), sentence.phones
