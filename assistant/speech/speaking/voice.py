"""The voice as a device: says each reply in turn, a clause at a time, until it is hushed."""

import contextlib
import queue
import re
import threading
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from assistant.errors import Trouble
from assistant.messages.base import Effect, Input
from assistant.messages.play import Failed, Noticed, Recovered, Remember
from assistant.messages.sound import Chime, HoldSpeech, Hush, Say, Spoke
from assistant.settings import sound
from assistant.speech.audio import VOICE_RATE, Samples
from assistant.speech.card.sound_system import SoundSystem
from assistant.speech.card.speaker import Speaker, WavFile
from assistant.speech.speaking.synthesis import Synthesizer
from assistant.speech.speaking.tones import sound_of

_LAST_WORDS_SECONDS = 20
_LONGEST_HOLD_SECONDS = 25
_MOST_WAITING = 16
_SHORT_ENOUGH_WORDS = 7
_DECIBELS_A_PERCENT = 0.3
_PAUSE_IN_WORDS = {",": 0.4, ":": 0.5, ".": 0.85}
_FIXED_PHRASES = ("I didn't catch that.", "Nothing is waiting.", "Throw nine cubes.", "Tell your spell.", "Miss.")


class Voice:
    def __init__(
        self, output: Speaker | WavFile, settings: sound.Voice, post: Callable[[Input], None], piper: Path | None = None
    ) -> None:
        self._output, self._settings, self._post = output, settings, post
        self._synthesizer = Synthesizer(piper=piper)
        self._system: SoundSystem | None = None
        self._cut, self._may_speak = threading.Event(), threading.Event()
        self._may_speak.set()
        self._replies: queue.SimpleQueue[tuple[Say, sound.Voice, threading.Event] | None] = queue.SimpleQueue()
        self._voiceless = self._told_of_piper = False
        self._thread = threading.Thread(target=self._speak, name="voice", daemon=True)
        self._thread.start()

    def attach(self, system: SoundSystem) -> None:
        """Trouble if there is no speaker yet."""
        assert isinstance(self._output, Speaker)
        self._system = system
        system.keep_open(self._output, self._speaker_changed)

    def carry_out(self, effect: Effect) -> None:
        output = self._output
        match effect:
            case Say():
                self._replies.put((effect, self._settings, self._cut))
            case Remember("voice", key, value):
                changes: dict[str, Any] = {key: value}
                self._settings = replace(self._settings, **changes)
            case Chime(tone) if isinstance(output, Speaker):
                output.play(_at_volume(sound_of(tone), self._settings.volume), self._cut, is_speech=False)
            case Hush() if isinstance(output, Speaker):
                self._cut.set()
                self._cut = threading.Event()
                output.cut()
            case HoldSpeech(True) if isinstance(output, Speaker):
                self._may_speak.clear()
            case HoldSpeech():
                self._may_speak.set()

    def close(self) -> None:
        self._may_speak.set()
        self._replies.put(None)
        try:
            self._thread.join(_LAST_WORDS_SECONDS if self._output.can_be_cut else None)
            self._output.finish()
        finally:
            self._cut.set()
            self._synthesizer.close()
            if self._system and isinstance(self._output, Speaker):
                self._system.release(self._output)

    def _speaker_changed(self, works: bool) -> None:
        lost = Failed("voice", "I've lost the speaker, so check its cable. Replies are text only until it's back.")
        self._post(Recovered("voice", "The speaker is working.") if works else lost)

    def _speak(self) -> None:
        unrendered = list(_FIXED_PHRASES) * self._output.can_be_cut
        while reply := self._replies.get():
            say, settings, cut = reply
            # Replies that have piled up, as from a pasted script, are already on the screen.
            if not (self._output.can_be_cut and self._replies.qsize() > _MOST_WAITING):
                self._say_or_report(say.text, settings, cut)
            self._post(Spoke(say.order))
            while unrendered and self._replies.empty() and not self._is_unplugged():
                with contextlib.suppress(Trouble):
                    self._synthesizer.render(unrendered.pop(), settings.rate, settings.voice)

    def _say_or_report(self, text: str, settings: sound.Voice, cut: threading.Event) -> None:
        if self._is_unplugged():
            return
        self._may_speak.wait(_LONGEST_HOLD_SECONDS)
        try:
            say(text, settings, self._synthesizer, self._output, cut)
        except Trouble as trouble:
            if not self._voiceless:
                self._post(Failed("voice", str(trouble)))
            self._voiceless = True
            return
        if self._voiceless and not cut.is_set():
            self._voiceless = False
            self._post(Recovered("voice", "My voice is back."))
        if self._synthesizer.piper_failed and not self._told_of_piper:
            self._told_of_piper = True
            self._post(Noticed("The natural voice failed, so I'm using the standard one. Fetch its file again."))

    def _is_unplugged(self) -> bool:
        return isinstance(self._output, Speaker) and self._output.stream is None


def say(
    text: str, settings: sound.Voice, synthesizer: Synthesizer, output: Speaker | WavFile, cut: threading.Event
) -> None:
    """Each clause renders while the one before it plays."""
    pause = 0.0
    for clause in clauses(text):
        if cut.is_set():
            return
        speech = _at_volume(synthesizer.render(clause, settings.rate, settings.voice), settings.volume)
        output.play(np.pad(speech, (round(pause * VOICE_RATE), 0)), cut)
        pause = _PAUSE_IN_WORDS.get(clause[-1], _PAUSE_IN_WORDS["."]) * 60 / settings.rate
    output.wait()


def say_once(text: str, settings: sound.Voice) -> None:
    """Speaks outside play, and returns when it has."""
    speaker, system = Speaker(settings.speaker), SoundSystem()
    with contextlib.closing(Synthesizer()) as synthesizer:
        try:
            system.keep_open(speaker, lambda _: None)
            say(text, settings, synthesizer, speaker, threading.Event())
            speaker.finish()
        finally:
            system.release(speaker)


def clauses(text: str) -> list[str]:
    """Sentences, with a long first one split again so that the first sound comes sooner."""
    first, *rest = re.split(r"(?<=[.?!])\s+", text.strip())
    opening = re.split(r"(?<=[,:])\s+", first, maxsplit=1) if len(first.split()) > _SHORT_ENOUGH_WORDS else [first]
    return [clause for clause in (*opening, *rest) if clause]


def _at_volume(samples: Samples, percent: int) -> Samples:
    """In decibels, so that each step sounds as big as the last."""
    scaled: Samples = (samples * 10 ** ((percent - 100) * _DECIBELS_A_PERCENT / 20)).astype(np.int16)
    return scaled
