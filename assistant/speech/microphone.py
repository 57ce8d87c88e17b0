"""The microphone, as blocks of 16 kHz mono whatever the device offers."""

import contextlib
import queue
from typing import Any

import numpy as np
import soxr
from numpy.typing import NDArray

from assistant.errors import Trouble
from assistant.speech.audio import LISTENING_RATE, Samples, to_samples

_BLOCK_SECONDS = 0.03
_BACKLOG_SECONDS = 10


class Microphone:
    def __init__(self, name: str) -> None:
        self._blocks: queue.Queue[NDArray[np.float32]] = queue.Queue(int(_BACKLOG_SECONDS / _BLOCK_SECONDS))
        try:
            import sounddevice

            device = sounddevice.query_devices(name or None, "input")
            rate = device["default_samplerate"]
            self._stream = sounddevice.InputStream(
                rate, int(rate * _BLOCK_SECONDS), name or None, min(2, device["max_input_channels"]),
                "float32", callback=self._take,
            )  # fmt: skip
            self._stream.start()
        except Exception as error:  # PortAudio's own errors, or its library missing
            raise Trouble("No microphone: plug one in, or check its name in the settings file.") from error
        self._resampler = soxr.ResampleStream(rate, LISTENING_RATE, 1)

    def read(self, timeout: float) -> Samples | None:
        """None when the device has gone quiet, which is all that unplugging looks like."""
        try:
            return to_samples(self._resampler.resample_chunk(self._blocks.get(timeout=timeout)))
        except queue.Empty:
            return None

    def close(self) -> None:
        self._stream.close()

    def _take(self, block: NDArray[np.float32], *_: Any) -> None:
        with contextlib.suppress(queue.Full):
            self._blocks.put_nowait(block.mean(axis=1))
