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
MAX_MINUTES = 90
MAX_BYTES = 2**30
RATES = range(4_000, 384_001)
_UNKNOWN_LENGTH = 2**62
_BLOCK = 2**18


def load_sound(path: Path, rate: int = LISTENING_RATE) -> Samples:
    try:
        if not path.is_file():
            raise Trouble(f"There is no recording at {path}, so check the name.")
        if path.stat().st_size > MAX_BYTES:
            raise Trouble(f"{path} is larger than 1 GB, so cut it into shorter recordings.")
        # Given a name, libsndfile would trust its ending over its contents. On Windows it can't take a descriptor.
        with (
            path.open("rb") as named,
            open(named.fileno(), "rb", closefd=False) as nameless,
            soundfile.SoundFile(nameless) as recording,
        ):
            sound = _read(recording, rate, path)
    except OSError as error:
        raise Trouble(f"I can't open {path} ({error.strerror}), so check its name and permissions.") from None
    except soundfile.SoundFileError:
        raise Trouble(f"{path} is not a recording that I can read, so save it as WAV, FLAC or OGG.") from None
    # Floating-point files may go beyond full scale.
    sound /= max(1.0, sound.max(initial=0), -sound.min(initial=0))
    return to_samples(sound)


def to_samples(sound: NDArray[np.float32]) -> Samples:
    return np.asarray(np.rint(np.minimum(np.maximum(sound, -1), 1) * 32767), np.int16)


def _read(recording: soundfile.SoundFile, rate: int, path: Path) -> NDArray[np.float32]:
    if recording.samplerate not in RATES:
        raise Trouble(f"{path} has {recording.samplerate} samples a second, so save it at between 4 and 384 kHz.")
    most = MAX_MINUTES * 60 * recording.samplerate
    frames = recording.frames if recording.frames < _UNKNOWN_LENGTH else 0
    resampler, blocks, read = soxr.ResampleStream(recording.samplerate, rate, 1), [], 0
    while max(frames, read) <= most:
        block = recording.read(_BLOCK // recording.channels, "float32", always_2d=True)
        blocks.append(resampler.resample_chunk(_mono(block), last=not len(block)))
        read += len(block)
        if not len(block):
            return np.concatenate(blocks)
    raise Trouble(f"{path} is longer than {MAX_MINUTES} minutes, so cut it into shorter recordings.")


def _mono(block: NDArray[np.float32]) -> NDArray[np.float32]:
    """The mix, or the loudest channel when the rest are dead or wired to cancel it."""
    block = np.clip(np.nan_to_num(block, posinf=0, neginf=0), -(2.0**31), 2.0**31)
    mix, energies = block.mean(axis=1), np.square(block).sum(axis=0)
    return np.ascontiguousarray(mix if np.square(mix).sum() > energies.max() / 3 else block[:, energies.argmax()])
