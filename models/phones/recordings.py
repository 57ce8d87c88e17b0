"""Real voices and noises from Debian's packages, with words by wav2vec2: python -m models.phones.recordings WORK"""

import io
import itertools
import random
import struct
import subprocess
import sys
from pathlib import Path

import numpy as np
import soundfile
import torch
from transformers import Wav2Vec2CTCTokenizer, Wav2Vec2ForCTC

from models.phones import corpus

_TEACHER = "facebook/wav2vec2-base-960h"
_LEAST_CERTAINTY = 0.85
_SHORTEST, _LONGEST = 0.3, 5.0


def main(work, *sources):
    torch.set_num_threads(1)
    teacher = Wav2Vec2ForCTC.from_pretrained(_TEACHER).eval()
    teacher.wav2vec2.encoder = torch.ao.quantization.quantize_dynamic(teacher.wav2vec2.encoder, {torch.nn.Linear})
    letters = Wav2Vec2CTCTokenizer.from_pretrained(_TEACHER)
    for source in sources or _SOURCES:
        package, read, most = _SOURCES[source]
        sounds = [corpus.trimmed(*each) for each in read(_unpacked(package, Path(work)))]
        sounds = [sound for sound in sounds if _SHORTEST < len(sound) / corpus.RATE < _LONGEST]
        sounds = sorted(random.Random(source).sample(sounds, min(most, len(sounds))), key=len)
        if source == "noise":
            corpus.save(work, source, [(sound, "") for sound in sounds])
            continue
        batches = (sounds[start : start + 4] for start in range(0, len(sounds), 4))
        corpus.save(work, f"real-{source}", [clip for each in batches for clip in _labelled(each, teacher, letters)])


def _labelled(sounds, teacher, letters):
    """Only the clips that the teacher is fairly sure of. Its misspellings are near enough in sound to keep."""
    batch = np.zeros((len(sounds), len(sounds[-1]) + 2400), np.float32)
    for row, sound in zip(batch, sounds, strict=True):
        row[1200 : 1200 + len(sound)] = sound / sound.std()
    with torch.no_grad():
        chances, best = teacher(torch.from_numpy(batch)).logits.softmax(-1).max(-1)
    for sound, chance, row in zip(sounds, chances, best, strict=True):
        if (text := letters.decode(row).lower()) and chance[row > 0].mean() > _LEAST_CERTAINTY:
            yield sound, text


def _unpacked(package, work):
    folder = work / "debs" / package
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run(["apt-get", "download", package], cwd=folder.parent, check=True)
        subprocess.run(["dpkg", "-x", next(folder.parent.glob(f"{package}_*.deb")), folder], check=True)
    return folder


def _mono(file):
    sound, rate = soundfile.read(file, dtype="float32", always_2d=True)
    return sound.mean(axis=1), rate


def _queen(folder):
    """One archive, with a table of names, offsets and sizes at its head. The speech is MP3."""
    data = next(folder.rglob("queen.1c")).read_bytes()
    table = data[15 : 15 + 21 * int.from_bytes(data[13:15], "big")]
    for name, _, start, size in struct.iter_unpack(">12sBII", table):
        if b".SB" in name and size > 1000:
            yield _mono(io.BytesIO(data[start : start + size]))


def _drascula(folder):
    for path in sorted(folder.rglob("en/*.ALS")):
        yield np.frombuffer(path.read_bytes()[64:-64], np.uint8) - 128.0, 11_025


def _asterisk(folder):
    for path in sorted(folder.rglob("*.g722")):
        command = ["ffmpeg", "-loglevel", "error", "-f", "g722", "-i", path, "-f", "s16le", "-"]
        yield np.frombuffer(subprocess.run(command, capture_output=True, check=True).stdout, np.int16), 16_000


def _hedgewars(folder):
    voices = ("British", "Classic", "Default", "HillBilly", "Mobster", "Pirate", "Russian", "Surfer")
    return map(_mono, itertools.chain(*(sorted(folder.rglob(f"voices/{voice}/*.ogg")) for voice in voices)))


_SOURCES = {
    "noise": ("hedgewars-data", lambda folder: map(_mono, sorted(folder.rglob("Sounds/*.ogg"))), 500),
    "hedgewars": ("hedgewars-data", _hedgewars, 500),
    "asterisk": ("asterisk-core-sounds-en-g722", _asterisk, 400),
    "queen": ("flight-of-the-amazon-queen", _queen, 3800),
    "drascula": ("drascula", _drascula, 400),
}

if __name__ == "__main__":
    main(*sys.argv[1:])
