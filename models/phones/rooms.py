"""A stock of rooms' echoes, measured and made up, and of a household's noises."""

import numpy as np
from scipy.signal import resample_poly

from models.phones.corpus import RATE

ECHO = 20_000
_ONSET = 16
_BANDS = np.log([60, 200, 500, 1200, 3000, 8000])


def room(measured, seed):
    """Two times in five, a measured room: made larger or smaller, deader, and with the speaker nearer or farther."""
    rng = np.random.default_rng([1, seed])
    if measured and rng.random() < 0.4:
        echo = resample_poly(measured[rng.integers(len(measured))], rng.integers(14, 28), 20)
        echo = np.pad(echo, (0, ECHO))[:ECHO] * 10 ** (-np.arange(ECHO) / RATE * rng.uniform(0, 1.7) ** 2)
        echo[: _ONSET * 3] *= 10 ** (rng.normal(0, 4) / 20)
    else:
        echo = _made_up(rng)
    return (echo / np.linalg.norm(echo)).astype(np.float32)


def _made_up(rng):
    """Each band dies away in its own time. Single reflections come first, and thicken into a wash."""
    time = np.arange(ECHO) / RATE
    wash = rng.normal(size=ECHO)
    density = np.clip((time / rng.uniform(0.005, 0.07)) ** 2, 0.01, 1)
    wash *= (rng.random(ECHO) < density) / np.sqrt(density)
    spectrum, pitch = np.fft.rfft(wash), np.log(np.fft.rfftfreq(ECHO, 1 / RATE) + 1)
    rings = np.exp(rng.uniform(np.log(0.2), np.log(1.5)) + rng.normal(0, 0.15, 6) - np.linspace(-1, 1, 6) * 0.25)
    bands = (np.fft.irfft(spectrum * np.interp(pitch, _BANDS, one)) * 10 ** rng.normal(0, 0.13) for one in np.eye(6))
    echo = sum(band * 10 ** (-3 * time / ring) for band, ring in zip(bands, rings, strict=True))
    echo *= 1 - np.exp(-time / 10 ** rng.uniform(-3.3, -1.6))
    echo *= 10 ** (-rng.triangular(-18, -5, 14) / 20) / np.linalg.norm(echo)
    echo[0] += 1
    return np.roll(echo, _ONSET)


def noise(effects, seed, length=10 * RATE):
    """Something steady, with things knocked, scraped and dropped on top of it. At unit power."""
    rng = np.random.default_rng([2, seed])
    swell = _wavering(length, rng, rng.choice([20, 60, 400])) * rng.uniform(0, 0.3)
    mixed = _coloured(length, rng, rng.uniform(-0.3, 2)) * 10**swell
    if rng.random() < 0.15:
        mixed += np.sin(np.arange(length) * 2 * np.pi * rng.uniform(50, 400) / RATE).clip(-0.6, 0.6) * rng.uniform(0, 3)
    mixed *= 10 ** rng.uniform(-1.2, 0)
    for _ in range(rng.poisson(length / RATE * rng.choice([0, 1, 2, 4, 8]))):
        if (kind := rng.random()) < 0.3:
            event = resample_poly(effects[rng.integers(len(effects))][: 3 * RATE], rng.integers(3, 10), 6)
        else:
            event = _scrape(rng) if kind < 0.45 else _knock(rng)
        at = rng.integers(length)
        mixed[at : at + len(event)] += event[: length - at] / (np.abs(event).max() + 1e-9) * 10 ** rng.uniform(-0.2, 1)
    return (mixed / mixed.std()).astype(np.float16)


def _knock(rng):
    """Crockery, dice or a door: a click, and a few notes that ring on."""
    time = np.arange(int(RATE * 10 ** rng.uniform(-1.6, -0.3))) / RATE
    notes = np.sin(np.outer(rng.uniform(150, 7500, rng.integers(1, 9)) * 2 * np.pi, time))
    click = _coloured(len(time), rng, rng.uniform(-0.5, 2)) * np.exp(-time / time[-1] * rng.uniform(4, 25))
    return notes.mean(axis=0) * np.exp(-time / time[-1] * 5) * rng.uniform(0, 4) + click


def _scrape(rng):
    """A chair, a crisp packet or a tap."""
    length = int(RATE * rng.uniform(0.1, 1.2))
    crackle = 10 ** (_wavering(length, rng, rng.integers(3, 200)) * 0.4)
    return _coloured(length, rng, rng.uniform(-1, 1.5), 0.4) * np.hanning(length) * crackle


def _coloured(length, rng, slope, unevenness=0.15):
    size = 1 << (length - 1).bit_length()
    bins = size // 2 + 1
    shape = (np.arange(bins) / size + 0.004) ** (-slope / 2) * 10 ** (_wavering(bins, rng, 14) * unevenness)
    sound = np.fft.irfft(np.fft.rfft(rng.standard_normal(size)) * shape)[:length]
    return sound / sound.std()


def _wavering(length, rng, points):
    return np.interp(np.linspace(0, points - 1, length), np.arange(points), rng.normal(size=points))
