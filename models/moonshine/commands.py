"""Adds spoken commands to the corpus, for the decoder to learn from: python -m models.moonshine.commands WORK

The demo casts, which the benchmarks use, are never named, and the hearing benchmark's lines are left out.
"""

import random
import re
import sys
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import parselmouth
import soxr

from assistant.cli.hear import understanding_of
from assistant.language.grammar import said_as
from assistant.language.word_graph import word_graph
from assistant.rules.wording import TENS, UNITS
from assistant.speech.listening.wake import WAKE_WORDS
from assistant.speech.recognising.pronunciation import pronounce
from models.phones import corpus, texts, voices
from models.phones.corpus import RATE

_ROOT = Path(__file__).parents[2]
_GAMES = ("fish", "halberds", "open")
_NAME = "NAME"
_LONGEST = 14


def some_command(chance):
    """Some have a stray word in them, and some are no command, or the decoder would stop listening."""
    sentences, common, any_word, _ = texts.stock()
    if (kind := chance.random()) < 0.12:
        return " ".join(said_as(chance.choice(sentences)))
    if kind < 0.18:
        return some_greeting(chance)
    graphs, typed, cast = _stock()
    words = chance.choice(typed) if kind < 0.74 else _walk(chance.choice(graphs), chance)
    words = re.sub(cast, _NAME, " ".join(words)).split()
    if not 0 < len(words) <= _LONGEST:
        return some_command(chance)
    if chance.random() < 0.15:
        at = chance.randint(0, len(words))
        words[at : at + chance.randint(0, 1)] = [chance.choice(chance.choice([common[:300], common, any_word]))]
    return " ".join(_another(word, chance) for word in words)


def some_greeting(chance):
    """A wake word, or as often a call to somebody else."""
    wake_word = chance.choice([*WAKE_WORDS, *["hey jarvis"] * 4]).split()
    return " ".join([*wake_word[:-1], chance.choice([wake_word[-1], chance.choice(texts.names())]).capitalize()])


def _another(word, chance):
    for numbers in (UNITS[2:10], (*UNITS[10:], *TENS[2:])):
        if word in numbers and chance.random() < 0.7:
            return chance.choice(numbers)
    return word.replace(_NAME, chance.choice(texts.names()).capitalize())


def _walk(graph, chance):
    """Through a sentence of the templates, by how common its words are."""
    state, words = 0, []
    while (ahead := graph.next_words(state)) and not (graph.is_final(state) and chance.random() < 0.75):
        words += chance.choices(ahead, [graph.commonness.get(word, 0) ** 0.7 + 1e-9 for word in ahead])
        state = graph.step(state, words[-1])
    return words


@cache
def _stock():
    with tempfile.TemporaryDirectory() as folder:
        vocabularies = [understanding_of(game, Path(folder))[0] for game in _GAMES]
    names = {
        " ".join(said_as(form)) for each in vocabularies for name in each.in_play for form in (name, *name.split())
    }
    cast = rf"\b({'|'.join(sorted(names - {'the'}, key=lambda name: (-len(name), name)))})\b"
    measured = {said_as(line.split("|")[-1]) for line in _lines("benchmarks/hearing/*.txt")}
    typed = {said_as(line[2:]) for line in _lines("tests/transcripts/*", "docs/**/*.md") if line.startswith("> ")}
    return list(map(word_graph, vocabularies)), sorted(typed - measured), cast


def _lines(*patterns):
    return [line for each in patterns for path in _ROOT.glob(each) for line in path.read_text("utf-8").splitlines()]


def _as_somebody_else(sound, rate, chance):
    """With a throat, a pitch and a liveliness of their own."""
    sound = parselmouth.Sound(soxr.resample(sound, rate, RATE).astype(float), RATE)
    pitches = sound.to_pitch().selected_array["frequency"]
    if pitches.any() and chance.random() < 0.7:
        throat, pitch = chance.uniform(0.88, 1.14), np.median(pitches[pitches > 0]) * 2 ** chance.uniform(-0.45, 0.45)
        sound = parselmouth.praat.call(sound, "Change gender", 65, 500, throat, pitch, chance.uniform(0.6, 1.4), 1)
    sound = sound.values[0] / np.abs(sound.values).max()
    audible = np.flatnonzero(np.abs(sound) > 0.01)
    return (sound[max(audible[0] - RATE // 20, 0) : audible[-1] + RATE // 20] * 24_000).astype(np.int16)


def main(work):
    chance, clips = random.Random(0), []
    for source, count in {"flite": 600, "american": 460, "british": 150}.items():
        for speaker, sound, rate, text in voices.SOURCES[source](None, count=count, some_text=some_command):
            ways = pronounce(words := text.lower().split())
            if all(ways.values()):
                sound = _as_somebody_else(sound, rate, chance)
                phones = " ".join(phone for word in words for phone in ways[word][0])
                clips.append((speaker, sound, [(0, len(sound), phones, text)]))  # as one word, so it is never cut
    corpus.save(work, "commands", clips)


if __name__ == "__main__":
    main(*sys.argv[1:])
