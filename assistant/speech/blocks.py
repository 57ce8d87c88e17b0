"""Sound on its way to the listener: frames from the microphone, each beside what the speaker was playing."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from assistant.speech.audio import LISTENING_RATE, Samples

FRAME = 480
FRAME_SECONDS = FRAME / LISTENING_RATE
_MOST_WAITING = LISTENING_RATE // 8


@dataclass(frozen=True)
class Block:
    """One frame from the microphone, and what the speaker played meanwhile, if anything."""

    heard: Samples
    played: Samples | None = None
    after_gap: bool = False


class Played:
    """Carries what the speaker plays, silence included, to the microphone's side at the same pace."""

    def __init__(self) -> None:
        self._samples: Samples = np.zeros(0, np.int16)
        self._lock = threading.Lock()

    def put(self, samples: Samples) -> None:
        with self._lock:
            self._samples = np.concatenate([self._samples, samples])
            # The canceller must get a sound before its echo, so a backlog is dropped rather than kept.
            if len(self._samples) > _MOST_WAITING + len(samples):
                self._samples = self._samples[-len(samples) :]

    def take(self, count: int) -> Samples:
        with self._lock:
            if len(self._samples) < count:
                return np.zeros(count, np.int16)
            taken, self._samples = self._samples[:count], self._samples[count:]
        return taken


def blocks_of(heard: Samples, played: Samples | None = None) -> Iterator[Block]:
    for start in range(0, len(heard) - FRAME + 1, FRAME):
        own = None if played is None else played[start : start + FRAME]
        yield Block(heard[start : start + FRAME], own if own is not None and own.any() else None)
