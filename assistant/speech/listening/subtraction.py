"""Recovers a short word that was said over the box's voice.

The echo canceller notices such a word but keeps only its vowel, which makes "stop" into "ah". Here the room's echo is
fitted to the seconds before the word and subtracted, with no muffling.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from assistant.speech.audio import LISTENING_RATE, Samples

_SIZE, _HOP = 1024, 256
_WINDOW = np.sqrt(np.hanning(_SIZE + 1)[:-1] * 2 * _HOP / _SIZE)
_TAPS, _TAPS_AHEAD = 12, 2
_LONGEST_DELAY = LISTENING_RATE * 6 // 10
_CAUTION = 1e-3


def without_echo(heard: Samples, played: Samples, last: int) -> Samples:
    """The `last` samples of what was heard, less the echo of what was played."""
    if not played.any():
        return heard[-last:]
    aligned = np.pad(played, (max(0, _delay(heard, played) - _TAPS_AHEAD * _HOP), 0))[: len(heard)]
    near = _spectra(heard)
    far = sliding_window_view(np.pad(_spectra(aligned), ((0, 0), (_TAPS - 1, 0))), _TAPS, axis=1)
    # The word itself is no echo, so it has little say in the fit.
    weights = np.where(np.arange(near.shape[1]) * _HOP < len(heard) - last, 1.0, 0.02)
    weighted = far.conj().transpose(0, 2, 1) * weights
    gram = weighted @ far
    gram += np.eye(_TAPS) * (1 + _CAUTION * gram[:, :1, :1].real)
    rest = near - (far @ np.linalg.solve(gram, weighted @ near[..., None]))[..., 0]
    sound = np.zeros(len(heard) + 2 * _SIZE)
    for number, frame in enumerate(np.fft.irfft(rest.T) * _WINDOW):
        sound[number * _HOP : number * _HOP + _SIZE] += frame
    return sound[_SIZE:-_SIZE][-last:].clip(-32768, 32767).astype(np.int16)


def _delay(heard: Samples, played: Samples) -> int:
    size = 1 << (len(heard) + _LONGEST_DELAY).bit_length()
    cross = np.fft.rfft(heard, size) * np.fft.rfft(played, size).conj()
    return int(np.abs(np.fft.irfft(cross / (np.abs(cross) + 1))[:_LONGEST_DELAY]).argmax())


def _spectra(samples: Samples) -> NDArray[np.complex128]:
    """By frequency, then time."""
    return np.fft.rfft(sliding_window_view(np.pad(samples, _SIZE), _SIZE)[::_HOP] * _WINDOW).T
