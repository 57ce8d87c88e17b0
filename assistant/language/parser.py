"""Finds what a line of text means.

hassil's own matcher can't repeat a list entry or count the words that it passes over, and the box needs
both: nine cubes in one sentence, and the difference between a command and a near miss.
"""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from assistant.language.grammar import Grammar, Template
from assistant.language.nodes import FreeText, InOrder, Means, Name, Node, Number, OneOf, Repeated, Words
from assistant.language.tokens import Token, tokenize, words_of
from assistant.language.vocabulary import Entries, Vocabulary

# Costs order the readings of one line: literal words beat filler, filler beats free text, and anything
# beats ignoring a word.
_FILLER, _FREE_WORD, _STRAY = 1, 10, 1000
_MAX_FREE_WORDS = 40
_MAX_READINGS = 12

_Slots = tuple[tuple[str, Any], ...]
_Matches = dict[int, tuple[int, list[_Slots]]]
"""For each place where a match can end: its lowest cost, and the slots of every reading at that cost."""


@dataclass(frozen=True)
class Parse:
    """`strays` counts the words that were ignored to get this reading."""

    intent: str
    slots: dict[str, Any]
    strays: int = 0


def parse(text: str, vocabulary: Vocabulary, *, strays: int = 0, ignorable: Container[str] = ()) -> list[Parse]:
    """The best readings, passing over at most `strays` of the `ignorable` words. Several mean that it is ambiguous."""
    tokens = tokenize(text)
    if not tokens:
        return []
    matcher = _Matcher(text, tokens, vocabulary, strays, ignorable)
    best, readings = 2 * (strays + 1) * _STRAY - 1, list[Parse]()
    for template in vocabulary.templates:
        for cost, slots in matcher.whole(template):
            cost = 2 * cost + (not template.when)  # on a tie, the situation's own template wins
            if cost < best:
                best, readings = cost, []
            reading = Parse(template.intent, _gather(template, slots), cost // (2 * _STRAY))
            if cost == best and reading not in readings:
                readings.append(reading)
    return readings


def _gather(template: Template, found: _Slots) -> dict[str, Any]:
    slots = dict(template.slots)
    for name, value in found:
        if name.endswith("+"):
            more = value if isinstance(value, list | tuple) else [value]
            slots[name[:-1]] = [*slots.get(name[:-1], []), *more]  # type: ignore[misc]
        elif name.startswith("-"):
            slots[name[1:]] = -value
        elif name != "_":
            slots[name] = value
    return slots


@lru_cache(maxsize=64)
def _by_first_word(entries: Entries) -> dict[str, list[tuple[tuple[str, ...], object]]]:
    index: dict[str, list[tuple[tuple[str, ...], object]]] = {}
    for text, value in entries:
        if words := words_of(text):
            index.setdefault(words[0], []).append((words, value))
    return index


@lru_cache(maxsize=8)
def _filler_index(grammar: Grammar) -> dict[str, list[tuple[tuple[str, ...], object]]]:
    return _by_first_word(tuple((" ".join(words.said), None) for words in grammar.filler))


@lru_cache(maxsize=65536)
def _openers(node: Node) -> frozenset[str] | None:
    """The words that can begin a match, with "" if it can be empty; None when only play can tell."""
    match node:
        case Words():
            return frozenset(node.tokens[:1] or [""])
        case Means() | Repeated():
            return _openers(node.node)
        case OneOf():
            each = [_openers(option) for option in node.options]
            return None if None in each else frozenset().union(*filter(None, each))
        case InOrder():
            words: frozenset[str] = frozenset()
            for part in node.parts:
                first = _openers(part)
                if first is None:
                    return None
                words |= first - {""}
                if "" not in first:
                    return words
            return words | {""}
    return None


class _Matcher:
    def __init__(
        self, text: str, tokens: list[Token], vocabulary: Vocabulary, strays: int, ignorable: Container[str]
    ) -> None:
        self._text, self._tokens, self._vocabulary = text, tokens, vocabulary
        self._words = [token.word for token in tokens]
        self._too_costly = (strays + 1) * _STRAY
        self._reach = self._skips(ignorable)
        self._next_words = [{"", *(self._words[at] for at in reach if at < len(tokens))} for reach in self._reach]
        self._known: dict[tuple[Node, int], _Matches] = {}
        self._lists: dict[str, dict[str, list[tuple[tuple[str, ...], object]]]] = {}

    def whole(self, template: Template) -> Iterable[tuple[int, _Slots]]:
        size = len(self._words)
        for end, (cost, readings) in self._match(template.node, 0).items():
            if end and size in self._reach[end]:
                yield from ((cost + self._reach[end][size], slots) for slots in readings)

    def _skips(self, ignorable: Container[str]) -> list[dict[int, int]]:
        """From each place, the places reached by passing over filler or strays, and the cost of it."""
        size, filler = len(self._words), _filler_index(self._vocabulary.grammar)
        reach: list[dict[int, int]] = [{place: 0} for place in range(size + 1)]
        for place in reversed(range(size)):
            steps = [
                (place + len(words), _FILLER * len(words))
                for words, _ in filler.get(self._words[place], ())
                if tuple(self._words[place : place + len(words)]) == words
            ]
            for landing, cost in [*steps, (place + 1, _STRAY)] if self._words[place] in ignorable else steps:
                for end, more in reach[landing].items():
                    if cost + more < reach[place].get(end, self._too_costly):
                        reach[place][end] = cost + more
        return reach

    def _match(self, node: Node, start: int) -> _Matches:
        found = self._known.get((node, start))
        if found is None:
            found = self._known[node, start] = {}
            openers = _openers(node)
            if openers is None or not openers.isdisjoint(self._next_words[start]):
                self._explore(node, start, found)
        return found

    def _explore(self, node: Node, start: int, found: _Matches) -> None:
        match node:
            case Words():
                for end, cost in self._words_from(node.tokens, start).items():
                    self._keep(found, end, cost, [()])
            case OneOf():
                for option in node.options:
                    for end, (cost, readings) in self._match(option, start).items():
                        self._keep(found, end, cost, readings)
            case InOrder():
                so_far: _Matches = {start: (0, [()])}
                for part in node.parts:
                    if not (so_far := self._then(so_far, part)):
                        return
                found.update(so_far)
            case Means():
                for end, (cost, readings) in self._match(node.node, start).items():
                    self._keep(found, end, cost, [(*slots, (node.slot, node.value)) for slots in readings])
            case Repeated():
                self._repeat(node.node, start, found)
            case Number():
                self._number(node, start, found)
            case Name():
                self._name(node, start, found)
            case FreeText():
                self._free_text(node, start, found)

    def _then(self, so_far: _Matches, node: Node) -> _Matches:
        longer: _Matches = {}
        for middle, (cost, heads) in so_far.items():
            for end, (more, tails) in self._match(node, middle).items():
                self._keep(longer, end, cost + more, [head + tail for head in heads for tail in tails])
        return longer

    def _repeat(self, node: Node, start: int, found: _Matches) -> None:
        found.update(self._match(node, start))
        for middle in range(start + 1, len(self._words)):
            if middle in found:
                cost, readings = found[middle]
                # A small charge per entry makes "light bulb" one cube rather than "light" and "bulb".
                joints = {middle: 0} | self._words_from(("and",), middle)
                heads = {joint: (cost + more + _FILLER, readings) for joint, more in joints.items()}
                for end, (total, longer) in self._then(heads, node).items():
                    self._keep(found, end, total, longer)

    def _words_from(self, words: tuple[str, ...], start: int) -> dict[int, int]:
        ends, size = {start: 0}, len(self._words)
        for word in words:
            further: dict[int, int] = {}
            for place, cost in ends.items():
                for at, more in self._reach[place].items():
                    if at < size and self._words[at] == word:
                        further[at + 1] = min(cost + more, further.get(at + 1, self._too_costly))
            if not (ends := further):
                break
        return ends

    def _number(self, node: Number, start: int, found: _Matches) -> None:
        for at, cost in self._reach[start].items():
            if at < len(self._words) and self._words[at].isdigit():
                value = int(self._words[at])
                if value in node.values or self._vocabulary.grammar.open_ranges:
                    self._keep(found, at + 1, cost, [((node.slot, value),)])

    def _name(self, node: Name, start: int, found: _Matches) -> None:
        if node.list_name not in self._lists:
            self._lists[node.list_name] = _by_first_word(self._vocabulary.entries(node.list_name))
        for first in sorted(self._next_words[start]):
            for words, value in self._lists[node.list_name].get(first, ()):
                for end, cost in self._words_from(words, start).items():
                    self._keep(found, end, cost, [((node.slot, value),)])

    def _free_text(self, node: FreeText, start: int, found: _Matches) -> None:
        """Text that is on the list of the same name comes cheapest, and text with a comma in it dearest."""
        listed = {words_of(text) for text, _ in self._vocabulary.entries(node.list_name)}
        for at, cost in self._reach[start].items():
            if cost >= _STRAY:
                continue
            for end in range(at + 1, min(at + _MAX_FREE_WORDS, len(self._words)) + 1):
                last = self._tokens[end - 1]
                is_past_a_break = bool(node.ends_at) and last.after_break and end > at + 1
                if is_past_a_break or last.word in node.ends_at or last.word in self._vocabulary.grammar.never_in_names:
                    break
                text = self._text[self._tokens[at].start : self._tokens[end - 1].end]
                price = _FREE_WORD * (end - at + 3 * text.count(","))
                is_listed = tuple(self._words[at:end]) in listed
                self._keep(found, end, cost + (_FILLER if is_listed else price), [((node.slot, text),)])

    def _keep(self, found: _Matches, end: int, cost: int, readings: list[_Slots]) -> None:
        best, known = found.get(end, (self._too_costly, []))
        if cost < best:
            found[end] = (cost, readings[:_MAX_READINGS])
        elif cost == best and known:
            found[end] = (cost, (known + [slots for slots in readings if slots not in known])[:_MAX_READINGS])
