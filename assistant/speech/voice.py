"""The voice as a device: says each reply in turn, until it is hushed."""

import queue
import threading
from collections.abc import Callable

import numpy as np

from assistant.errors import Trouble
from assistant.messages.base import Effect, Input
from assistant.messages.play import Failed
from assistant.messages.sound import Hush, Say, Spoke
from assistant.settings import sound
from assistant.speech.speaker import Speaker, WavFile
from assistant.speech.synthesis import Synthesizer

_LAST_WORDS_SECONDS = 20


class Voice:
    def __init__(self, output: Speaker | WavFile, settings: sound.Voice, post: Callable[[Input], None]) -> None:
        self._output, self._settings, self._post = output, settings, post
        self._synthesizer = Synthesizer()
        self._cut = threading.Event()
        self._replies: queue.SimpleQueue[tuple[Say, threading.Event] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._speak, name="voice", daemon=True)
        self._thread.start()

    def carry_out(self, effect: Effect) -> None:
        if isinstance(effect, Say) and self._thread.is_alive():
            self._replies.put((effect, self._cut))
        elif isinstance(effect, Hush) and self._output.can_be_cut:
            self._cut.set()
            self._cut = threading.Event()

    def close(self) -> None:
        self._replies.put(None)
        self._thread.join(_LAST_WORDS_SECONDS if self._output.can_be_cut else None)
        self._cut.set()
        self._synthesizer.close()
        self._output.close()

    def _speak(self) -> None:
        while reply := self._replies.get():
            say, cut = reply
            try:
                if not cut.is_set():
                    samples = self._synthesizer.render(say.text, self._settings.rate)
                    self._output.play((samples * (self._settings.volume / 100)).astype(np.int16), cut)
            except Trouble as trouble:
                self._post(Failed("voice", str(trouble)))
                return
            finally:
                self._post(Spoke(say.order))
