"""Sound as bands of power, a hundred frames a second, with the settings of PocketSphinx's English model."""

import numpy as np
from numpy.typing import NDArray

Frames = NDArray[np.float32]

BANDS = 25
HOP = 160
_WINDOW = np.hamming(410).astype(np.float32)
_FFT_SIZE = 512
_HERTZ_PER_BIN = 16_000 / _FFT_SIZE
_PRE_EMPHASIS = 0.97
CEPSTRA = 13
_LIFTER = 22


def _mel_filters(count: int, lowest: float, highest: float) -> Frames:
    """Triangles of unit area, with their corners on whole bins."""
    mels = np.linspace(np.log1p(lowest / 700), np.log1p(highest / 700), count + 2)
    corners = np.round(700 * np.expm1(mels) / _HERTZ_PER_BIN)
    bins = np.arange(_FFT_SIZE // 2 + 1)
    triangles = np.array([np.interp(bins, corners[band : band + 3], [0, 1, 0]) for band in range(count)])
    return np.asarray((triangles / triangles.sum(axis=1, keepdims=True) / _HERTZ_PER_BIN).T, np.float32)


def _cosines() -> Frames:
    order = np.arange(CEPSTRA)
    cosines = np.cos(np.pi / BANDS * np.outer(np.arange(BANDS) + 0.5, order))
    scale = np.sqrt(np.where(order, 2, 1) / BANDS) * (1 + _LIFTER / 2 * np.sin(order * np.pi / _LIFTER))
    return np.asarray(cosines * scale, np.float32)


_FILTERS = _mel_filters(BANDS, 130, 6800)
TO_CEPSTRA = _cosines()


def band_power(sound: Frames) -> Frames:
    """One row for each whole frame. Samples are on the 16-bit scale."""
    if len(sound) <= len(_WINDOW):
        return np.zeros((0, BANDS), np.float32)
    emphasised = sound[1:] - _PRE_EMPHASIS * sound[:-1]
    frames = np.lib.stride_tricks.sliding_window_view(emphasised, len(_WINDOW))[::HOP]
    spectrum = np.fft.rfft(frames * _WINDOW, _FFT_SIZE)
    return np.asarray(spectrum.real**2 + spectrum.imag**2, np.float32) @ _FILTERS
