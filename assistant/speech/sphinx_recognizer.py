"""The built-in recogniser: PocketSphinx, searching the word graph."""

import pocketsphinx

from assistant.language.vocabulary import Vocabulary
from assistant.language.word_graph import WordGraph, word_graph
from assistant.messages.sound import Heard
from assistant.speech.audio import LISTENING_RATE, Samples
from assistant.speech.pronunciation import pronounce
from assistant.speech.recognizer import Progress, progress_of


class SphinxRecognizer:
    name = "pocketsphinx"

    def __init__(self) -> None:
        self._decoder = pocketsphinx.Decoder(
            lm=None, samprate=LISTENING_RATE, bestpath=False, beam=1e-80, wbeam=1e-60, pbeam=1e-80,
            remove_noise=True, loglevel="FATAL",
        )  # fmt: skip
        self._graph: WordGraph | None = None
        self._sound = bytearray()

    def prepare(self, vocabulary: Vocabulary) -> list[str]:
        self.begin(vocabulary)
        return []

    def begin(self, vocabulary: Vocabulary | WordGraph) -> None:
        graph = vocabulary if isinstance(vocabulary, WordGraph) else word_graph(vocabulary)
        self._sound.clear()
        if graph is self._graph:
            return
        decoder, end = self._decoder, len(graph.arcs)
        unknown = sorted(word for word in graph.words if not decoder.lookup_word(word))
        for word, phones in pronounce(unknown).items() if unknown else ():
            if phones:
                decoder.add_word(word, phones, False)
        sayable = {word for word in graph.words if decoder.lookup_word(word)}
        arcs: list[tuple[int, int, float] | tuple[int, int, float, str]] = [
            (state, target, 1.0, word)
            for state, words in enumerate(graph.arcs)
            for word, target in words.items()
            if word in sayable
        ]
        arcs += [(state, end, 1.0) for state in graph.finals]
        decoder.add_fsg("commands", decoder.create_fsg("commands", 0, end, arcs))
        decoder.activate_search("commands")
        self._graph = graph

    def feed(self, samples: Samples) -> None:
        self._sound += samples.tobytes()

    def progress(self) -> Progress:
        words = self.finish().text.split()
        return progress_of(words, self._graph) if self._graph else Progress.UNFINISHED

    def finish(self) -> Heard:
        if not self._sound:
            return Heard("", 0.0)
        self._decoder.start_utt()
        self._decoder.process_raw(bytes(self._sound), full_utt=True)
        self._decoder.end_utt()
        hypothesis = self._decoder.hyp()
        return Heard(hypothesis.hypstr) if hypothesis else Heard("", 0.0)
