"""The main recogniser: Vosk, given phrases that cover every pair of words in the graph.

Vosk keeps only the pairs, so it can return what the graph doesn't hold; the parser refuses that.
"""

import json
from pathlib import Path
from typing import Any

import vosk

from assistant.errors import Trouble
from assistant.language.vocabulary import Vocabulary
from assistant.language.word_graph import WordGraph, word_graph
from assistant.messages.sound import Heard
from assistant.speech.audio import LISTENING_RATE, Samples
from assistant.speech.recognizer import Progress, progress_of


class VoskRecognizer:
    name = "vosk"

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        try:
            self._model = vosk.Model(str(folder))
        except Exception:  # Vosk raises nothing more specific
            raise Trouble(f"The Vosk model in {folder} won't load, so delete it and fetch it again.") from None
        self._unknown = [word for word in ("[unk]", "<unk>", "<UNK>") if self._knows(word)][:1]
        self._graph: WordGraph | None = None
        self._recognizer: Any = None
        self._words: list[dict[str, Any]] = []

    def prepare(self, vocabulary: Vocabulary) -> list[str]:
        self.begin(vocabulary)
        return []

    def begin(self, vocabulary: Vocabulary | WordGraph) -> None:
        graph = vocabulary if isinstance(vocabulary, WordGraph) else word_graph(vocabulary)
        self._words = []
        if graph is not self._graph:
            phrases = covering_phrases(graph, set(filter(self._knows, graph.words)))
            self._graph, self._recognizer = graph, None
            if phrases:  # an empty list would crash Vosk, and so can changing a live recogniser's grammar
                grammar = json.dumps(phrases + self._unknown, ensure_ascii=False)
                self._recognizer = vosk.KaldiRecognizer(self._model, LISTENING_RATE, grammar)
                self._recognizer.SetWords(True)
        elif self._recognizer:
            self._recognizer.FinalResult()

    def feed(self, samples: Samples) -> None:
        if self._recognizer and self._recognizer.AcceptWaveform(samples.tobytes()):
            self._words += json.loads(self._recognizer.Result()).get("result", [])

    def progress(self) -> Progress:
        words = (
            [word["word"] for word in self._words] + json.loads(self._recognizer.PartialResult())["partial"].split()
            if self._recognizer
            else []
        )
        return progress_of(words, self._graph) if self._graph else Progress.UNFINISHED

    def finish(self) -> Heard:
        if self._recognizer:
            self._words += json.loads(self._recognizer.FinalResult()).get("result", [])
        words, self._words = self._words, []
        return Heard(" ".join(word["word"] for word in words), min((word["conf"] for word in words), default=0.0))

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)


def covering_phrases(graph: WordGraph, known: set[str]) -> list[str]:
    """Whole sentences of known words that between them hold every adjacent pair, opening and ending."""
    arcs = [{word: to for word, to in words.items() if word in known} for words in graph.arcs]
    entering: list[dict[str, int]] = [{} for _ in arcs]
    lead_in: dict[int, tuple[str, ...]] = {0: ()}
    reached = [0]
    for state in reached:
        for word, to in arcs[state].items():
            entering[to].setdefault(word, state)
            if to not in lead_in:
                lead_in[to] = (*lead_in[state], word)
                reached.append(to)
    lead_out: dict[int, tuple[str, ...]] = dict.fromkeys(graph.finals, ())
    size = 0
    while size != (size := len(lead_out)):
        for state in reversed(reached):
            if state not in lead_out and (arc := next((a for a in arcs[state].items() if a[1] in lead_out), None)):
                lead_out[state] = (arc[0], *lead_out[arc[1]])
    phrases, covered = [], set[tuple[str, str]]()
    for state in (state for state in reached if state in lead_out):
        heads = [(*lead_in[before], word) for word, before in entering[state].items()] if state else [()]
        tails = [(word, *lead_out[to]) for word, to in arcs[state].items() if to in lead_out]
        for head in heads:
            for tail in tails + [()] * (state in graph.finals):
                if (head[-1] if head else "", tail[0] if tail else "") not in covered:
                    covered.update(zip(("", *head, *tail), (*head, *tail, ""), strict=True))
                    phrases.append(" ".join(head + tail))
    return phrases
