"""What the synthetic voices say. None of it is a command, so that the network does not learn to expect one."""

import re
from functools import cache
from pathlib import Path

import pocketsphinx

from assistant.rules.wording import TENS, UNITS

_ROOT = Path(__file__).parents[2] / "assistant"
_WORDNET = Path("/usr/share/wordnet")
_SHORT_ANSWERS = (
    "yes", "no", "stop", "okay", "yeah", "nope", "right", "sure", "wait", "um", "uh", "oh", "go", "next", "cancel",
    "never mind", "undo", "hey jarvis", "hey mycroft",
)  # fmt: skip


def some_text(chance):
    sentences, common, any_word, games = stock()
    numbers = [*UNITS, *filter(None, TENS)]
    kind = chance.random()
    if kind < 0.25:
        return chance.choice(sentences) + chance.choice("...?!")
    if kind < 0.4:
        return chance.choice(chance.choice([_SHORT_ANSWERS, numbers, numbers, common, games])) + chance.choice("..?!")
    pools = chance.choices([games, common, common[:60], any_word, numbers], [6, 2, 3, 2, 2], k=chance.randint(2, 8))
    return " ".join(chance.choice(pool) + "," * (chance.random() < 0.06) for pool in pools).rstrip(",") + "."


@cache
def names():
    """Half are everyday words. The rest are the dictionary's words that WordNet lacks, most of which are names."""
    _, _, any_word, _ = stock()
    others = sorted(
        word for word in _known() - set(any_word) if word.isalpha() and not word.endswith(("s", "ed", "ing"))
    )
    return [word for word in (*any_word, *others[::2]) if 2 < len(word) < 10]


@cache
def _known():
    lines = Path(pocketsphinx.get_model_path("en-us/cmudict-en-us.dict")).read_text("utf-8").splitlines()
    return {line.split()[0] for line in lines}


@cache
def stock():
    known = _known()
    examples = re.findall(r'"([A-Za-z ,\']+)"', "".join(path.read_text() for path in sorted(_WORDNET.glob("data.*"))))
    sentences = [text for text in examples if 1 < len(words := _words(text)) < 11 and known.issuperset(words)]
    common = (_ROOT / "speech" / "recognising" / "decoys.txt").read_text("utf-8").split()
    lemmas = {line.split()[0] for path in _WORDNET.glob("index.*") for line in path.read_text().splitlines()}
    files = [*_ROOT.rglob("*.yaml"), *_ROOT.glob("data/*.json"), *_ROOT.glob("games/*/*.py")]
    games = {word for path in files if path.suffix == ".yaml" for word in _words(path.read_text("utf-8"))}
    games |= {name.lower() for path in files for name in re.findall(r'"([A-Za-z]+)"', path.read_text("utf-8"))}
    return sentences, common, sorted(filter(str.isalpha, lemmas & known)), sorted(games & known)


def _words(text):
    return re.findall(r"[a-z']+", text.lower())
