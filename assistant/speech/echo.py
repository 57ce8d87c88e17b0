"""Takes the box's own sound out of what the microphone hears, with WebRTC's echo canceller."""

import numpy as np
from pywebrtc_audio import EchoCanceller

from assistant.speech.audio import LISTENING_RATE, Samples

_ECHO_SECONDS = 0.8
"""Sound may come back this late: a wireless speaker's delay, and then the room's."""


class Echo:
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
