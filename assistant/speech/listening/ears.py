"""Listening as a device: a live microphone, or recordings in its place."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from assistant.errors import Trouble
from assistant.language.vocabulary import Vocabulary
from assistant.messages.base import Effect, Input
from assistant.messages.play import Failed, Noticed, Recovered, Remember, Unreadable
from assistant.messages.sound import (
    BeginUtterance,
    Chime,
    EndUtterance,
    Heard,
    HoldSpeech,
    Lapsed,
    Listen,
    Overhear,
    Woke,
)
from assistant.speech.audio import LISTENING_RATE, Samples, load_sound
from assistant.speech.blocks import FRAME, FRAME_SECONDS, Played, blocks_of
from assistant.speech.card.microphone import Microphone
from assistant.speech.card.sound_system import SoundSystem
from assistant.speech.levels import peak_of
from assistant.speech.listening.listening_worker import Setup
from assistant.speech.listening.supervisor import Supervisor

if TYPE_CHECKING:
    from assistant.speech.recognising.recognizer import Recognizer

_LEVELS_KEPT = round(5 / FRAME_SECONDS)


class Ears:
    """The listening process starts with the first microphone, so a box that has none never loads a recogniser."""

    def __init__(self, name: str, setup: Setup, played: Played, post: Callable[[Input], None]) -> None:
        self._setup, self._played, self._post = setup, played, post
        self._microphone = Microphone(name, self._take, lambda words: post(Noticed(words)))
        self._system: SoundSystem | None = None
        self._listen: Listen | None = None
        self._rest: Samples = np.zeros(0, np.int16)
        self._after_gap = False
        self._peaks = deque([0.0], _LEVELS_KEPT)
        self.supervisor: Supervisor | None = None

    def level(self, seconds: float) -> float | None:
        peaks = list(self._peaks.copy())[-round(seconds / FRAME_SECONDS) :]
        return None if self._microphone.stream is None else max(peaks)

    def attach(self, system: SoundSystem) -> None:
        """Trouble if there is no microphone yet."""
        self._system = system
        system.keep_open(self._microphone, self._microphone_changed)
        self.supervisor = Supervisor(self._setup, self._post)

    def carry_out(self, effect: Effect) -> None:
        if isinstance(effect, Listen):
            self._listen = effect
        if isinstance(effect, HoldSpeech):
            self._microphone.busy = effect.held
        if self.supervisor and isinstance(effect, Remember) and effect.key == "recognizer":
            self.supervisor.change_recognizer(str(effect.value))
        if self.supervisor and isinstance(effect, Listen | BeginUtterance | EndUtterance | Overhear | Chime):
            self.supervisor.send_order(effect)

    def close(self) -> None:
        if self._system:
            self._system.release(self._microphone)
        if self.supervisor:
            self.supervisor.close()

    def _take(self, samples: Samples, after_gap: bool) -> None:
        self._peaks.append(peak_of(samples))
        self._after_gap |= after_gap
        heard = np.concatenate([self._rest, samples])
        whole = len(heard) - len(heard) % FRAME
        self._rest = heard[whole:]
        for block in blocks_of(heard[:whole], self._played.take(whole)):
            if self.supervisor:
                self.supervisor.send_sound(replace(block, after_gap=True) if self._after_gap else block)
            self._after_gap = False

    def _microphone_changed(self, works: bool) -> None:
        if not works:
            self._post(Failed("microphone", "I've lost the microphone, so check its cable. Type or use the buttons."))
        elif self.supervisor:
            self._post(Recovered("microphone", "The microphone is working."))
        else:
            self.supervisor = Supervisor(self._setup, self._post)
            threading.Thread(target=self._announce, args=(self.supervisor,), name="ears", daemon=True).start()

    def _announce(self, supervisor: Supervisor) -> None:
        try:
            notice = supervisor.wait_until_loaded()
        except Trouble as trouble:
            self._post(Failed("microphone", str(trouble)))
            return
        if self._listen:
            supervisor.send_order(self._listen)
        self._post(Recovered("microphone", f"The microphone is working. {notice}".strip()))


class Recordings:
    def __init__(self, recognizer: "Recognizer") -> None:
        self._recognizer = recognizer
        self._vocabulary: Vocabulary | None = None

    def play(self, paths: Iterable[Path]) -> Iterator[Input]:
        for path in paths:
            assert self._vocabulary
            yield from map(Noticed, self._recognizer.prepare(self._vocabulary))
            try:
                yield self._recognizer.hear(self._vocabulary, load_sound(path))
            except Trouble as trouble:
                yield Unreadable(str(path), str(trouble))

    def carry_out(self, effect: Effect) -> list[Input]:
        if isinstance(effect, Listen):
            self._vocabulary = effect.vocabulary
        return [Lapsed()] if isinstance(effect, BeginUtterance) else []

    def close(self) -> None:
        pass


def hear_after_wake(recognizer: "Recognizer", vocabulary: Vocabulary, samples: Samples, wake_word: str) -> Heard | None:
    """What a box that was idle in a quiet room makes of the sound. None if it does not wake."""
    from assistant.speech.listening.listener import Listener

    listener = Listener(recognizer, wake_word)
    listener.obey(Listen(vocabulary))
    quiet = np.random.default_rng(0).normal(0, 3, 2 * LISTENING_RATE).astype(np.int16)
    news = [each for block in blocks_of(np.concatenate([quiet, samples, quiet])) for each in listener.hear(block)]
    if Woke() not in news:
        return None
    return next((each for each in news if isinstance(each, Heard) and each.text), Heard("", 0.0))
