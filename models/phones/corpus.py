"""The training speech on disk: long Opus files, each with an index of its speakers, words and phones.

Opus makes a day of speech 140 MB.
"""

import json
import subprocess
from pathlib import Path

import numpy as np
import soundfile

RATE = 16_000
_CLIPS_A_FILE = 250


def save(work, source, clips):
    """Each clip is its speaker, its 16-bit sound, and its words as (first sample, last sample, phones, spelling)."""
    folder = Path(work, "corpus")
    folder.mkdir(parents=True, exist_ok=True)
    for number, first in enumerate(range(0, len(clips), _CLIPS_A_FILE)):
        part, path = clips[first : first + _CLIPS_A_FILE], folder / f"{source}.{number}.opus"
        starts = np.cumsum([0, *(len(sound) for _, sound, _ in part)]).tolist()
        index = [
            {"speaker": speaker, "start": start, "length": len(sound), "words": words}
            for (speaker, sound, words), start in zip(part, starts, strict=False)
        ]
        encode = f"ffmpeg -y -loglevel error -f s16le -ar {RATE} -i - -b:a 17k -compression_level 1"
        subprocess.run([*encode.split(), path], input=np.concatenate([clip[1] for clip in part]).tobytes(), check=True)
        path.with_suffix(".json").write_text(json.dumps(index, separators=(",", ":")))
    print(f"{source}: {len(clips)} clips, {sum(len(clip[1]) for clip in clips) / RATE / 60:.0f} min", flush=True)


def files(work):
    return sorted(Path(work, "corpus").glob("*.opus"))


def read(path):
    """A file's source, its sound and its index."""
    sound, rate = soundfile.read(path, dtype="int16")
    assert rate == RATE
    return path.name.split(".")[0], sound, json.loads(path.with_suffix(".json").read_text())
