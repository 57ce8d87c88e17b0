"""Where the voice goes: one open stream, or a WAV file."""

import threading
import wave
from pathlib import Path
from typing import Any

import numpy as np
import soxr
from numpy.typing import NDArray

from assistant.errors import Trouble
from assistant.speech.audio import VOICE_RATE, Samples


class Speaker:
    """The stream plays silence when idle, so that no first word is lost and a cut takes effect at once."""

    can_be_cut = True

    def __init__(self, name: str) -> None:
        self._sound: NDArray[np.float32] = np.zeros(0, np.float32)
        self._lock, self._done = threading.Lock(), threading.Event()
        try:
            import sounddevice

            device = sounddevice.query_devices(name or None, "output")
            self._stream = sounddevice.OutputStream(
                device["default_samplerate"], 0, name or None, min(2, device["max_output_channels"]),
                "float32", 0.04, callback=self._fill,
            )  # fmt: skip
            self._stream.start()
        except Exception as error:  # PortAudio's own errors, or its library missing
            raise Trouble("No speaker: plug one in, or check its name in the settings file.") from error

    def play(self, samples: Samples, cut: threading.Event) -> None:
        """Returns when the sound has ended or been cut."""
        sound = soxr.resample(samples.astype(np.float32) / 32768, VOICE_RATE, self._stream.samplerate)
        with self._lock:
            self._sound = sound
            self._done.clear()
        while not self._done.wait(0.01) and not cut.is_set():
            if not self._stream.active:
                raise Trouble("I've lost the speaker, so check its cable and restart me.")
        with self._lock:
            self._sound = sound[:0]

    def close(self) -> None:
        self._stream.stop()
        self._stream.close()

    def _fill(self, block: NDArray[np.float32], frames: int, *_: Any) -> None:
        with self._lock:
            now, self._sound = self._sound[:frames], self._sound[frames:]
            if not len(now):
                self._done.set()
        block[: len(now)], block[len(now) :] = now[:, None], 0


class WavFile:
    can_be_cut = False

    def __init__(self, path: Path) -> None:
        try:
            self._raw = path.open("wb")
        except OSError as error:
            raise Trouble(f"I can't write {path} ({error.strerror}), so name another file.") from error
        self._file = wave.Wave_write(self._raw)
        self._file.setparams((1, 2, VOICE_RATE, 0, "NONE", ""))

    def play(self, samples: Samples, cut: threading.Event) -> None:
        self._file.writeframes(samples.tobytes())

    def close(self) -> None:
        self._file.close()
        self._raw.close()
