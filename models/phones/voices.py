"""Synthetic speech for training: python -m models.phones.voices WORK PIPER_VOICES"""

import io
import random
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import onnxruntime
import soundfile
from piper import PiperVoice, SynthesisConfig

from models.phones import corpus
from models.phones.texts import some_text

_ACCENTS = ("en-us", "en-us", "en-us", "en-gb", "en-gb-x-rp", "en-gb-scotland", "en-029", "en-us-nyc")
_TIMBRES = ("", "", "", "", "m1", "m2", "m3", "m7", "f1", "f2", "f3", "f4", "f5", "klatt", "klatt2", "Annie", "steph")


def main(work, piper_folder, *sources):
    voices = {
        "espeak": (2000, _espeak),
        **{f"flite-{name}": (1200, partial(_flite, name)) for name in ("slt", "rms", "awb", "kal16")},
        "festival-ked": (600, partial(_festival, "ked_diphone")),
        "festival-slt": (400, partial(_festival, "cmu_us_slt_arctic_hts")),
        "piper-john": (1700, partial(_piper, Path(piper_folder, "en_US-john-medium.onnx"))),
        "piper-ljspeech": (1400, partial(_piper, Path(piper_folder, "en_US-ljspeech-medium.onnx"))),
    }
    for source in sources or voices:
        (count, speak), chance = voices[source], random.Random(source)
        texts = [some_text(chance) for _ in range(count)]
        sounds = [corpus.trimmed(*each) for each in speak(texts, chance)]
        corpus.save(work, source, [clip for clip in zip(sounds, texts, strict=True) if len(clip[0])])


def _heard(*command):
    output = subprocess.run([str(part) for part in command], capture_output=True, check=True).stdout
    return soundfile.read(io.BytesIO(output), dtype="float32")


def _espeak(texts, chance):
    for text in texts:
        voice = f"{chance.choice(_ACCENTS)}+{chance.choice(_TIMBRES)}".rstrip("+")
        rate, pitch = chance.randint(125, 205), chance.randint(30, 70)
        yield _heard("espeak-ng", "-v", voice, "-s", rate, "-p", pitch, "--stdout", text)


def _flite(name, texts, chance):
    for text in texts:
        stretch = f"duration_stretch={chance.uniform(0.8, 1.25):.2f}"
        yield _heard("flite", "-voice", name, "--setf", stretch, "-t", text, "-o", "/dev/stdout")


def _festival(name, texts, _):
    with tempfile.TemporaryDirectory() as folder:
        lines = [f'(utt.save.wave (SynthText "{text}") "{folder}/{n}.wav" \'riff)' for n, text in enumerate(texts)]
        script = f"(voice_{name}) (define (SynthText text) (utt.synth (eval (list 'Utterance 'Text text))))"
        subprocess.run(["festival", "--pipe"], input="\n".join([script, *lines]), text=True, check=True)
        return [soundfile.read(f"{folder}/{n}.wav", dtype="float32") for n in range(len(texts))]


def _piper(path, texts, chance):
    voice, options = PiperVoice.load(path), onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    voice.session = onnxruntime.InferenceSession(path, options)
    for text in texts:
        manner = SynthesisConfig(length_scale=chance.uniform(0.8, 1.15), noise_scale=chance.uniform(0.5, 0.85))
        chunks = list(voice.synthesize(text, manner))
        yield np.concatenate([chunk.audio_float_array for chunk in chunks]), chunks[0].sample_rate


if __name__ == "__main__":
    main(*sys.argv[1:])
