"""How loud the microphone is."""

import math

import numpy as np

from assistant.speech.audio import Samples

_FULL_SCALE = 32768
_CLIPPED, _TOO_MANY_CLIPPED = 0.98, 0.02
_SILENT, _QUIET = 0.0002, 0.01


def peak_of(samples: Samples) -> float:
    """From 0 to 1."""
    return max(int(samples.max(initial=0)), -int(samples.min(initial=0))) / _FULL_SCALE


def loudness_of(samples: Samples) -> float:
    """Root mean square about the mean, from 0 to 1."""
    sound = samples.astype(np.float64)
    sound -= sound.sum() / len(sound)
    return math.sqrt(sound @ sound / len(sound)) / _FULL_SCALE


def level_fault(samples: Samples) -> str:
    """What is wrong with the level of some speech, with the remedy; nothing if it will do."""
    peak = peak_of(samples)
    if peak < _SILENT:
        return "The microphone is silent, so check that it isn't switched off or muted."
    if peak < _QUIET:
        return "The microphone is very quiet, so move it closer or turn its level up."
    if np.mean(np.abs(samples.astype(np.int32)) > _CLIPPED * _FULL_SCALE) > _TOO_MANY_CLIPPED:
        return "The microphone is overloaded, so move it away or turn its level down."
    return ""
