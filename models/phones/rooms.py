"""What a table does to a voice: echo, other people, clatter, hum, and a cheap microphone."""

import numpy as np
from scipy.signal import fftconvolve

from assistant.speech.recognising.phones.spectrum import HERTZ, mel_filters
from models.phones.corpus import RATE

_WARPED = [mel_filters(HERTZ * ratio) for ratio in np.linspace(0.9, 1.1, 21)]


def echoed(sound, rng, nearest, farthest):
    """The bounds are of direct sound over echo, in decibels."""
    length = int(rng.uniform(0.15, 0.75) * RATE)
    echo = _coloured(length, rng, rng.uniform(0, 0.8) * (rng.random() < 0.6))
    echo *= 10 ** (-3 * np.arange(length, dtype=np.float32) / length)
    if rng.random() < 0.5:  # a few hard walls
        echo[: rng.integers(20, 200)] = 0
        echo[rng.integers(10, 600, 5)] += rng.normal(0, 8, 5)
    echo *= 10 ** (-rng.uniform(farthest, nearest) / 20) / np.linalg.norm(echo)
    echo[0] = 1
    return fftconvolve(sound, echo)[: len(sound)]


def talk(length, talkers, some_speech, rng):
    """`talkers` people at once, at unit power."""
    mixed = np.zeros(length, np.float32)
    for _ in range(talkers):
        at, gaps = -int(rng.integers(RATE)), rng.choice([800, 800, 12_000])
        while at < length:
            said = some_speech()
            part = said[max(-at, 0) : length - at]
            mixed[max(at, 0) :][: len(part)] += part / said.std()
            at += len(said) + int(rng.integers(gaps))
    mixed = echoed(mixed, rng, 10, -6) if rng.random() < 0.8 else mixed
    return mixed / max(mixed.std(), 0.7)


def noise(length, effects, rng):
    """Something steady, with things knocked and dropped on top of it. At unit power."""
    mixed = _coloured(length, rng, rng.uniform(0, 2)) * 10 ** (_wavering(length, rng, 12) * rng.uniform(0, 0.3))
    if rng.random() < 0.15:
        mixed += np.sin(np.arange(length) * 2 * np.pi * rng.uniform(50, 400) / RATE).clip(-0.6, 0.6) * rng.uniform(0, 3)
    mixed *= 10 ** rng.uniform(-1.2, 0)
    for _ in range(rng.poisson(length / RATE * rng.choice([0, 1, 3, 8]))):
        event = effects[rng.integers(len(effects))][:RATE] if rng.random() < 0.25 else _knock(rng)
        at = rng.integers(length)
        mixed[at : at + len(event)] += event[: length - at] / np.abs(event).max() * 10 ** rng.uniform(-0.2, 1)
    return (mixed / mixed.std()).astype(np.float32)


def microphone(rng):
    """Mel filters with a response of their own, and a warp that stands for a longer or shorter throat."""
    decibels = _wavering(len(HERTZ), rng, 7) * rng.uniform(0, 5) + np.log2(HERTZ / 1000 + 0.1) * rng.normal(0, 1.3)
    if rng.random() < 0.25:
        decibels -= np.maximum(HERTZ - rng.uniform(3400, 7500), 0) / rng.uniform(5, 40)
    if rng.random() < 0.35:
        decibels -= np.maximum(np.log2(rng.uniform(80, 400) / (HERTZ + 10)), 0) * 12
    return _WARPED[rng.integers(len(_WARPED))] * (10 ** (np.maximum(decibels, -90) / 10))[:, None].astype(np.float32)


def _knock(rng):
    """Crockery, dice or a door: a click, and a few notes that ring on."""
    time = np.arange(int(RATE * 10 ** rng.uniform(-1.6, -0.3)), dtype=np.float32) / RATE
    notes = np.sin(np.outer(rng.uniform(150, 7500, rng.integers(1, 7)).astype(np.float32) * 2 * np.pi, time))
    click = _coloured(len(time), rng, rng.uniform(-0.5, 2)) * np.exp(-time / time[-1] * rng.uniform(4, 25))
    return notes.mean(axis=0) * np.exp(-time / time[-1] * 5) * rng.uniform(0, 4) + click


def _coloured(length, rng, slope):
    size = 1 << (length - 1).bit_length()
    shape = (np.arange(size // 2 + 1) / size + 0.004) ** (-slope / 2) * 10 ** (_wavering(size // 2 + 1, rng, 9) * 0.15)
    sound = np.fft.irfft(np.fft.rfft(rng.standard_normal(size, np.float32)) * shape.astype(np.float32))[:length]
    return (sound / sound.std()).astype(np.float32)


def _wavering(length, rng, points):
    return np.interp(np.linspace(0, points - 1, length), np.arange(points), rng.normal(size=points))
