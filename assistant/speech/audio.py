"""Sound as the rest of the package wants it: mono, 16-bit, at a known rate."""

from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from assistant.errors import Trouble

Samples = NDArray[np.int16]
LISTENING_RATE = 16_000
VOICE_RATE = 22_050


def load_sound(path: Path, rate: int = LISTENING_RATE) -> Samples:
    if not path.is_file():
        raise Trouble(f"There is no recording at {path}.")
    try:
        sound, file_rate = soundfile.read(path, dtype="float32", always_2d=True)
    except (soundfile.SoundFileError, OSError):
        raise Trouble(f"{path} is not a recording that I can read, so save it as WAV, FLAC or OGG.") from None
    return to_samples(soxr.resample(sound.mean(axis=1), file_rate, rate))


def to_samples(sound: NDArray[np.float32]) -> Samples:
    return (np.clip(sound, -1, 1) * 32767).astype(np.int16)
