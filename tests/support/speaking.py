"""Synthetic speech and small vocabularies, for the recognisers' tests."""

import os
import subprocess
import tempfile
from functools import cache, partial
from pathlib import Path

import numpy as np
import platformdirs
import pytest

from assistant.dialogue.attention.weighing import weigh
from assistant.downloads.moonshine import MOONSHINE
from assistant.errors import Trouble
from assistant.language.compiler import load_grammar
from assistant.language.parser import parse
from assistant.language.vocabulary import Vocabulary, frozen_lists
from assistant.speech.audio import load_sound
from assistant.speech.recognising.choice import choose_recognizer, first_ear
from assistant.speech.recognising.recognizer import Recognizer

# Read before each test is given a data folder of its own.
_OWNERS_DATA = Path(os.environ.get("TABLEHAND_DATA_DIR") or platformdirs.user_data_dir("tablehand", False))
MODELS = Path(__file__).parents[2] / ".venv" / "test-data"
"""A data folder, into which scripts/test fetches Moonshine."""


@cache
def english_recognizer(name="both ears"):
    """Or "one ear", which is the built-in one alone, or "vosk"."""
    if name == "one ear":
        return Recognizer(first_ear("pocketsphinx", "", MODELS))
    if not MOONSHINE.is_present(MODELS):
        pytest.skip("Moonshine is absent; scripts/test fetches it.")
    if name == "both ears":
        return choose_recognizer("pocketsphinx", "", MODELS)[0]
    try:
        return Recognizer(first_ear("vosk", "", _OWNERS_DATA), english_recognizer().second)
    except Trouble:
        pytest.skip("Vosk's English model is absent; `tablehand models fetch vosk` gets it.")


def verdict(recognizer, vocabulary, samples, block=512):
    """What the box would do about it."""
    return weigh(hear(recognizer, vocabulary, samples, block), partial(parse, vocabulary=vocabulary))


def obeyed(recognizer, vocabulary, samples, block=512):
    found = verdict(recognizer, vocabulary, samples, block)
    return found.text if found.sure else ""


@cache
def spoken(text, voice="rms"):
    """A flite voice, or espeak-ng's Korean, between two stretches of near-silence."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "spoken.wav")
        korean, english = (
            ["espeak-ng", "-v", "ko", "-s", "140", text, "-w"],
            ["flite", "-voice", voice, "-t", text, "-o"],
        )
        subprocess.run([*(korean if voice == "ko" else english), path], check=True)
        hush = np.random.default_rng(0).integers(-3, 4, 8000, np.int16)
        return np.concatenate([hush, load_sound(path) // 2, hush])


def hear(recognizer, vocabulary, samples, block=512):
    recognizer.begin(vocabulary)
    for start in range(0, len(samples), block):
        recognizer.feed(samples[start : start + block])
    return recognizer.finish()


def vocabulary_from(*sentences, filler=(), **lists):
    """Each sentence is an intent of its own, and each list is one that is supplied in play."""
    intents = "".join(f'  intent{n}: {{data: [{{sentences: ["{text}"]}}]}}\n' for n, text in enumerate(sentences))
    grammar = load_grammar([f"skip_words: [{', '.join(filler)}]\nintents:\n{intents}"])
    return with_lists(Vocabulary(grammar), **lists)


def with_lists(vocabulary, **lists):
    entries = {name: [(text, text) for text in texts] for name, texts in lists.items()}
    return Vocabulary(vocabulary.grammar, frozen_lists(entries))
