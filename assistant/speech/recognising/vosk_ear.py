"""Vosk as the first ear, given phrases that cover the pairs of words in the graph, and decoys.

Vosk keeps only the pairs, so it can return what the graph doesn't hold. That is no candidate.
"""

import json
import math
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import vosk
from numpy.typing import NDArray

from assistant.errors import Trouble
from assistant.language.vocabulary import Vocabulary
from assistant.language.word_graph import WordGraph, word_graph
from assistant.speech.audio import LISTENING_RATE, Samples
from assistant.speech.recognising.decoys import decoys
from assistant.speech.recognising.first_ear import Candidate, FirstEar, Progress
from assistant.speech.recognising.name_check import NameCheck
from assistant.speech.recognising.readings import progress_of
from assistant.speech.recognising.vosk_phrases import Phrase, covering_phrases
from assistant.speech.recognising.vosk_spelling import Spelling

_KEPT_GRAMMARS = 4
_PHRASES_PER_DECOY = 3
_SLIGHT_WORDS = frozenset({"a", "an", "the"})
_MOST_CONFIDENCE = 0.94
"""Vosk is quite sure of sentences that it makes from hiss."""


class _Grammar(NamedTuple):
    graph: WordGraph
    spelling: Spelling
    decoder: Any


class VoskEar:
    """Vosk can't find the speaker or rate a sentence that it is handed, so `phones` does those for the second ear."""

    name = "vosk"

    def __init__(self, folder: Path, phones: FirstEar) -> None:
        vosk.SetLogLevel(-2)
        try:
            self._model = vosk.Model(str(folder))
        except Exception:  # Vosk raises nothing more specific
            raise Trouble(f"The Vosk model in {folder} won't load, so delete it and fetch it again.") from None
        self._phones, self.like = phones, phones.like
        self._decoys = list(filter(self._knows, ("[unk]", "<unk>", "<UNK>", *decoys())))
        self._names = NameCheck("say it another way or type it")
        self._grammars = lru_cache(_KEPT_GRAMMARS)(self._make_grammar)
        self._grammar: _Grammar | None = None
        self._words: list[dict[str, Any]] = []
        self._holds_sound = False

    def prepare(self, vocabulary: Vocabulary) -> list[str]:
        return self._names.news(vocabulary, self._grammars(vocabulary).spelling.unsayable)

    def begin(self, vocabulary: Vocabulary) -> None:
        self._flush()
        self._vocabulary, self._grammar, self._words = vocabulary, self._grammars(vocabulary), []
        self._sound: list[Samples] = []
        self._passed_on = 0

    def feed(self, samples: Samples) -> None:
        self._sound.append(samples)
        self._decode(samples)

    def pause(self, samples: Samples) -> None:
        """Vosk names a word only some time after it, so it is given silence."""
        self._decode(np.zeros_like(samples))

    def progress(self) -> Progress:
        assert self._grammar
        graph, _, decoder = self._grammar
        partial = json.loads(decoder.PartialResult()).get("partial", "") if self._holds_sound else ""
        found = {progress_of(reading, graph) for reading in self._readings(*partial.split())}
        return min(found, key=lambda progress: progress.value, default=Progress.UNFINISHED)

    def candidates(self) -> list[Candidate]:
        self._flush()
        surest = min((word["conf"] for word in self._words if word["word"] not in _SLIGHT_WORDS), default=0.0)
        confidence = min(max(surest, 0.01), _MOST_CONFIDENCE)
        return [Candidate(" ".join(each), math.log(confidence / (1 - confidence))) for each in self._readings()]

    def look_harder(self, breadth: int) -> None:
        """Vosk gives one answer."""

    def speakers_part(self) -> NDArray[np.float32]:
        if not self._passed_on:
            self._phones.begin(self._vocabulary)
        for samples in self._sound[self._passed_on :]:
            self._phones.feed(samples)
        self._passed_on = len(self._sound)
        return self._phones.speakers_part()

    def _decode(self, samples: Samples) -> None:
        if self._grammar and (decoder := self._grammar.decoder) and len(samples):
            self._holds_sound = True
            if decoder.AcceptWaveform(samples.tobytes()):
                self._words += json.loads(decoder.Result()).get("result", [])

    def _flush(self) -> None:
        """Only FinalResult empties Vosk: after Reset, the last word comes back in the next utterance."""
        if self._grammar and self._holds_sound:
            self._words += json.loads(self._grammar.decoder.FinalResult()).get("result", [])
        self._holds_sound = False

    def _readings(self, *more: str) -> list[Phrase]:
        assert self._grammar
        return self._grammar.spelling.readings((*(word["word"] for word in self._words), *more), self._grammar.graph)

    def _make_grammar(self, vocabulary: Vocabulary) -> _Grammar:
        """A new Vosk recogniser each time: changing a live one's grammar can end the process, as can an empty list."""
        graph = word_graph(vocabulary)
        spelling = Spelling(graph.words.union(self._decoys), self._knows)
        graph = word_graph(vocabulary, spelling.unsayable) if spelling.unsayable else graph
        if not (phrases := covering_phrases(graph)):
            return _Grammar(graph, spelling, None)
        texts = list(map(spelling.of, [*phrases, *sorted(graph.filler)]))
        # Repeating a phrase is the only way to weight it.
        texts *= max(1, _PHRASES_PER_DECOY * len(self._decoys) // len(texts))
        texts += [spelling.of((decoy,)) for decoy in self._decoys]
        decoder = vosk.KaldiRecognizer(self._model, LISTENING_RATE, json.dumps(texts, ensure_ascii=False))
        decoder.SetWords(True)
        return _Grammar(graph, spelling, decoder)

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)
