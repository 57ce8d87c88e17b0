"""Gives the network an utterance a few seconds at a time, as it arrives, however long it is."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from assistant.speech.audio import Samples
from assistant.speech.recognising.phones.network import STRIDE, network
from assistant.speech.recognising.phones.spectrum import BANDS, HOP, Frames, against_peak, band_levels

# Lengths are in frames of the spectrum, and levels are in powers of ten.
_BEFORE, _SETTLED, _AFTER = 150, 250, 100
"""A window settles only its middle, so that each phone is judged with the sound on both sides of it."""
_SHORTEST = 120
_A_PAUSE = 10
_MUCH_LOUDER = 0.6
_FAINT = 3.0
_AROUND_A_PHONE = 5


@dataclass(frozen=True)
class Stretch:
    """`afresh` means that this is the start of the utterance again: what came before is to be forgotten."""

    chances: Frames
    afresh: bool


class Windows:
    """For one utterance. The loudest voice so far is the speaker's, and if a much louder one comes, it starts over."""

    def __init__(self) -> None:
        self._waiting = np.zeros(0, np.float32)
        self._levels = np.zeros((0, BANDS), np.float32)
        self._settled = self._heard = 0
        self._speaker = self._first_speaker = -np.inf

    def add(self, samples: Samples) -> None:
        self._waiting = np.concatenate([self._waiting, samples.astype(np.float32)])

    def settle(self) -> Iterator[Stretch]:
        """What no later sound will change, unless it is much louder."""
        while len(self._levels) + len(self._waiting) // HOP > self._settled + _SETTLED + _AFTER + 2:
            self._take_levels()
            afresh = not self._settled
            if (chances := self._hear(self._settled + _SETTLED + _AFTER)) is not None:
                self._settled += _SETTLED
                yield Stretch(chances[: _SETTLED // STRIDE], afresh)

    def rest(self) -> list[Stretch]:
        """All that is left. Only the last stretch is not settled."""
        self._take_levels()
        stretches: list[Stretch] = []
        while (chances := self._hear(len(self._levels))) is None:
            stretches = list(self.settle())
        self._heard = len(self._levels)
        return [*stretches, Stretch(chances, not self._settled)]

    def has_news(self) -> bool:
        """False if the last `rest` ended in a pause, and the pause has only gone on."""
        self._take_levels()
        if self._heard < max(self._settled, _A_PAUSE):
            return True
        since = self._levels[self._heard - _A_PAUSE :]
        return self._heard < len(self._levels) and bool(since.max() > self._speaker - _FAINT)

    def _take_levels(self) -> None:
        levels = band_levels(self._waiting)
        self._waiting, self._levels = self._waiting[len(levels) * HOP :], np.concatenate([self._levels, levels])

    def _hear(self, end: int) -> Frames | None:
        """The chances from what is settled up to `end`, or None if it has to start over."""
        start = max(self._settled - _BEFORE, 0)
        levels = self._levels[start:end]
        if not len(levels):
            return np.zeros((0, 1), np.float32)
        chances = network().chances(against_peak(_lengthened(levels), max(levels.max(), self._speaker)))
        # A knock may be louder than any voice, so the speaker's level is read only where there are phones.
        spoken = np.convolve(chances.argmax(axis=1).repeat(STRIDE), np.ones(2 * _AROUND_A_PHONE + 1), "same")
        self._speaker = float(levels[spoken[: len(levels)] > 0].max(initial=self._speaker))
        if not self._settled:
            self._first_speaker = self._speaker
        elif self._speaker > self._first_speaker + _MUCH_LOUDER:
            self._settled = self._heard = 0
            return None
        return chances[(self._settled - start) // STRIDE :]


def _lengthened(levels: Frames) -> Frames:
    """The network has heard nothing shorter, so a single word is followed by its own quietest moments."""
    quietest = levels[np.argsort(levels.mean(axis=1))[:_A_PAUSE]]
    return np.concatenate([levels, np.resize(quietest, (max(_SHORTEST - len(levels), 0), BANDS))])
