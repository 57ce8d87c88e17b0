"""The microphone, as 16 kHz mono whatever the device offers."""

import time
from collections.abc import Callable
from types import ModuleType
from typing import Any

import numpy as np
import soxr
from numpy.typing import NDArray

from assistant.speech.audio import LISTENING_RATE, Samples, to_samples
from assistant.speech.card.sound_system import Port

_BLOCK_SECONDS = 0.03
_CLEARLY_LOUDER = 4.0


class Microphone(Port):
    """`deliver(samples, after_gap)` is called from the stream's own thread, and must not block."""

    direction = "input"

    def __init__(self, name: str, deliver: Callable[[Samples, bool], None]) -> None:
        super().__init__(name)
        self._deliver = deliver
        self._resampler: Any = None

    def make_stream(self, sounddevice: ModuleType, index: int, rate: int, channels: int) -> Any:
        # The finer qualities hold sound back for longer, and do no better below 7 kHz.
        self._resampler = soxr.ResampleStream(rate, LISTENING_RATE, 1, quality="MQ")
        self._energy, self._channel, self._fresh = np.zeros(channels), 0, True
        return sounddevice.InputStream(
            samplerate=rate,
            blocksize=round(rate * _BLOCK_SECONDS),
            device=index,
            channels=channels,
            dtype="float32",
            latency=2 * _BLOCK_SECONDS,
            callback=self._take,
        )

    def shut(self) -> None:
        super().shut()
        self._resampler = None  # soxr complains loudly about one that is still there at exit

    def _take(self, block: NDArray[np.float32], frames: int, when: Any, status: Any) -> None:
        self.last_call = time.monotonic()
        # One channel, not a mix: the other may be dead, or wired in opposite phase.
        self._energy = 0.98 * self._energy + np.einsum("ij,ij->j", block, block)
        if self._energy.max() > _CLEARLY_LOUDER * self._energy[self._channel]:
            self._channel = int(self._energy.argmax())
        sound = self._resampler.resample_chunk(block[:, self._channel].copy())
        self._deliver(to_samples(sound), self._fresh or bool(status.input_overflow))
        self._fresh = False


def sample_microphone(name: str, seconds: float) -> Samples:
    blocks: list[Samples] = [np.zeros(0, np.int16)]
    microphone = Microphone(name, lambda samples, _: blocks.append(samples))
    microphone.open()
    try:
        time.sleep(seconds)
    finally:
        microphone.shut()
    return np.concatenate(blocks)
