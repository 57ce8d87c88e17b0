"""What is said in each row of the benchmark, and what it should be taken to mean."""

import re
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from assistant.cli.hear import understanding_of
from assistant.messages.sound import Heard
from benchmarks.hearing import kokoro
from benchmarks.hearing.places import PLACES, Places, labels, load

PARTS = {"tuning": slice(0, None, 2), "held-out": slice(1, None, 2), "all": slice(None)}
SETS = ("orders", "commands", "words", "free", "unrelated")
_GAMES = ("fish", "halberds")
_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Trial:
    """`against` is a game or a file of sentences. `meant` is a line, some slots, or None for what must be refused.

    `said` is the very words, where they are known.
    """

    row: str
    name: str
    sound: np.ndarray
    against: str | Path
    meant: str | dict | None
    said: str = ""

    def is_meant_by(self, text):
        """No ear can tell "favour" from "favor", or hear a name's capital."""
        readings = readings_of(self.against, text)
        if isinstance(self.meant, dict):
            return any(reading.slots == self.meant for reading in readings)
        if not (self.meant and readings):
            return False
        spellings = {self.meant, self.meant.lower(), re.sub(r"(?<=\w{3})our\b", "or", self.meant.lower())}
        return any(readings == readings_of(self.against, each) for each in spellings)


@cache
def understanding(against):
    with tempfile.TemporaryDirectory() as folder:
        return understanding_of(against, Path(folder))


@cache
def readings_of(against, text):
    return understanding(against)[1](Heard(text)).readings


class Trials:
    """The two parts share no speaker of a command, no line and no recording."""

    def __init__(self, data, kokoro_folder, part, pairing=0):
        self._data, self._places, self._part = data, Places(data, pairing), PARTS[part]
        self._voices = kokoro.voices(kokoro_folder)[self._part] if kokoro_folder else []

    def orders(self):
        for number, label in self._some(labels(self._data / "orders.jsonl")):
            sound, rest = load(self._data / label["file"]), (self._data / "orders.yaml", label["slots"])
            yield Trial("Real orders, clean", label["file"], sound, *rest)
            for decibels in (12, 6):
                noisy = self._places.in_the_kitchen(sound, decibels, number)
                yield Trial(f"Real orders, kitchen at {decibels} dB", label["file"], noisy, *rest)

    def commands(self):
        for seed, name, sound, line in self._spoken("commands.txt", 4):
            for place in PLACES:
                yield Trial(f"Game commands, {place}", name, self._places.put(sound, place, seed), *line.split(" | "))

    def words(self):
        for number, label in self._some(labels(self._data / "words.jsonl")):
            for place in ("dry", "near", "talkers"):
                sound, meant = self._places.put(load(self._data / label["file"]), place, number), label["word"]
                yield Trial(f"Real lone words, {place}", label["file"], sound, _HERE / "words.yaml", {"word": meant})

    def free(self):
        for seed, name, sound, line in self._spoken("free.txt", 3):
            for place in ("near", "talkers"):
                yield Trial(f"Free speech, {place}", name, self._places.put(sound, place, seed), *line.split(" | "))

    def unrelated(self):
        for row, folder in [("Real orders", "orders"), ('Real "alexa"', "wake")]:
            for number, path in self._some(sorted(self._data.glob(f"{folder}/*"))):
                sound = self._places.put(load(path), ("dry", "near", "far")[number % 3], number)
                yield Trial(f"{row}, to a game", path.name, sound, _GAMES[number // 2 % 2], None)
        for seed, name, sound, line in self._spoken("talk.txt", 3):
            game = "halberds" if "Boris" in line or "Mira" in line else "fish"
            for place in ("near", "talkers"):
                yield Trial("Table talk, to a game", name, self._places.put(sound, place, seed), game, None, line)

    def _spoken(self, file, times):
        lines = [line for line in (_HERE / file).read_text("utf-8").splitlines() if not line.startswith("#")]
        for turn, (number, line) in enumerate(self._some(lines) if self._voices else ()):
            for again in range(times):
                voice, text = self._voices[(turn * (times + 1) + again * 3) % len(self._voices)], line.split(" | ")[-1]
                yield [number, again], f"{voice.stem}: {text}", kokoro.speak(voice, text), line

    def _some(self, items):
        return list(enumerate(items))[self._part]
