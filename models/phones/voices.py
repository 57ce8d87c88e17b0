"""The synthetic speech, which supplies what audiobooks lack: numbers, lone words and the games' own words."""

import io
import random
import subprocess
from functools import partial

import soundfile

from models.phones.texts import some_text

_ACCENTS = ("en-us", "en-us", "en-gb", "en-gb", "en-gb-x-rp", "en-gb-scotland", "en-029", "en-us-nyc")
_TIMBRES = ("", "", "", "", "m1", "m2", "m3", "m7", "f1", "f2", "f3", "f4", "f5", "klatt", "klatt2", "Annie", "steph")


def _heard(*command):
    output = subprocess.run([str(part) for part in command], capture_output=True, check=True).stdout
    return soundfile.read(io.BytesIO(output), dtype="float32")


def _espeak(_, count):
    chance = random.Random("espeak")
    for text in (some_text(chance) for _ in range(count)):
        voice = f"{chance.choice(_ACCENTS)}+{chance.choice(_TIMBRES)}".rstrip("+")
        rate, pitch = chance.randint(125, 205), chance.randint(30, 70)
        yield voice, *_heard("espeak-ng", "-v", voice, "-s", rate, "-p", pitch, "--stdout", text), text


def _flite(_, count, some_text=some_text):
    chance = random.Random("flite")
    for text in (some_text(chance) for _ in range(count)):
        voice, stretch = chance.choice(["slt", "rms", "awb", "awb", "kal16"]), chance.uniform(0.8, 1.25)
        options = ("--setf", f"duration_stretch={stretch:.2f}", "-t", text, "-o", "/dev/stdout")
        yield voice, *_heard("flite", "-voice", voice, *options), text


def _piper(_, names, count, some_text=some_text):
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice, SynthesisConfig

    for name in names:
        file, chance = f"en/{name.replace('-', '/')}/{name}.onnx", random.Random(name)
        path, settings = (hf_hub_download("rhasspy/piper-voices", file + ending) for ending in ("", ".json"))
        voice, options = PiperVoice.load(path, settings), onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        voice.session = onnxruntime.InferenceSession(path, options)
        for text in (some_text(chance) for _ in range(count)):
            manner = SynthesisConfig(length_scale=chance.uniform(0.8, 1.15), noise_scale=chance.uniform(0.5, 0.85))
            chunk = next(iter(voice.synthesize(text, manner)))
            yield name, chunk.audio_float_array, chunk.sample_rate, text


SOURCES = {
    "espeak": partial(_espeak, count=700),
    "flite": partial(_flite, count=1500),
    "american": partial(
        _piper, names=[f"en_US-{name}-medium" for name in ("john", "ljspeech", "bryce", "kristin", "norman")], count=900
    ),
    "british": partial(_piper, names=["en_GB-cori-high"], count=350),
}
