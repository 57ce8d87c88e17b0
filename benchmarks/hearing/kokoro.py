"""Kokoro's English voices, on none of which anything was trained. What they say is kept, to be the same in every run.

Their folder holds model.onnx, tokenizer.json and one NAME.bin for each voice.
"""

import hashlib
import json
import subprocess
from functools import cache

import numpy as np
import soundfile

from assistant.networks import open_network
from assistant.speech.audio import load_sound

_RATE = 24_000


def voices(folder):
    return sorted(folder.glob("[ab][fm]_*.bin"))


def speak(voice, text):
    """Floating-point samples at 16 kHz, with no quiet at either end."""
    path = voice.parent / "spoken" / f"{voice.stem}-{hashlib.sha1(text.encode()).hexdigest()[:12]}.wav"
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        soundfile.write(path.with_suffix(".part"), _render(voice, text) / 2, _RATE, format="WAV")
        path.with_suffix(".part").replace(path)
    sound = load_sound(path) / 32768
    audible = np.flatnonzero(np.abs(sound) > np.abs(sound).max() / 200)
    return sound[audible[0] : audible[-1]]


def _render(voice, text):
    session, numbers = _model(voice.parent)
    accent = "en-gb" if voice.stem.startswith("b") else "en-us"
    ipa = subprocess.run(["espeak-ng", "-q", "--ipa", "-v", accent, text], capture_output=True, text=True, check=True)
    tokens = [numbers[sign] for sign in ", ".join(ipa.stdout.strip().splitlines()) + "." if sign in numbers]
    style = np.fromfile(voice, np.float32).reshape(-1, 1, 256)[len(tokens)]
    return session.run(None, {"input_ids": [[0, *tokens, 0]], "style": style, "speed": np.ones(1, np.float32)})[0][0]


@cache
def _model(folder):
    numbers = json.loads((folder / "tokenizer.json").read_text("utf-8"))["model"]["vocab"]
    return open_network(folder / "model.onnx"), numbers
