"""Kokoro's voices. Their folder holds model.onnx, tokenizer.json and one NAME.bin for each voice."""

import json
import subprocess
from functools import cache

import numpy as np

RATE = 24_000


def speak(voice, text):
    session, numbers = _model(voice.parent)
    accent = "en-gb" if voice.stem.startswith("b") else "en-us"
    ipa = subprocess.run(["espeak-ng", "-q", "--ipa", "-v", accent, text], capture_output=True, text=True, check=True)
    tokens = [numbers[sign] for sign in ", ".join(ipa.stdout.strip().splitlines()) + "." if sign in numbers]
    style = np.fromfile(voice, np.float32).reshape(-1, 1, 256)[len(tokens)]
    return session.run(None, {"input_ids": [[0, *tokens, 0]], "style": style, "speed": np.ones(1, np.float32)})[0][0]


@cache
def _model(folder):
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    numbers = json.loads((folder / "tokenizer.json").read_text("utf-8"))["model"]["vocab"]
    return onnxruntime.InferenceSession(folder / "model.onnx", options), numbers
