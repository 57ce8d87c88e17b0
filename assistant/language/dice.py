"""Finds the dice expressions in a line. Templates can't, since notation nests and its signs are no words."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from assistant.language.line import Line
from assistant.language.nodes import DiceKind
from assistant.rules.expression import notation_of
from assistant.rules.expression.reading import Reading, readings

_OWN_WORD = 10
_BY_SIDES = r"(?<![a-z])(?:a?d|dee)[ -]?(?:\d|%|f|c\b|hundred|[a-z]+s\b)|sided|siders?\b"
_NAMED = rf"{_BY_SIDES}|\b(?:dice|die|percentiles?)\b|\dd\b"
_SIGNS_OF: dict[DiceKind, re.Pattern[str]] = {
    "sum": re.compile(_BY_SIDES, re.I),
    "named": re.compile(_NAMED, re.I),
    "any": re.compile(rf"{_NAMED}|\b(?:d|coins?|fate|fudge|percent\w*|number|(?:dis)?(?:adv|advantage))\b", re.I),
}
_KEPT_FILLER = frozenset({"and", "then", "also", "exactly"})
_MISWRITTEN = {"to": "2", "too": "2", "for": "4"}
_LOOKALIKES = str.maketrans("\u2018\u2019\u02bc\u2212\u2013\u2014", "'''--,")
_MERE_PAUSE = re.compile(r"(?:[\s,.;:!?\"'\u201c\u201d\u2026]|-\s)*")


class Found(NamedTuple):
    """Dice that end before the word at `end`. If they can't be rolled, `notation` is what was said."""

    end: int
    cost: int
    notation: str
    kinds: frozenset[DiceKind]


@lru_cache(maxsize=4)
def dice_in(line: Line) -> dict[int, list[Found]]:
    """By the place where they begin."""
    text, spans = as_read(line)
    if not _SIGNS_OF["any"].search(text):
        return {}
    own = {word for at, word in enumerate(line.words) if _may_label(line, at)}
    found = {}
    for at, (start, end) in enumerate(spans):
        before = max((last for first, last in spans[:at] if first < last), default=0)
        opening = before + len(text[before:start].rstrip("( "))
        is_apart = not before or before < start
        if start < end and is_apart and _MERE_PAUSE.fullmatch(text, before, opening):
            here = readings(text, opening, lambda word: word.removesuffix("'s") in own)
            found[at] = [each for reading in here for each in _found(text, spans, opening, reading)]
    return {at: each for at, each in found.items() if each}


def as_read(line: Line) -> tuple[str, list[tuple[int, int]]]:
    """The line with its numbers in digits and without filler, and where each word then lies."""
    written, text, spans, last = line.text.translate(_LOOKALIKES), "", list[tuple[int, int]](), 0
    filler = {place for at, skips in enumerate(line.filler) for skip in skips for place in range(at, skip.end)} - {
        at for at, word in enumerate(line.words) if word in _KEPT_FILLER
    }
    for at, token in enumerate(line.tokens):
        if token.start < last:  # the second half of "that's"
            spans.append(spans[-1])
            continue
        text = re.sub(r"\s+", " ", text + written[last : token.start])
        word, last = written[token.start : token.end], token.end
        if text.count("[") > text.count("]") or "#" in text.rpartition(";")[2].lstrip("0123456789# "):
            pass
        elif token.word in _MISWRITTEN and line.word(at - 1) == "roll" and line.word(at + 1) == "d":
            word = _MISWRITTEN[token.word]
        elif at in filler:
            word, text = "", text.removesuffix(" ") if written[last : last + 1] in ",." else text
        elif token.word.isdigit() and not word.isdigit():
            word = _in_digits(line, at)
        spans.append((len(text), len(text) + len(word)))
        text += word
    return re.sub(r"\s+", " ", text + written[last:]), spans


def _in_digits(line: Line, at: int) -> str:
    """ "A d twenty three times" has no d23 in it, and "twenty six-sided dice" no d26."""
    number, before, after = int(line.words[at]), line.word(at - 1), line.words[at + 1 : at + 3]
    is_counted = before.isdigit() or before in ("a", "an")
    is_two = (before == "d" and after[:1] == ["times"]) or (after == ["sided", "dice"] and not is_counted)
    return f"{number - number % 10} {number % 10}" if is_two and 20 < number < 100 and number % 10 else str(number)


def _may_label(line: Line, at: int) -> bool:
    small = ("joiners", "subjects", "objects", "prepositions", "auxiliaries", "subordinators", "question_words")
    return at in line.named or not (line.is_loaded(at) or any(line.has(at, each) for each in small))


def _found(text: str, spans: list[tuple[int, int]], start: int, reading: Reading) -> Iterator[Found]:
    """Nothing, if the reading stops inside a word or before a sign that no later word could account for."""
    end = next((at for at, (first, last) in enumerate(spans) if last > reading.end or first >= reading.end), len(spans))
    following = next((first for first, last in spans[end:] if first < last), len(text))
    if following < reading.end or not _MERE_PAUSE.fullmatch(text, reading.end, following):
        return
    said, roll = text[start : reading.end].strip(), reading.expression.rolls[0]
    kinds = {kind for kind, signs in _SIGNS_OF.items() if signs.search(said)}
    if not reading.expression.is_one_number or roll.label or roll.target:
        kinds.discard("sum")
    notation = said if reading.fault else notation_of(reading.expression)
    yield Found(end, _OWN_WORD * reading.own_words, notation, frozenset(kinds))
