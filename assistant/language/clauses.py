"""Cuts a line into clauses, so that every word is part of a command, is color or story, or is known to be unused.

Punctuation and joining words help, but a transcript may have neither.
"""

import itertools
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from assistant.language import beginnings, color, story
from assistant.language.line import Line, Passed
from assistant.language.parser import FRAGMENTS, SUBJECT, Match, Matcher, Parse

_LONGEST_LINE = 70
_SOLE = "ask_first"
"""What may be only story is story, if the line has a real command in it."""
_PLAIN = 8
_COMMAND, _FRAGMENT, _UNMARKED, _STORY, _STORY_WORD, _UNUSED_WORD = 8, 6, 6, 12, 14, 100
_MAYBE = 100
_DOUBT = {"scene": 100, "cause": 110}
_CUTS_KEPT = 8


@dataclass(frozen=True)
class Clause:
    """`people` has whom each name in a story may mean, and `subject` whom the story is about."""

    kind: Literal["command", "story", "scene", "cause", "denial", "unused"]
    start: int
    end: int
    parses: tuple[Parse, ...] = ()
    people: tuple[tuple[str, ...], ...] = ()
    subject: str = ""

    @property
    def is_common(self) -> bool:
        """Whether it is a command in one of the wordings that are listened for."""
        return any(parse.template and parse.template.is_heard for parse in self.parses[:1])


class Cut(NamedTuple):
    """`passed` has the color between the clauses."""

    cost: int
    clauses: tuple[Clause, ...] = ()
    passed: tuple[Passed, ...] = ()

    def then(self, other: "Cut") -> "Cut":
        return Cut(self.cost + other.cost, self.clauses + other.clauses, self.passed + other.passed)


def cuts(line: Line) -> Iterator[Cut]:
    """Ways to read the line, the likeliest first. Most lines are one plain command, and need no search."""
    size = len(line.words)
    if whole := as_one_command(line):
        yield Cut(whole.cost, (Clause("command", 0, size, tuple(whole.parses)),))
    if 0 < size <= _LONGEST_LINE:
        yield from _searched(line)


@lru_cache(maxsize=16)
def as_one_command(line: Line) -> Match | None:
    commands = [template for template in line.vocabulary.templates if template.intent not in FRAGMENTS]
    if (whole := Matcher(line, line.filler).whole(commands)) is None:
        return None
    is_an_answer = all(parse.template and parse.template.when for parse in whole.parses)
    is_cheap = whole.cost < _PLAIN and "then" not in line.words[1:]
    return whole if is_an_answer or is_cheap or len(line.words) > _LONGEST_LINE else None


@lru_cache(maxsize=16)
def _searched(line: Line) -> list[Cut]:
    return _Search(line).best()


def is_a_question(line: Line, start: int, end: int) -> bool:
    """Whether this stretch is asked rather than told. "Can you" and "shall we" only ask a favor."""
    opening = next(at for at in range(start, -1, -1) if line.is_an_edge(at))
    while opening < end - 1 and (line.has(opening, "joiners") or line.has(opening, "interjections")):
        opening += 1
    first, second = line.word(opening), line.word(opening + 1)
    if (first in ("can", "could", "will", "would", "shall", "may") and second in ("you", "we")) or (first, second) == (
        "how",
        "about",
    ):
        return False
    is_inverted = line.has(opening, "auxiliaries") and (
        first not in ("do", "have") or line.has(opening + 1, "subjects")
    )
    follows_a_subject = line.has(opening - 1, "joiners") and not line.has(opening + 1, "subjects") and opening > 1
    if (line.has(opening, "question_words") and not (opening and first == "who")) or (
        is_inverted and not follows_a_subject
    ):
        return True
    size = len(line.words)
    closing = next((at for at in range(end, size) if set(line.punctuation_before(at)) & set(".!?")), size)
    asks_later = any(line.is_an_edge(at) and _opens_a_question(line, at) for at in range(end, closing))
    return ("?" in line.punctuation_before(closing) and not asks_later) or (end >= size - 1 and _has_a_tag(line))


def _opens_a_question(line: Line, at: int) -> bool:
    return line.has(at, "question_words") or (line.has(at, "auxiliaries") and len(line.words) - at > 3)


def _has_a_tag(line: Line) -> bool:
    return (
        len(line.words) > 3 and line.words[-1] in ("right", "yeah", "correct") and line.word(-2) not in ("all", "the")
    )


class _Search:
    def __init__(self, line: Line) -> None:
        self._line, self._size = line, len(line.words)
        later = range(1, self._size)
        subjectless = [at for at in later if line.is_an_edge(at) and not line.has(at, "joiners")]
        self._matcher = Matcher(line, color.skips(line), subjectless)
        possible = self._matcher.possible(line.vocabulary.templates)
        apart = (*sorted(FRAGMENTS), _SOLE)
        self._sorts = [
            ([each for each in possible if each[1].intent not in apart], _COMMAND),
            ([each for each in possible if each[1].intent == _SOLE], _MAYBE),
            *(([each for each in possible if each[1].intent == intent], _FRAGMENT) for intent in apart[:-1]),
        ]
        self._piece = cache(self._judge)

    def best(self) -> list[Cut]:
        """A cut is commands with a gap before, between and after them."""
        ending: dict[int, list[Cut]] = {0: [Cut(0)]}
        for start in range(self._size):
            if not (commands := list(self._commands_from(start))):
                continue
            heads = self._up_to(ending, start)
            for end, command in commands:
                ending[end] = _cheapest([*ending.get(end, ()), *(head.then(command) for head in heads)])
        del ending[0]
        return self._up_to(ending, self._size)

    def _up_to(self, ending: dict[int, list[Cut]], end: int) -> list[Cut]:
        gaps = ((heads, self._gap(start, end)) for start, heads in ending.items() if start <= end)
        return _cheapest([head.then(gap) for heads, gap in gaps for head in heads])

    def _commands_from(self, start: int) -> Iterator[tuple[int, Cut]]:
        line = self._line
        if beginnings.is_inside_a_clause(line, start):
            return
        for templates, price in self._sorts[0 if beginnings.may_open_a_command(line, start) else 2 :]:
            found: dict[int, Match] = self._matcher.matches(templates, start)
            is_a_name = start + line.has(start, "determiners") in line.people
            price += _UNMARKED * ((price != _FRAGMENT or is_a_name) and not line.is_an_edge(start))
            for end, (cost, parses) in found.items():
                is_apart = line.is_an_edge(start) or line.word(start) in ("with", "including")
                if parses[0].intent == "likewise" and (not is_apart or SUBJECT in parses[0].slots.values()):
                    continue
                if beginnings.takes_the_next_subject(line, start, end):
                    continue
                yield end, Cut(cost + price, (Clause("command", start, end, tuple(parses)),))

    def _gap(self, start: int, end: int) -> Cut:
        edges = [start, *(at for at in range(start + 1, end) if self._line.is_an_edge(at)), end]
        whole = Cut(0)
        for first, last in itertools.pairwise(edges) if start < end else ():
            whole = whole.then(self._piece(first, last))
        return whole

    def _judge(self, start: int, end: int) -> Cut:
        """A stretch with no command and no edge inside it."""
        line = self._line
        cost, records = self._matcher.reach[start].get(end, (color.UNUSED, ()))
        if all(line.has(at, "joiners") for at in range(start, end)) and line.word(start) not in ("but", "or"):
            return Cut(min(cost, end - start))
        if cost < color.UNUSED:
            return Cut(cost, (), tuple(passed for _, passed in records))
        if end <= line.opening and "no" not in line.words[start:end]:
            return Cut(_STORY)
        if line.word(start) == "but" and end == start + 1 and end < self._size:
            return Cut(1)
        if not is_a_question(line, start, end) and (kind := story.kind_of(line, start, end)):
            people = tuple(tuple(names) for at, (_, names) in line.people.items() if start <= at < end)
            clause = Clause(kind, start, end, (), people, story.subject_of(line, start, end))
            return Cut(_STORY + _STORY_WORD * (end - start) + _DOUBT.get(kind, 0), (clause,))
        return Cut(color.UNUSED + _UNUSED_WORD * (end - start), (Clause("unused", start, end),))


def _cheapest(found: list[Cut]) -> list[Cut]:
    """Fragments match so easily that cuts with them would crowd out those without."""
    kept: defaultdict[tuple[bool, bool], list[Cut]] = defaultdict(list)
    for cut in sorted(found, key=lambda cut: cut.cost):
        intents = [clause.parses[0].intent for clause in cut.clauses if clause.parses]
        commands = [intent for intent in intents if intent not in FRAGMENTS]
        alike = kept[bool(commands) and _SOLE not in commands, len(commands) < len(intents)]
        if len(alike) < _CUTS_KEPT and not (_SOLE in commands and commands[1:]):
            alike.append(cut)
    return sorted(itertools.chain(*kept.values()), key=lambda cut: cut.cost)
