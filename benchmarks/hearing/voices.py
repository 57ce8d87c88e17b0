"""Synthetic speakers. What they say is kept on disk, so that every run hears the same sound."""

import hashlib
import shutil
import subprocess
import wave
from functools import cache
from pathlib import Path

import numpy as np
import soundfile

from assistant.speech.audio import LISTENING_RATE, load_sound
from benchmarks.hearing import kokoro

_TRAINED_ON = ("flite", "espeak-ng", "piper en_US-john-medium", "piper en_US-ljspeech-medium")


def available(piper_folder, kokoro_folder):
    voices = [f"flite:{name}" for name in ("slt", "rms", "awb", "kal16") if shutil.which("flite")]
    voices += ["espeak-ng:en-us"] * bool(shutil.which("espeak-ng"))
    voices += [f"piper:{path}" for path in sorted(piper_folder.rglob("*.onnx") if piper_folder else ())]
    return voices + [f"kokoro:{path}" for path in sorted(kokoro_folder.glob("*.bin") if kokoro_folder else ())]


def is_new(voice):
    """Whether the built-in recogniser's training never heard this voice."""
    return not short_name(voice).startswith(_TRAINED_ON)


def short_name(voice):
    engine, _, name = voice.partition(":")
    return f"{engine} {Path(name).stem}"


def speak(voice, text, folder):
    """Floating-point samples, with 0.4 s of quiet on either side."""
    path = folder / f"{hashlib.sha1(f'{short_name(voice)} {text}'.encode()).hexdigest()}.wav"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        _render(*voice.split(":", 1), text, path.with_suffix(".part"))
        path.with_suffix(".part").replace(path)
    return np.pad(load_sound(path) / 65536, int(0.4 * LISTENING_RATE))


def _render(engine, name, text, path):
    if engine == "piper":
        with wave.open(str(path), "wb") as file:
            _piper(name).synthesize_wav(text, file)
    elif engine == "kokoro":
        soundfile.write(path, kokoro.speak(Path(name), text), kokoro.RATE, format="WAV")
    elif engine == "flite":
        subprocess.run(["flite", "-voice", name, "-t", text, "-o", path], check=True)
    else:
        subprocess.run(["espeak-ng", "-v", name, "-s", "160", "-w", path, text], check=True)


@cache
def _piper(path):
    from piper import PiperVoice

    return PiperVoice.load(path)
