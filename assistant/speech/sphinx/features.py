"""From samples to what the acoustic model scores: denoised, cut to the speech, and normalised."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from assistant.speech.audio import Samples
from assistant.speech.sphinx.denoiser import Denoiser
from assistant.speech.sphinx.spectrum import BANDS, CEPSTRA, HOP, TO_CEPSTRA, Frames, band_power

# Lengths are in frames, and levels are shares of the loudest frame's power.
_MARGIN = 15
_HELD_BACK = 50
"""The search lags by this much, so that the level and the channel are known before they are needed."""
_FLOOR = 1e-4
"""Added to every band, so that every microphone's silence looks the same."""
_FAINT, _LOUD = 3e-3, 0.1
_LOUDNESS = (1 / (1 + np.arange(BANDS) / 8) ** 2).astype(np.float32)
"""Weights the bands so that vowels count for more than hiss."""
_MUCH_LOUDER = 5
_USUAL_WEIGHT = 20
_USUAL_MEAN = np.array([-28.0, 8, -3, 5, -5, -2, 0, -2, 0, 0, 0, 0, 0], np.float32)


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
        self._sound = np.zeros(1, np.float32)
        self._power = np.zeros((0, BANDS), np.float32)
        self._loudness = self._voice = np.zeros(0, np.float32)
        self._taken_up_to = 0
        self._peak_at_start = 0.0

    def add(self, samples: Samples, *, last: bool = False) -> None:
        cleaned, voice = self._denoiser.clean(samples.astype(np.float32), last=last)
        self._sound = np.concatenate([self._sound, cleaned, np.zeros(HOP * _MARGIN * last, np.float32)])
        power = band_power(self._sound)
        self._sound = self._sound[len(power) * HOP :]
        self._power = np.concatenate([self._power, power])
        self._loudness = np.concatenate([self._loudness, power @ _LOUDNESS])
        self._voice = np.concatenate([self._voice, voice, np.zeros(_MARGIN * last, np.float32)])

    def take(self, *, everything: bool) -> Stretch | None:
        voiced = np.resize(self._voice, len(self._loudness)) > 0.5
        if not (peak := float(self._loudness[voiced].max(initial=0))):
            return None
        kept = np.flatnonzero(_spread(_spread(voiced, 5) & (self._loudness > peak * _FAINT), _MARGIN))
        afresh = not self._taken_up_to or peak > self._peak_at_start * _MUCH_LOUDER
        ready = kept if everything or kept[-1] < len(voiced) - 1 else kept[:-_HELD_BACK]
        if not len(ready := ready if afresh else ready[ready >= self._taken_up_to]):
            return None
        self._taken_up_to, self._peak_at_start = ready[-1] + 1, peak if afresh else self._peak_at_start
        power = self._power[kept]
        cepstra = np.log(power / power.mean(axis=1).max() + _FLOOR) @ TO_CEPSTRA
        cepstra -= (cepstra.sum(axis=0) + _USUAL_MEAN * _USUAL_WEIGHT) / (len(cepstra) + _USUAL_WEIGHT)
        nearness = np.log(self._loudness[ready] / (peak * _FAINT) + 1e-9) / np.log(_LOUD / _FAINT)
        vectors = _with_slopes(cepstra, np.searchsorted(kept, ready))
        return Stretch(vectors, np.clip(nearness, 0, 1).astype(np.float32), afresh)


def _with_slopes(cepstra: Frames, frames: NDArray[np.intp]) -> Frames:
    """The model's three streams: cepstra, their slopes, and the slopes of those."""
    at = {shift: cepstra[np.clip(frames + shift, 0, len(cepstra) - 1)] for shift in range(-3, 4)}
    return np.stack([at[0], at[2] - at[-2], at[3] - at[-1] - at[1] + at[-3]]).reshape(3, -1, CEPSTRA)


def _spread(marks: NDArray[np.bool_], reach: int) -> NDArray[np.bool_]:
    return np.convolve(marks, np.ones(2 * reach + 1))[reach:-reach] > 0
