"""Sound as bands of loudness, a hundred frames a second, with the settings that Whisper was trained on."""

import numpy as np
from numpy.typing import NDArray

Frames = NDArray[np.float32]

BANDS = 80
HOP = 160
WIDTH = 400
HERTZ = np.fft.rfftfreq(WIDTH, 1 / 16_000)
_WINDOW = np.hanning(WIDTH + 1)[:-1].astype(np.float32)
RANGE = 7.0
"""In powers of ten below the peak. Anything fainter is cut off, so that every microphone's silence looks the same."""


def mel_filters(hertz: NDArray[np.floating] = HERTZ) -> Frames:
    """Slaney's triangles: evenly spaced up to 1 kHz, and by ratio above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(8) / step, BANDS + 2)
    corners = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * step))
    triangles = np.array([np.interp(hertz, corners[band : band + 3], [0, 1, 0]) for band in range(BANDS)])
    return np.asarray(triangles.T * 2 / (corners[2:] - corners[:-2]), np.float32)


_FILTERS = mel_filters()


def band_levels(sound: Frames, hop: int = HOP, filters: Frames = _FILTERS) -> Frames:
    """One row for each whole frame, in powers of ten."""
    if len(sound) < WIDTH:
        return np.zeros((0, BANDS), np.float32)
    frames = np.lib.stride_tricks.sliding_window_view(sound, WIDTH)[::hop]
    spectrum = np.fft.rfft((frames - frames.mean(axis=1, keepdims=True)) * _WINDOW)
    power = np.asarray(spectrum.real**2 + spectrum.imag**2, np.float32)
    return np.asarray(np.log10(power @ filters + 1e-10), np.float32)


def against_peak(levels: Frames, peak: float) -> Frames:
    """What the network is given. It takes a voice near the peak for the speaker, and the rest for the room."""
    return np.asarray((np.maximum(levels - peak, -RANGE) + 5) / 4, np.float32)
