"""Takes the background out of each band, by subtraction and by as much of RNNoise's work as can be trusted."""

import numpy as np
from numpy.typing import NDArray

from assistant.speech.sphinx.spectrum import BANDS, Frames

LOUDNESS = (1 / (1 + np.arange(BANDS) / 8) ** 2).astype(np.float32)
"""Weights the bands so that vowels count for more than hiss."""
_BACKGROUND_PERCENTILE = 25
_SUBTRACTED, _LEAST_LEFT = 1.8, 0.12
_ORIGINAL_KEPT = 0.04
_TRUST = 0.9
"""RNNoise's largest share of the result, in decibels. It also takes out real sounds, so in a quiet room it has none."""
_QUIET_ROOM, _NOISY_ROOM = 1e-4, 2e-3
_CHATTER = (0.6, 0.9)
"""Between these shares of voice among the quietest frames, trust in RNNoise falls to nothing."""


def without_background(original: Frames, cleaned: Frames, voiced: NDArray[np.bool_]) -> tuple[Frames, float]:
    """The power that is left, and the background's loudness. `cleaned` is RNNoise's version of `original`."""
    loudness = original @ LOUDNESS
    rank = len(original) * _BACKGROUND_PERCENTILE // 100
    background = np.partition(original, rank, axis=0)[rank]
    padded = np.concatenate([original[:1], original, original[-1:]])
    smooth = (padded[:-2] + original + padded[2:]) / 3
    subtracted = original * np.maximum(1 - _SUBTRACTED * background / (smooth + 1e-9), _LEAST_LEFT)
    level = float(background @ LOUDNESS)
    noisiness = np.interp(level / loudness[voiced].max(), (_QUIET_ROOM, _NOISY_ROOM), (0, 1))
    # When the background is voices, RNNoise may follow the wrong one and take out the speaker.
    chatter = voiced[np.argpartition(loudness, rank)[: rank + 1]].mean()
    trust = float(_TRUST * noisiness * np.interp(chatter, _CHATTER, (1, 0)))
    return (cleaned + _ORIGINAL_KEPT * original) ** trust * subtracted ** (1 - trust), level
