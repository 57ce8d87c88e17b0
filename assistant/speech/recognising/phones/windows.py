"""Gives the network an utterance a few seconds at a time, as it arrives, however long it is."""

import numpy as np

from assistant.speech.audio import Samples
from assistant.speech.recognising.phones.network import Hearing, Network
from assistant.speech.recognising.phones.reverberation import without_ringing
from assistant.speech.recognising.phones.spectrum import BANDS, HOP, WIDTH, Frames, band_levels

# Lengths are in frames of the spectrum, and levels are in powers of ten.
_BEFORE, _SETTLED, _AFTER = 160, 320, 100
"""A window settles only its middle, so that each phone is judged with the sound on both sides of it."""
_A_PAUSE = 10
_MUCH_LOUDER = 0.6
_FAINT = 3.0
_AROUND_A_PHONE = 5
_DISTANT, _AROUND_A_WORD = 2.3, 50
_BEFORE_THE_FIRST_PHONE, _AFTER_THE_LAST_PHONE = 30, 35
_A_LOST_SYLLABLE = 35
"""In noise the network drops a soft last syllable, which the second ear may still hear. Mere silence misleads it."""


class Windows:
    """For one utterance. The loudest voice so far is the speaker's, and if a much louder one comes, it starts over.

    The first `settled` rows of `chances` stay as they are until `starts` goes up.
    """

    def __init__(self, network: Network) -> None:
        self._network = network
        self._sound = self._waiting = self._dry = np.zeros(0, np.float32)
        self._levels = np.zeros((0, BANDS), np.float32)
        self._speakers_power = np.zeros(0, np.float32)
        self.chances = np.zeros((0, len(network.phones)), np.float32)
        self.starts = self._settled = self._heard = 0
        self._speaker = self._first_speaker = -np.inf

    @property
    def settled(self) -> int:
        return self._settled // self._network.stride

    @property
    def murk(self) -> float:
        """In nats, how unlikely even the best run of phones is."""
        return -float(self.chances.max(axis=1, initial=-np.inf).sum())

    def add(self, samples: Samples) -> None:
        self._waiting = np.concatenate([self._waiting, samples.astype(np.float32)])
        self._settle()

    def catch_up(self) -> bool:
        """Hears all that is left. False if the last hearing ended in a pause, and the pause has only gone on."""
        self._take_levels()
        since = self._levels[max(self._heard - _A_PAUSE, 0) :]
        if self._heard == len(self._levels) or (self._heard and since.max() < self._speaker - _FAINT):
            return False
        while not self._hear(len(self._levels)):
            self._settle()
        self._heard = len(self._levels)
        return True

    def speakers_part(self) -> Frames:
        """From the first phone to the last, without the talk before and after."""
        if not len(spoken := np.flatnonzero(self.chances.argmax(axis=1)) * self._network.stride):
            return np.zeros(0, np.float32)
        start, end = max(spoken[0] - _BEFORE_THE_FIRST_PHONE, 0), spoken[-1] + _AFTER_THE_LAST_PHONE
        goes_on = np.flatnonzero(self._levels[end : end + _A_LOST_SYLLABLE].max(axis=1) > self._speaker - _DISTANT)
        return self._dry[start * HOP : (end + goes_on.max(initial=0)) * HOP]

    def clarity(self) -> float:
        """How much of the sound's power is the speaker's own, not echo or noise."""
        return float(self._speakers_power.sum() / ((10.0 ** self._levels[: self._heard]).sum() + 1e-9))

    def _settle(self) -> None:
        while len(self._levels) + len(self._waiting) // HOP > self._settled + _SETTLED + _AFTER + 2:
            self._take_levels()
            self._heard = 0
            if self._hear(self._settled + _SETTLED + _AFTER):
                self._settled += _SETTLED

    def _take_levels(self) -> None:
        levels = band_levels(self._waiting)
        taken, self._waiting = np.split(self._waiting, [len(levels) * HOP])
        self._sound, self._levels = np.concatenate([self._sound, taken]), np.concatenate([self._levels, levels])

    def _hear(self, end: int) -> bool:
        """From what is settled up to `end`. False if it has to start over."""
        start, stride = max(self._settled - _BEFORE, 0), self._network.stride
        dry = without_ringing(np.concatenate([self._sound, self._waiting])[start * HOP : (end - 1) * HOP + WIDTH])
        levels = band_levels(dry)
        hearing = self._network.hear(levels, max(levels.max(), self._speaker))
        self._speaker = max(self._speaker, _loudest_phone(levels, hearing, stride))
        if not self._settled:
            self._first_speaker = self._speaker
        elif self._speaker > self._first_speaker + _MUCH_LOUDER:
            self.starts, self._settled = self.starts + 1, 0
            return False
        _silence_the_distant(hearing.chances, levels, self._speaker, stride)
        old, power = self._settled - start, (10.0**levels * hearing.shares[: len(levels)] ** 4).sum(axis=1)
        self.chances = np.concatenate([self.chances[: self.settled], hearing.chances[old // stride :]])
        self._dry = np.concatenate([self._dry[: self._settled * HOP], dry[old * HOP :]])
        self._speakers_power = np.concatenate([self._speakers_power[: self._settled], power[old:]])
        return True


def _silence_the_distant(chances: Frames, levels: Frames, speaker: float, stride: int) -> None:
    """With the speaker out of its window, the network may follow somebody across the room."""
    loud = np.convolve(levels.max(axis=1) > speaker - _DISTANT, np.ones(2 * _AROUND_A_WORD + 1))
    distant = np.flatnonzero(loud[_AROUND_A_WORD:-_AROUND_A_WORD:stride] == 0)
    chances[distant, 0], chances[distant, 1:] = 0, -99


def _loudest_phone(levels: Frames, hearing: Hearing, stride: int) -> float:
    """A knock may be louder than any voice, so the speaker's level is read only where there are phones."""
    spoken = np.convolve(hearing.chances.argmax(axis=1).repeat(stride), np.ones(2 * _AROUND_A_PHONE + 1), "same")
    return float(levels[spoken[: len(levels)] > 0].max(initial=-np.inf))
