"""A line as the clause network sees it: no names or numbers, only what sort of thing stood there."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from assistant.language.line import Line
from assistant.rules.references import reference_in

_LISTS = {
    "cube_here": "@cube", "cube_absent": "@cube", "who": "", "absent": "@new",
    "trait": "@thing", "spell": "@thing", "option": "@thing", "way": "@way",
}  # fmt: skip


class Masked(NamedTuple):
    """It stands for the line's words from `start` to `end`. Punctuation stands for none."""

    text: str
    start: int
    end: int


def masked(line: Line, players: Container[str]) -> Iterator[Masked]:
    at = 0
    while at < len(line.words):
        if at and line.is_after_a_pause(at):
            marks = line.punctuation_before(at)
            yield Masked("?" if "?" in marks else "." if set(marks) & set(".!") else ",", at, at)
        end, text = _mask_at(line, at, players)
        yield Masked(text, at, end)
        if line.text_of(end - 1, end).endswith(("'s", "\u2019s")) and (text[0] == "@" or line.is_a_noun(at)):
            yield Masked("'s" if line.is_a_possessive(end - 1) else "is", end, end)
        at = end
    if "?" in line.punctuation_before(at):
        yield Masked("?", at, at)


def _mask_at(line: Line, at: int, players: Container[str]) -> tuple[int, str]:
    word = line.word(at)
    found = [(end, mask, value) for name, mask in _LISTS.items() for end, _, value in line.entries_at(name, at)]
    end, mask, value = max(found, key=lambda each: each[0], default=(at, "", None))
    is_a_verb = end == at + 1 and line.has(at, "verbs", "key_words") and mask != "@cube"
    is_a_name = mask != "@thing" and (line.is_a_noun(at) or line.word(at - 1).isdigit() or str(value).istitle())
    if not found or (is_a_verb and not is_a_name):
        return at + 1, "one" if word == "1" else "@num" if word.isdigit() else word
    name = group.of.partition("+")[0] if (group := reference_in(value)) else value
    return end, mask or ("@hero" if name in players else "@foe" if name in line.vocabulary.in_play else "@new")
