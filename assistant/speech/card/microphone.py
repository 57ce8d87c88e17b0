"""The microphone, as 16 kHz mono whatever the device offers."""

import contextlib
import time
from collections.abc import Callable
from types import ModuleType
from typing import Any

import numpy as np
import soxr
from numpy.typing import NDArray

from assistant.errors import Trouble
from assistant.speech.audio import LISTENING_RATE, Samples, to_samples
from assistant.speech.card.audition import Input
from assistant.speech.card.sound_system import Device, candidates, plain_name

_CLEARLY_LOUDER = 4.0
_AUDITION_SECONDS, _SAMPLING_STEP = 0.5, 0.1
_MOST_AUDITIONED = 4


class Microphone(Input):
    """`deliver(samples, after_gap)` is called from the stream's own thread, and must not block.

    Of several, it starts with the liveliest, and measures the rest until one has really heard something: in a quiet
    room an empty jack can be louder than a speakerphone. `tell` is given a sentence for each choice.
    """

    def __init__(
        self, name: str, deliver: Callable[[Samples, bool], None], tell: Callable[[str], None] = lambda _: None
    ) -> None:
        super().__init__(name)
        self._deliver, self._tell = deliver, tell
        self._resampler: Any = None
        self._rivals: dict[Input, Device] = {}
        self._chosen, self._is_proven = "", False

    @property
    def wants_another(self) -> bool:
        return not (self.name.strip() or self._is_proven)

    def open(self) -> None:
        devices = candidates(self.name, self.direction)[:_MOST_AUDITIONED]
        known = next((device for device in devices if device.name == self._chosen), None)
        self._is_proven &= known is not None
        if len(devices) == 1 or self._is_proven:
            self._use(known or devices[0])
            return
        for device in devices:
            with contextlib.suppress(Trouble):
                (rival := Input(device.name)).open_device(device)
                self._rivals[rival] = device
        if known not in self._rivals.values():
            time.sleep(_AUDITION_SECONDS)
        best = max(
            self._rivals,
            key=lambda each: (each.name == self._chosen, each.meter.hears, each.meter.loudest),
            default=None,
        )
        if best is None:
            self._use(devices[0])
        else:
            self._promote(best)

    def tend(self, *, while_speaking: bool) -> None:
        if self._is_proven:
            return
        if while_speaking:  # an adapter's empty jack picks up its own output
            for each in (self, *self._rivals):
                each.meter.forget()
            return
        hearing = [rival for rival in self._rivals if rival.meter.hears]
        if self.meter.hears or hearing:
            if not self.meter.hears:
                super().shut()
                self._promote(max(hearing, key=lambda rival: rival.meter.loudest))
            self._is_proven = True
            self._dismiss_rivals()

    def make_stream(self, sounddevice: ModuleType, index: int, rate: int, channels: int) -> Any:
        # The finer qualities hold sound back for longer, and do no better below 7 kHz.
        self._resampler = soxr.ResampleStream(rate, LISTENING_RATE, 1, quality="MQ")
        self._energy, self._channel, self._fresh = [0.0] * channels, 0, True
        return super().make_stream(sounddevice, index, rate, channels)

    def shut(self) -> None:
        super().shut()
        self._dismiss_rivals()
        self._resampler = None  # soxr complains loudly about one that is still there at exit

    def take(self, block: NDArray[np.float32], frames: int, when: Any, status: Any) -> None:
        self.last_call = time.monotonic()
        if not self._is_proven:
            self.meter.take(block)
        # One channel, not a mix: the other may be dead, or wired in opposite phase.
        channels = list(block.T.copy())
        self._energy = [0.98 * old + float(new @ new) for old, new in zip(self._energy, channels, strict=True)]
        if (most := max(self._energy)) > _CLEARLY_LOUDER * self._energy[self._channel]:
            self._channel = self._energy.index(most)
        sound = self._resampler.resample_chunk(channels[self._channel])
        self._deliver(to_samples(sound), self._fresh or bool(status.input_overflow))
        self._fresh = False

    def _promote(self, rival: Input) -> None:
        rival.shut()
        self._use(self._rivals.pop(rival), is_a_choice=True)

    def _use(self, device: Device, *, is_a_choice: bool = False) -> None:
        self.open_device(device)
        before, self._chosen = self._chosen, device.name
        if plain_name(before) != plain_name(device.name) and (before or is_a_choice):
            self._tell(f"I'm listening with the microphone called {plain_name(device.name)}.")

    def _dismiss_rivals(self) -> None:
        while self._rivals:
            self._rivals.popitem()[0].shut()


def sample_microphone(name: str, seconds: float, tell: Callable[[str], None] = lambda _: None) -> Samples:
    blocks: list[Samples] = [np.zeros(0, np.int16)]
    microphone = Microphone(name, lambda samples, _: blocks.append(samples), tell)
    try:
        microphone.open()
        for _ in range(round(seconds / _SAMPLING_STEP)):
            time.sleep(_SAMPLING_STEP)
            microphone.tend(while_speaking=False)
    finally:
        microphone.shut()
    return np.concatenate(blocks)
