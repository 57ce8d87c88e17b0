"""Takes the box's own sound out of what the microphone hears: its voice, and the chime that a command overlaps."""

import numpy as np
from pywebrtc_audio import EchoCanceller

from assistant.speech.audio import LISTENING_RATE, Samples
from assistant.speech.speaking.tones import LISTENING_PITCHES

_CHIME_SECONDS, _HALF_FILTER = 0.5, 128
_ECHO_SECONDS = 0.8
"""Sound may come back this late: a wireless speaker's delay, and then the room's."""


class Echo:
    """WebRTC's echo canceller."""

    def __init__(self) -> None:
        self._canceller = EchoCanceller(sample_rate=LISTENING_RATE)
        self.quiet_for = _ECHO_SECONDS
        """Seconds since the speaker last made a sound."""

    @property
    def may_sound(self) -> bool:
        return self.quiet_for < _ECHO_SECONDS

    def remove(self, heard: Samples, played: Samples | None) -> Samples:
        """Takes whole hundredths of a second. While there can be no echo, the sound is left untouched."""
        self.quiet_for = 0.0 if played is not None else self.quiet_for + len(heard) / LISTENING_RATE
        if not self.may_sound:
            return heard
        cleaned: Samples = self._canceller.process(heard, np.zeros_like(heard) if played is None else played)
        return cleaned


class ChimeFilter:
    """Cuts out the chime's two pitches. The canceller would do it by muffling the command's first word as well."""

    def __init__(self) -> None:
        steps, window = np.arange(-_HALF_FILTER, _HALF_FILTER + 1), np.hanning(2 * _HALF_FILTER + 1)
        waves = sum(np.cos(2 * np.pi * pitch * steps / LISTENING_RATE) for pitch in LISTENING_PITCHES)
        self._filter = (steps == 0) - 2 * window / window.sum() * waves
        self._before: Samples = np.zeros(2 * _HALF_FILTER, np.int16)
        self._seconds_left = 0.0

    def expect_chime(self) -> None:
        self._seconds_left = _CHIME_SECONDS

    def remove(self, heard: Samples) -> Samples:
        """Always runs a little behind, so that switching the filter on makes no click."""
        sound = np.concatenate([self._before, heard])
        self._before = sound[-2 * _HALF_FILTER :]
        self._seconds_left -= len(heard) / LISTENING_RATE
        if self._seconds_left < 0:
            return sound[_HALF_FILTER:-_HALF_FILTER]
        return np.convolve(sound, self._filter, "valid").clip(-32768, 32767).astype(np.int16)
