"""The main recogniser: Vosk, given phrases that cover the pairs of words in the graph, and decoys.

Vosk keeps only the pairs, so it can return what the graph doesn't hold. That is refused here.
"""

import json
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

import vosk

from assistant.errors import Trouble
from assistant.language.vocabulary import Vocabulary
from assistant.language.word_graph import WordGraph, word_graph
from assistant.messages.sound import Heard
from assistant.speech.audio import LISTENING_RATE, Samples
from assistant.speech.recognising.decoys import decoys
from assistant.speech.recognising.likeness import sound_alikes
from assistant.speech.recognising.name_check import NameCheck
from assistant.speech.recognising.readings import progress_of
from assistant.speech.recognising.recognizer import LONGEST_SECONDS, Progress
from assistant.speech.recognising.vosk_phrases import Phrase, covering_phrases

_KEPT_GRAMMARS = 4
_PHRASES_PER_DECOY = 3
_MOST_READINGS = 32
_SLIGHT_WORDS = frozenset({"a", "an", "the"})


class VoskRecognizer:
    name = "vosk"

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        try:
            self._model = vosk.Model(str(folder))
        except Exception:  # Vosk raises nothing more specific
            raise Trouble(f"The Vosk model in {folder} won't load, so delete it and fetch it again.") from None
        self._decoys = list(filter(self._knows, ("[unk]", "<unk>", "<UNK>", *decoys())))
        self._spellings: dict[str, Phrase] = {}
        self._names = NameCheck("say it another way or type it")
        self._grammar = lru_cache(_KEPT_GRAMMARS)(self._make_grammar)
        self._graph: WordGraph | None = None
        self._decoder: Any = None
        self._words: list[dict[str, Any]] = []
        self._samples = 0

    def prepare(self, vocabulary: Vocabulary) -> list[str]:
        return self._names.news(vocabulary, self._grammar(vocabulary)[2])

    def begin(self, vocabulary: Vocabulary) -> None:
        self._flush()
        self._graph, self._decoder, _ = self._grammar(vocabulary)

    def feed(self, samples: Samples) -> None:
        self._samples += len(samples)
        if self._decoder and len(samples) and not self._too_long and self._decoder.AcceptWaveform(samples.tobytes()):
            self._words += json.loads(self._decoder.Result()).get("result", [])

    def progress(self) -> Progress:
        partial = json.loads(self._decoder.PartialResult()).get("partial", "") if self._decoder else ""
        return self._reading((*(word["word"] for word in self._words), *partial.split()))[1]

    def finish(self) -> Heard:
        too_long, words = self._too_long, self._flush()
        reading, progress = self._reading(tuple(word["word"] for word in words))
        if too_long or progress is Progress.UNFINISHED:
            return Heard("", 0.0)
        # Cubed, so that a word with a rival one time in five is already a doubt.
        surest = min((word["conf"] for word in words if word["word"] not in _SLIGHT_WORDS), default=0.0)
        return Heard(" ".join(reading), surest**3)

    @property
    def _too_long(self) -> bool:
        return self._samples > LONGEST_SECONDS * LISTENING_RATE

    def _flush(self) -> list[dict[str, Any]]:
        """Only FinalResult empties Vosk: after Reset, the last word comes back in the next utterance."""
        words = self._words
        if self._decoder and self._samples:
            words += json.loads(self._decoder.FinalResult()).get("result", [])
        self._words, self._samples = [], 0
        return words

    def _reading(self, heard: Phrase) -> tuple[Phrase, Progress]:
        for reading in islice(self._respelled(heard), _MOST_READINGS):
            if self._graph and (progress := progress_of(reading, self._graph)) is not Progress.UNFINISHED:
                return reading, progress
        return (), Progress.UNFINISHED

    def _respelled(self, heard: Phrase) -> Iterator[Phrase]:
        """The words as heard, then with the real words put back for their sound-alikes."""
        if not heard:
            yield ()
            return
        yield from ((heard[0], *rest) for rest in self._respelled(heard[1:]))
        for word, spelling in self._spellings.items():
            if spelling and heard[: len(spelling)] == spelling:
                yield from ((word, *rest) for rest in self._respelled(heard[len(spelling) :]))

    def _make_grammar(self, vocabulary: Vocabulary) -> tuple[WordGraph, Any, frozenset[str]]:
        """A new Vosk recogniser each time: changing a live one's grammar can end the process, as can an empty list."""
        graph = word_graph(vocabulary)
        unknown = {word for word in graph.words if not self._knows(word)}
        if new := unknown - self._spellings.keys():
            self._spellings |= dict.fromkeys(new, ()) | sound_alikes(new, self._knows)
        if unsayable := frozenset(word for word in unknown if not self._spellings[word]):
            graph = word_graph(vocabulary, unsayable)
        if not (phrases := covering_phrases(graph)):
            return graph, None, unsayable
        phrases += sorted(graph.filler)
        texts = [" ".join(part for word in phrase for part in self._spellings.get(word, [word])) for phrase in phrases]
        # Repeating a phrase is the only way to weight it.
        texts *= max(1, _PHRASES_PER_DECOY * len(self._decoys) // len(texts))
        decoder = vosk.KaldiRecognizer(
            self._model, LISTENING_RATE, json.dumps(texts + self._decoys, ensure_ascii=False)
        )
        decoder.SetWords(True)
        return graph, decoder, unsayable

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)
