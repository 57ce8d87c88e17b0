"""Stands in for the sounddevice module, with its awkward habits.

The list of devices is fixed until PortAudio restarts, which ends every stream. A device takes one format only, and
its streams just stop when it is unplugged.
"""

import threading
import time
from dataclasses import dataclass, field
from types import SimpleNamespace

import numpy as np
import soxr


class PortAudioError(Exception):
    pass


@dataclass(eq=False)
class Card:
    """`wiring` is each input channel's gain. `played` gathers every block of output."""

    name: str
    rate: int = 48_000
    inputs: int = 2
    outputs: int = 2
    wiring: tuple = (1.0, 1.0)
    played: list = field(default_factory=list)
    waiting: np.ndarray = field(default_factory=lambda: np.zeros(0, np.float32))

    def speak(self, samples):
        self.waiting = soxr.resample(samples.astype(np.float32) / 32768, 16_000, self.rate)

    def sound(self):
        return np.concatenate([np.zeros((0, self.outputs)), *self.played])


class SoundDevice:
    PortAudioError = PortAudioError

    def __init__(self, *cards):
        self.cards, self._streams = list(cards), []
        self.default = SimpleNamespace(device={"input": 0, "output": 0})
        self._lib = SimpleNamespace(Pa_Initialize=self._initialize, Pa_Terminate=self._terminate)
        self._initialize()

    def _initialize(self):
        self._known = list(self.cards)

    def _terminate(self):
        for stream in self._streams:
            stream.close()

    def query_devices(self):
        return [
            {
                "name": c.name,
                "max_input_channels": c.inputs,
                "max_output_channels": c.outputs,
                "default_samplerate": 44_100,
            }
            for c in self._known
        ]

    def InputStream(self, **options):
        return self._open("inputs", **options)

    def OutputStream(self, **options):
        return self._open("outputs", **options)

    def _open(self, side, samplerate, channels, device, blocksize, dtype, callback, latency):
        card = self._known[device]
        if card not in self.cards or (samplerate, channels) != (card.rate, getattr(card, side)):
            raise PortAudioError("Invalid sample rate", -9997)
        self._streams.append(_Stream(self, card, side, np.zeros((blocksize, channels), dtype), callback))
        return self._streams[-1]


class _Stream:
    def __init__(self, system, card, side, block, callback):
        self._system, self._card, self._side, self._block, self._callback = system, card, side, block, callback

    def start(self):
        self._closed = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    @property
    def active(self):
        return self._thread.is_alive()

    def close(self, ignore_errors=True):
        self._closed = True
        self._thread.join()

    abort = close

    def _run(self):
        card, size = self._card, len(self._block)
        while not self._closed and card in self._system.cards:
            block = self._block.copy()
            if self._side == "inputs":
                now, card.waiting = card.waiting[:size], card.waiting[size:]
                block[: len(now)] = np.outer(now, card.wiring[: card.inputs])
            self._callback(block, size, None, SimpleNamespace(input_overflow=False))
            if self._side == "outputs":
                card.played.append(block)
            time.sleep(size / card.rate)
