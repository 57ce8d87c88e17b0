"""Finds the dice expressions in a line. Templates can't, since notation nests and its signs are no words."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from assistant.language.line import Line
from assistant.language.nodes import DiceKind
from assistant.rules.expression import notation_of
from assistant.rules.expression.reading import Reading, changes_from, readings
from assistant.rules.wording import UNITS

_A_CHANGE, _OWN_WORD = 5, 10
_BY_SIDES = r"(?<![a-z])(?:a?d|dee)[ -]?(?:\d|%|f|hundred|[a-z]+s\b)|\ddc|sided|siders?\b"
_NAMED = rf"{_BY_SIDES}|\b(?:dice|die|percentiles?)\b|\dd\b"
_SIGNS_OF: dict[DiceKind, re.Pattern[str]] = {
    "sum": re.compile(_BY_SIDES, re.I),
    "named": re.compile(_NAMED, re.I),
    "any": re.compile(
        rf"{_NAMED}|\b(?:d|coins?|fate|fudge|percent\w*|number|sav(?:e|ing)|(?:dis)?(?:adv|advantage))\b", re.I
    ),
}
_KEPT_FILLER = frozenset({"and", "then", "also", "exactly"})
_PLAIN_WORDS = frozenset({"a", "an", "the", "some", "my", "me", "us", "d", "dice", "die", "sided"})
_EXCLAIMED = re.compile(rf"(\b(?:an?|{'|'.join(UNITS)}) d ?\d+)!\s*$", re.I)
"""In "roll a d20!" nothing explodes."""
_MISWRITTEN = {"to": "2", "too": "2", "for": "4"}
_LOOKALIKES = str.maketrans("\u2018\u2019\u02bc\u2212\u2013\u2014", "'''--,")
_MERE_PAUSE = re.compile(r"(?:[\s,.;:!?\"'\u201c\u201d\u2026]|-\s)*")


class Found(NamedTuple):
    """Dice that end before the word at `end`. For a change, or faulty dice, `notation` is what was said."""

    end: int
    cost: int
    notation: str


class DiceIn:
    def __init__(self, line: Line) -> None:
        self._line = line
        self._text, self._spans = as_read(line)
        self._has_dice = bool(_SIGNS_OF["any"].search(self._text))
        self.at, self._readings = cache(self._found), cache(self._read)

    def left_unread(self, at: int) -> str:
        """What follows the longest reading from this word, as it was written. Nothing if there is none."""
        if not (found := self._readings(at, False)):
            return ""
        line, end = self._line, self._word_after(found[-1].end)
        signs = self._text[found[-1].end : self._start_of(end)] if self._start_of(end) >= found[-1].end else ""
        words = line.text[line.tokens[end].start :] if end < len(line.tokens) else ""
        return (signs + words).strip(" ,.;:!?")

    def _read(self, at: int, is_a_change: bool) -> list[Reading]:
        if at >= len(self._spans) or not (is_a_change or self._has_dice):
            return []
        (start, end), before = self._spans[at], self._end_before(at)
        if start == end or 0 < before == start or not _MERE_PAUSE.fullmatch(self._text, before, self._opening(at)):
            return []
        reader = changes_from if is_a_change else readings
        return list(reader(self._text, self._opening(at), self._is_free))

    def _is_free(self, word: str) -> bool:
        """Whether it may be part of a label."""
        line, stem = self._line, word.removesuffix("'s")
        return any(each == stem and _may_label(line, at) for at, each in enumerate(line.words))

    def _found(self, at: int, kind: DiceKind) -> list[Found]:
        """A reading that stops inside a word, or before a sign that no later word could account for, is none."""
        found = []
        for reading in self._readings(at, kind == "change"):
            end, said = self._word_after(reading.end), self._text[self._opening(at) : reading.end].strip()
            if self._start_of(end) < reading.end or not _MERE_PAUSE.fullmatch(
                self._text, reading.end, self._start_of(end)
            ):
                continue
            roll = reading.expression.rolls[0]
            is_a_sum = reading.expression.is_one_number and not (roll.label or roll.target)
            if kind == "change":
                found.append(Found(end, _A_CHANGE, said.lower()))
            elif _SIGNS_OF[kind].search(said) and (is_a_sum or kind != "sum"):
                notation = said if reading.fault else notation_of(reading.expression)
                is_implied = "sav" in said.lower() and not _SIGNS_OF["named"].search(said)  # a saved roll comes first
                found.append(Found(end, _OWN_WORD * (reading.own_words + 3 * is_implied), notation))
        return found

    def _end_before(self, at: int) -> int:
        return max((last for first, last in self._spans[:at] if first < last), default=0)

    def _opening(self, at: int) -> int:
        """Before any brackets that open there."""
        before = self._end_before(at)
        return before + len(self._text[before : self._spans[at][0]].rstrip("( "))

    def _word_after(self, offset: int) -> int:
        after = (at for at, (first, last) in enumerate(self._spans) if last > offset or first >= offset)
        return next(after, len(self._spans))

    def _start_of(self, at: int) -> int:
        return next((first for first, last in self._spans[at:] if first < last), len(self._text))


dice_in = lru_cache(maxsize=4)(DiceIn)


def unread_in_a_roll(line: Line) -> str:
    """For a line that opens as a plain roll and wasn't understood: the words or signs that are to blame."""
    verb = next((at for at in range(len(line.words)) if not line.filler[at] and at >= line.opening), 0)
    has_a_verb = line.word(verb) in ("roll", "throw", "flip")
    start = next((at for at in range(verb + has_a_verb, len(line.words)) if not line.filler[at]), 0)
    is_notation = _SIGNS_OF["sum"].match(line.text, line.tokens[start].end) if line.tokens else None
    if rest := dice_in(line).left_unread(start) if has_a_verb or is_notation or line.word(start) == "d" else "":
        return rest
    strange = (token for token in line.tokens[start:] if not (token.word.isdigit() or token.word in _PLAIN_WORDS))
    is_a_roll = has_a_verb and _SIGNS_OF["named"].search(line.text) and not line.people
    return next((line.text[token.start : token.end] for token in strange), "") if is_a_roll else ""


def as_read(line: Line) -> tuple[str, list[tuple[int, int]]]:
    """The line with its numbers in digits and without filler, and where each word then lies."""
    written, text, spans, last = line.text.translate(_LOOKALIKES), "", list[tuple[int, int]](), 0
    written = _EXCLAIMED.sub(r"\1.", written)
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
