"""Listening as a device: a live microphone, or recordings in its place."""

import queue
import threading
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import numpy as np

from assistant.errors import Trouble
from assistant.language.vocabulary import Vocabulary
from assistant.language.word_graph import word_graph
from assistant.messages.base import Effect, Input
from assistant.messages.play import Failed, Unreadable
from assistant.messages.sound import BeginUtterance, EndUtterance, Heard, Listen
from assistant.speech.audio import LISTENING_RATE, Samples, load_sound
from assistant.speech.microphone import Microphone
from assistant.speech.recognizer import Recognizer

_SPEECH_LEVEL = 300
_PAUSE_SECONDS = 0.8
_LONGEST_SECONDS = 15


def hear_recording(recognizer: Recognizer, vocabulary: Vocabulary, path: Path) -> Heard:
    samples = load_sound(path)
    recognizer.begin(word_graph(vocabulary))
    recognizer.feed(samples)
    return recognizer.finish()


class Recordings:
    def __init__(self, recognizer: Recognizer) -> None:
        self._recognizer = recognizer
        self._vocabulary: Vocabulary | None = None

    def play(self, paths: Iterable[Path]) -> Iterator[Input]:
        for path in paths:
            assert self._vocabulary
            try:
                yield hear_recording(self._recognizer, self._vocabulary, path)
            except Trouble as trouble:
                yield Unreadable(str(path), str(trouble))

    def carry_out(self, effect: Effect) -> None:
        if isinstance(effect, Listen):
            self._vocabulary = effect.vocabulary

    def close(self) -> None:
        pass


class Ears:
    def __init__(self, microphone: Microphone, recognizer: Recognizer, post: Callable[[Input], None]) -> None:
        self._microphone, self._recognizer, self._post = microphone, recognizer, post
        self._orders: queue.SimpleQueue[Effect] = queue.SimpleQueue()
        self._vocabulary: Vocabulary | None = None
        self._utterance: BeginUtterance | None = None
        self._seconds = self._last_speech = 0.0
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._listen, name="ears", daemon=True)
        self._thread.start()

    def carry_out(self, effect: Effect) -> None:
        if isinstance(effect, Listen | BeginUtterance | EndUtterance):
            self._orders.put(effect)

    def close(self) -> None:
        self._closing.set()
        self._thread.join(3)
        self._microphone.close()

    def _listen(self) -> None:
        while not self._closing.is_set():
            block = self._microphone.read(timeout=2)
            if block is None:
                self._post(Failed("microphone", "I've lost the microphone, so check its cable and restart me."))
                return
            while not self._orders.empty():
                self._obey(self._orders.get())
            if self._utterance and len(block):
                self._take(block, self._utterance.held)

    def _obey(self, order: Effect) -> None:
        if isinstance(order, Listen):
            self._vocabulary = order.vocabulary
        elif isinstance(order, BeginUtterance) and self._vocabulary:
            self._recognizer.begin(word_graph(self._vocabulary))
            self._utterance, self._seconds, self._last_speech = order, 0.0, 0.0
        elif self._utterance:
            self._finish()

    def _take(self, block: Samples, held: bool) -> None:
        self._recognizer.feed(block)
        self._seconds += len(block) / LISTENING_RATE
        if np.std(block) > _SPEECH_LEVEL:
            self._last_speech = self._seconds
        paused = self._last_speech and self._seconds - self._last_speech > _PAUSE_SECONDS
        if self._seconds > _LONGEST_SECONDS or (paused and not held):
            self._finish()

    def _finish(self) -> None:
        held = self._utterance and self._utterance.held
        self._utterance, heard = None, self._recognizer.finish()
        if self._last_speech:
            self._post(heard)
        elif not held:
            self._post(Heard("", 0.0))
