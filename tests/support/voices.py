"""Synthetic people, as 16 kHz sound."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import soundfile

from assistant.speech.audio import LISTENING_RATE, load_sound

FLITE_VOICES = ("rms", "slt", "awb", "kal16")


@cache
def speech(text, voice="rms"):
    """With no silence at either end. A voice that isn't flite's is espeak-ng's."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "speech.wav")
        flite, espeak = ["flite", "-voice", voice, "-t", text, "-o", path], ["espeak-ng", "-v", voice, "-w", path, text]
        subprocess.run(flite if voice in FLITE_VOICES else espeak, check=True)
        samples = load_sound(path)
    audible = np.flatnonzero(np.abs(samples) > 300)
    return samples[audible[0] : audible[-1]]


def script(*parts, voice="rms", hiss=6):
    """Text is spoken, a number is a pause in seconds, and sound is taken as it is."""
    pieces = [
        speech(part, voice)
        if isinstance(part, str)
        else np.zeros(round(part * LISTENING_RATE))
        if np.isscalar(part)
        else part
        for part in parts
    ]
    sound = np.concatenate(pieces).astype(float)
    return np.clip(sound + np.random.default_rng(0).normal(0, hiss, len(sound)), -32768, 32767).astype(np.int16)


def saved(samples, path):
    soundfile.write(path, samples, LISTENING_RATE)
    return path
