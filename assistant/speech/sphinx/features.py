"""From samples to what the acoustic model scores: denoised, cut to the speech, and normalised."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from assistant.speech.audio import Samples
from assistant.speech.sphinx.background import LOUDNESS, without_background
from assistant.speech.sphinx.denoiser import Denoiser
from assistant.speech.sphinx.spectrum import BANDS, CEPSTRA, HOP, TO_CEPSTRA, Frames, band_power

# Lengths are in frames, and levels are shares of the loudest frame's power.
_MARGIN = 15
_HELD_BACK = 50
"""The search lags by this much, so that the level and the channel are known before they are needed."""
_FLOOR = 1.5e-4
"""Added to every band, so that every microphone's silence looks the same."""
_FAINT, _FAINTEST_SPEECH, _LOUD = 3e-3, 0.04, 0.1
_MUCH_LOUDER = 5
_PAUSE_SHARE = 0.3
_USUAL_WEIGHT = 60
_USUAL_MEAN = np.array([-26, 5, 2, 14, -4, -3, -1, -5, 0, -1, 2, 0, 0], np.float32)
"""The mean cepstrum of speech through an ordinary microphone, roughly."""


@dataclass(frozen=True)
class Stretch:
    """`nearness` is 1 for a frame as loud as the speaker's vowels, and 0 for a pause or a distant voice.

    `afresh` means that a much nearer voice has begun, and what came before is to be forgotten.
    """

    vectors: Frames
    nearness: Frames
    afresh: bool


class Features:
    """For one utterance."""

    def __init__(self) -> None:
        self._denoiser = Denoiser()
        self._sounds = np.zeros((2, 1), np.float32)
        self._cleaned = self._original = np.zeros((0, BANDS), np.float32)
        self._voice = np.zeros(0, np.float32)
        self._taken_up_to = 0
        self._peak_at_start = 0.0

    def add(self, samples: Samples, *, last: bool = False) -> None:
        cleaned, original, voice = self._denoiser.clean(samples.astype(np.float32), last=last)
        self._sounds = np.hstack([self._sounds, [cleaned, original]])
        powers = [band_power(sound) for sound in self._sounds]
        self._sounds = self._sounds[:, len(powers[0]) * HOP :]
        self._cleaned = np.concatenate([self._cleaned, powers[0]])
        self._original = np.concatenate([self._original, powers[1]])
        self._voice = np.concatenate([self._voice, voice])

    def take(self, *, everything: bool) -> Stretch | None:
        """What has not been handed over yet. All of it is worked out again from the best knowledge so far."""
        voiced = np.resize(self._voice, len(self._original)) > 0.5
        if not self._original[voiced].any():
            return None
        power, background = without_background(self._original, self._cleaned, voiced)
        loudness = power @ LOUDNESS
        peak = float(loudness[voiced].max())
        faint = float(np.clip(background / 2, peak * _FAINT, peak * _FAINTEST_SPEECH))
        kept = np.flatnonzero(_spread(_spread(voiced, 8) & (loudness > faint), _MARGIN))
        afresh = not self._taken_up_to or peak > self._peak_at_start * _MUCH_LOUDER
        ready = kept if everything or kept[-1] < len(voiced) - 1 else kept[:-_HELD_BACK]
        if not len(ready := ready if afresh else ready[ready >= self._taken_up_to]):
            return None
        self._taken_up_to, self._peak_at_start = ready[-1] + 1, peak if afresh else self._peak_at_start
        cepstra = np.log(power[kept] / power[kept].mean(axis=1).max() + _FLOOR) @ TO_CEPSTRA
        cepstra -= _channel(cepstra[loudness[kept] > faint], cepstra[loudness[kept] <= faint])
        nearness = np.log(loudness[ready] / faint + 1e-9) / np.log(max(peak * _LOUD / faint, 4))
        vectors = _with_slopes(cepstra.astype(np.float32), np.searchsorted(kept, ready))
        return Stretch(vectors, np.clip(nearness, 0, 1).astype(np.float32), afresh)


def _channel(speech: Frames, pauses: Frames) -> Frames:
    """The mean that a long sentence would have had. One short word says little of it, so that leans on the usual."""
    mean = (speech.sum(axis=0) + _USUAL_MEAN * _USUAL_WEIGHT) / (len(speech) + _USUAL_WEIGHT)
    return np.asarray(mean + (pauses.sum(axis=0) - mean * len(pauses)) / (len(pauses) + 1) * _PAUSE_SHARE, np.float32)


def _with_slopes(cepstra: Frames, frames: NDArray[np.intp]) -> Frames:
    """The model's three streams: cepstra, their slopes, and the slopes of those."""
    at = {shift: cepstra[np.clip(frames + shift, 0, len(cepstra) - 1)] for shift in range(-3, 4)}
    return np.stack([at[0], at[2] - at[-2], at[3] - at[-1] - at[1] + at[-3]]).reshape(3, -1, CEPSTRA)


def _spread(marks: NDArray[np.bool_], reach: int) -> NDArray[np.bool_]:
    return np.convolve(marks, np.ones(2 * reach + 1))[reach:-reach] > 0
