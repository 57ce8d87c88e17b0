"""Takes some of a room's ringing out of a sound, by weighted prediction error (Nakatani and others, 2010).

At each pitch, what can be foretold from the last third of a second is echo. Both ears hear better without it.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from assistant.speech.recognising.phones.spectrum import Frames

_HOP = 512
_WINDOW = np.sqrt(np.hanning(2 * _HOP + 1)[:-1]).astype(np.float32)
_MOST_TAPS, _FRAMES_A_TAP = 12, 5
"""With too many taps for its length, a short word would itself be foretold."""
_ROUNDS, _FLOOR, _STEADYING = 3, 0.02, 1e-3
_NO_RINGING = 0.9
"""Speech in no room at all keeps this much of its power, and is better left alone."""


def without_ringing(sound: Frames) -> Frames:
    frames = sliding_window_view(np.pad(sound, 2 * _HOP), 2 * _HOP)[::_HOP]
    if not (taps := min(_MOST_TAPS, len(frames) // _FRAMES_A_TAP)):
        return sound
    heard = dry = np.fft.rfft(frames * _WINDOW).T.astype(np.complex64)
    past = sliding_window_view(np.pad(heard, ((0, 0), (taps, 0))), taps, axis=1)[:, :-1].copy()
    mirrored = past.conj().transpose(0, 2, 1)
    for _ in range(_ROUNDS):
        power = dry.real**2 + dry.imag**2
        weighted = mirrored * (1 / np.maximum(power, _FLOOR * power.mean(axis=1, keepdims=True) + 1e-6))[:, None]
        likeness = weighted @ past
        spare = _STEADYING * np.trace(likeness, axis1=1, axis2=2).real / taps + 1e-9
        likeness += spare[:, None, None] * np.eye(taps, dtype=np.float32)
        dry = heard - (past @ np.linalg.solve(likeness, weighted @ heard[..., None]))[..., 0]
    if np.linalg.norm(dry) ** 2 >= _NO_RINGING * np.linalg.norm(heard) ** 2:
        return sound
    pieces = np.fft.irfft(dry.T) * _WINDOW
    return np.asarray((pieces[:-1, _HOP:] + pieces[1:, :_HOP]).ravel()[_HOP:][: len(sound)], np.float32)
