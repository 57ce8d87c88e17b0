"""Noise, other voices and room echo, added to clean speech."""

import numpy as np

from assistant.speech.audio import LISTENING_RATE

_FRAME = 2048
_ECHO_SECONDS = 0.4
_DIRECT_OVER_ECHO_DB = 6
_TALKERS = 3


def with_noise(speech, noise, decibels, rng):
    """As in Picovoice's benchmark: the ratio is that of the loudest frames, and the peak is at half scale."""
    stretch = np.resize(np.roll(noise, -rng.integers(len(noise))), len(speech))
    mixed = speech + stretch * np.sqrt(_loudest(speech) / _loudest(stretch) / 10 ** (decibels / 10))
    return mixed / np.abs(mixed).max() / 2


def at_a_table(speech, talk, decibels, rng):
    """Three other people talk throughout, in a room that rings for 0.4 s. The ratio is that of the mean powers."""
    others = sum(_echoed(np.resize(np.roll(talk, rng.integers(len(talk))), len(speech)), rng) for _ in range(_TALKERS))
    echoed = _echoed(speech, rng)
    power = np.square(echoed).sum() / len(np.trim_zeros(speech))
    mixed = echoed + others * np.sqrt(power / others.var() / 10 ** (decibels / 10))
    return mixed / np.abs(mixed).max() / 2


def _echoed(sound, rng):
    length = int(_ECHO_SECONDS * LISTENING_RATE)
    echo = rng.normal(size=length) * 10 ** (-3 * np.arange(length) / length)
    echo *= 10 ** (-_DIRECT_OVER_ECHO_DB / 20) / np.linalg.norm(echo)
    echo[0] = 1
    size = 1 << (len(sound) + length).bit_length()
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(echo, size))[: len(sound)]


def _loudest(sound):
    return np.square(sound[: len(sound) // _FRAME * _FRAME]).reshape(-1, _FRAME).sum(axis=1).max()
