"""Which of several inputs has a microphone on it. A sound adapter's empty jack hisses or hums, but never changes."""

import math
import time
from types import ModuleType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assistant.speech.card.sound_system import Port

BLOCK_SECONDS = 0.03
_WARMING_BLOCKS = 3  # an input may pop or ramp up as it opens
_FAINTEST, _RISE = 0.0005, 4.0
_BLOCKS_OF_SOUND, _FORGETTING = 5.0, 0.97


class Meter:
    """Whether an input hears something: sound that rises well above its own quiet, for longer than a click."""

    def __init__(self) -> None:
        self._blocks, self._quiet, self._risen = 0, math.inf, 0.0
        self.loudest = 0.0

    def take(self, block: NDArray[np.float32]) -> None:
        self._blocks += 1
        if self._blocks > _WARMING_BLOCKS:
            level = float(block.std(axis=0).max())
            self._quiet, self.loudest = min(self._quiet, level), max(self.loudest, level)
            if not self.hears:
                self._risen = self._risen * _FORGETTING + (level > max(_FAINTEST, _RISE * self._quiet))

    def forget(self) -> None:
        self._risen = 0.0

    @property
    def hears(self) -> bool:
        return self._risen >= _BLOCKS_OF_SOUND


class Input(Port):
    """An input that is only measured: none of its sound is kept."""

    direction = "input"

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.meter = Meter()

    def make_stream(self, sounddevice: ModuleType, index: int, rate: int, channels: int) -> Any:
        self.meter = Meter()
        return sounddevice.InputStream(
            samplerate=rate,
            blocksize=round(rate * BLOCK_SECONDS),
            device=index,
            channels=channels,
            dtype="float32",
            latency=2 * BLOCK_SECONDS,
            callback=self.take,
        )

    def take(self, block: NDArray[np.float32], frames: int, when: Any, status: Any) -> None:
        self.last_call = time.monotonic()
        self.meter.take(block)
