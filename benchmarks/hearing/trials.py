"""What is said in each row of the benchmark, and what it should be taken to mean."""

import json
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from assistant.app.options import Options
from assistant.app.wiring import assemble
from assistant.cli.hear import sentences_in
from assistant.dialogue.topics import vocabulary_of
from assistant.language.parser import parse
from assistant.language.vocabulary import Vocabulary
from assistant.messages.play import Typed
from assistant.speech.audio import load_sound
from benchmarks.hearing.mixing import at_a_table, with_noise
from benchmarks.hearing.voices import is_new, short_name, speak

_GAMES = ("fish", "halberds")


@dataclass(frozen=True)
class Trial:
    """`meaning` is an intent and its slots, or None for speech that must be refused."""

    row: str
    name: str
    sound: np.ndarray
    vocabulary: Vocabulary
    meaning: tuple | None
    voice: str = ""


def orders(data, part):
    vocabulary, kitchen = sentences_in(data / "orders.yaml"), load_sound(data / "kitchen.flac") / 32768
    for number, name, sound, slots in _orders(data, part):
        yield Trial("Real orders, clean", name, sound, vocabulary, ("order", slots))
        for decibels in (12, 6):
            noisy = with_noise(sound, kitchen, decibels, np.random.default_rng(number))
            yield Trial(f"Real orders, kitchen at {decibels} dB", name, noisy, vocabulary, ("order", slots))


def unrelated(data, part):
    for number, name, sound, _ in _orders(data, part):
        yield Trial("Real orders, to a game", name, sound, scene(_GAMES[number // 2 % 2]), None)
    for number, path in list(enumerate(sorted(data.glob("wake/*"))))[part]:
        yield Trial(
            'Real "alexa", to a game', path.name, load_sound(path) / 32768, scene(_GAMES[number // 2 % 2]), None
        )


def commands(voices, folder, part):
    talkers = [voice for voice in voices if "espeak" not in voice] or voices  # its buzz is nothing like a person
    remarks = [
        np.trim_zeros(speak(talkers[n % len(talkers)], text, folder)) for n, text in enumerate(_lines("talk.txt"))
    ]
    babble = np.concatenate([remark / remark.std() for remark in remarks])
    for number, line in list(enumerate(_lines("commands.txt")))[part]:
        game, *before, text = line.split(" | ")
        vocabulary = scene(game, *before)
        if len(readings := parse(text, vocabulary)) != 1:
            raise SystemExit(f"Typed, this is not one clear command: {line}")
        meaning = readings[0].intent, readings[0].slots
        for index, voice in enumerate(voices):
            sound, name = speak(voice, text, folder), short_name(voice)
            row = "Game commands, new voices" if is_new(voice) else "Game commands, trained voices"
            yield Trial(f"{row}, clean", text, sound, vocabulary, meaning, name)
            noisy = at_a_table(sound, babble, 12, np.random.default_rng([number, index]))
            yield Trial(f"{row}, talk and echo", text, noisy, vocabulary, meaning, name)


def talk(voices, folder, part):
    for text in _lines("talk.txt")[part]:
        game = "halberds" if "Boris" in text or "Mira" in text else "fish"
        for voice in voices:
            yield Trial("Table talk, to a game", text, speak(voice, text, folder), scene(game), None, short_name(voice))


@cache
def scene(game, *lines):
    """What can be said in the demo game after these lines."""
    with tempfile.TemporaryDirectory() as folder:
        loop, _ = assemble(Options(Path(folder), demo=True, keyboard=True, offline=True, game=game, seed=1))
        next(loop.run())
        for line in lines:
            loop.handle(Typed(line))
        loop.close()
        return vocabulary_of(loop.table)


def _orders(data, part):
    for number, line in list(enumerate((data / "orders.jsonl").read_text("utf-8").splitlines()))[part]:
        label = json.loads(line)
        yield number, label["file"], load_sound(data / label["file"]) / 32768, label["slots"]


def _lines(name):
    lines = Path(__file__).with_name(name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
