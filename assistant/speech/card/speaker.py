"""Where the voice goes: one open stream, or a WAV file."""

import contextlib
import threading
import time
import wave
from collections import deque
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
import soxr
from numpy.typing import NDArray

from assistant.errors import Trouble
from assistant.speech.audio import LISTENING_RATE, VOICE_RATE, Samples
from assistant.speech.blocks import Played
from assistant.speech.card.sound_system import Port

_BLOCK_SECONDS, _LATENCY_SECONDS = 0.02, 0.04
_DRAIN_SECONDS = 0.15
REST_AFTER_SECONDS = 15.0
_WAKING_BLOCKS = 5


class Speaker(Port):
    """Between replies the stream plays silence, so that no first word is lost. In a long silence it rests."""

    direction = "output"
    can_be_cut = True

    def __init__(self, name: str, played: Played | None = None) -> None:
        super().__init__(name)
        self._played = played
        self._rate = VOICE_RATE
        self._sounds: deque[tuple[Samples, Samples]] = deque()
        self._lock, self._idle = threading.Lock(), threading.Event()
        self._idle.set()
        self._switch, self._resting, self._last_sound = threading.Lock(), False, time.monotonic()

    @property
    def works(self) -> bool:
        with self._switch:
            return self._resting or super().works

    @property
    def wants_another(self) -> bool:
        """At rest it would not notice that it had been unplugged."""
        return self._resting

    def tend(self, *, while_speaking: bool) -> None:
        with self._switch:
            if while_speaking:
                self._last_sound = time.monotonic()
            elif (
                self.stream is not None
                and not self._resting
                and time.monotonic() > self._last_sound + REST_AFTER_SECONDS
            ):
                self._resting = True
                self.stream.abort(ignore_errors=True)

    def make_stream(self, sounddevice: ModuleType, index: int, rate: int, channels: int) -> Any:
        self._rate = rate
        return sounddevice.OutputStream(
            samplerate=rate,
            blocksize=round(rate * _BLOCK_SECONDS),
            device=index,
            channels=channels,
            dtype="int16",
            latency=_LATENCY_SECONDS,
            callback=self._fill,
        )

    def play(self, samples: Samples, cut: threading.Event, *, is_speech: bool = True) -> None:
        """Returns at once. The sound follows whatever is playing. The echo canceller is told only of speech."""
        sound = self._in_blocks(samples, self._rate)
        reference = self._in_blocks(samples * is_speech, LISTENING_RATE)
        if self._wake() and is_speech:  # an amplifier that is waking up swallows its first moment
            sound, reference = (np.pad(each, ((_WAKING_BLOCKS, 0), (0, 0))) for each in (sound, reference))
        with self._lock:
            if self.stream is not None and not cut.is_set():
                self._sounds += zip(sound, reference, strict=False)
                self._idle.clear()
                self.busy = True

    def wait(self) -> None:
        self._idle.wait()

    def cut(self) -> None:
        with self._lock:
            self._sounds.clear()
            self._idle.set()
            self.busy = False

    def shut(self) -> None:
        with self._switch:
            self._resting = False
            super().shut()
        self.cut()

    def finish(self) -> None:
        """Lets the sound card play what it has been given."""
        time.sleep(_DRAIN_SECONDS * (self.stream is not None))

    def _wake(self) -> bool:
        """Whether it had been resting. One that won't start is found out by its keeper, like any that stops."""
        with self._switch:
            was_resting, self._resting, self._last_sound = self._resting, False, time.monotonic()
            if was_resting:
                self.last_call = self._last_sound
                with contextlib.suppress(Exception):  # PortAudio's own
                    self.stream.start()
            return was_resting

    @staticmethod
    def _in_blocks(samples: Samples, rate: int) -> NDArray[np.int16]:
        sound, size = soxr.resample(samples, VOICE_RATE, rate), round(rate * _BLOCK_SECONDS)
        return np.pad(sound, (0, -len(sound) % size)).reshape(-1, size)

    def _fill(self, block: NDArray[np.int16], *_: Any) -> None:
        self.last_call = time.monotonic()
        with self._lock:
            sound, reference = self._sounds.popleft() if self._sounds else (None, _SILENCE)
            if sound is None and self.busy:
                self._idle.set()
                self.busy = False
        block[:] = sound[:, None] if sound is not None and len(sound) == len(block) else 0
        if self._played:
            self._played.put(reference)


_SILENCE = np.zeros(round(LISTENING_RATE * _BLOCK_SECONDS), np.int16)


class WavFile:
    can_be_cut = False

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._raw = path.open("wb")
        except OSError as error:
            raise self._trouble(error) from error
        self._file = wave.Wave_write(self._raw)
        self._file.setparams((1, 2, VOICE_RATE, 0, "NONE", ""))

    def play(self, samples: Samples, cut: threading.Event) -> None:
        try:
            self._file.writeframes(samples.tobytes())
        except OSError as error:
            raise self._trouble(error) from error

    def wait(self) -> None:
        """Keeps one reply apart from the next."""
        self.play(np.zeros(VOICE_RATE // 3, np.int16), threading.Event())

    def finish(self) -> None:
        with contextlib.suppress(OSError), self._raw:
            self._file.close()

    def _trouble(self, error: OSError) -> Trouble:
        return Trouble(f"I can't write {self._path} ({error.strerror}), so name another file.")
