"""Clips of speech and their words, one file for each source."""

import pickle
from pathlib import Path

import numpy as np
import soxr

RATE = 16_000


def trimmed(sound, rate):
    """At 16 kHz, on the 16-bit scale, and without the quiet at either end."""
    sound = soxr.resample(np.asarray(sound, np.float32), rate, RATE)
    loud = np.flatnonzero(np.abs(sound) > np.abs(sound).max(initial=0) / 100)
    if len(loud) < 2:
        return np.zeros(0, np.int16)
    sound = sound[max(loud[0] - 400, 0) : loud[-1] + 800]
    return (sound / np.abs(sound).max() * 30_000).astype(np.int16)


def save(work, source, clips):
    path = Path(work, "corpus", f"{source}.pickle")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(pickle.dumps(clips))
    print(f"{source}: {len(clips)} clips, {sum(len(sound) for sound, _ in clips) / RATE / 60:.0f} min", flush=True)


def load(work):
    return {path.stem: pickle.loads(path.read_bytes()) for path in sorted(Path(work, "corpus").glob("*.pickle"))}
