"""Afterthoughts in mid-breath: "add five ghouls, no, three" is "add three ghouls"."""

import re
from collections.abc import Container

from assistant.language.line import Line

_SECOND_THOUGHT = re.compile(
    r"(?<=\w)(?:[,.;]| -+)? (?:(?:oh,? )?(?:no|sorry|oops|wait|actually|eh|er|hang on),? )+"
    r"(?:(?:i mean[t]?|make (?:it|that)|just|only) )?(?=\w)"
    r"|(?<=\w), (?:i mean|or rather) ",
    re.I,
)


_NOTE_AFTERWARDS = re.compile(
    r"(?<![^.!?])([^.!?]+)(?:[.,;!]\s*|  )(?:(?:so|and|please|can you|let's) )*"
    r"(?:(?:make|take) a note(?: of (?:that|it))?|(?:write|jot|note) (?:that|it) down|(?:note|remember) that)"
    r"(?:,? please| for (?:me|us|later))?[.!?]?\s*$",
    re.I,
)
"""Two spaces are the pause that is left where a "secretly" was taken out with its commas."""

_WHAT_WAS_SAID = re.compile(r"\bi said (?:\w+ ){0,2}\w+(?:,| but|, but) (?=i meant?\b)", re.I)


def straightened(text: str) -> str:
    """ "It's locked. Write that down" is "Note: it's locked", and "I said Pearl, I meant Doug" is "I meant Doug"."""
    text = _WHAT_WAS_SAID.sub("", text)
    return _NOTE_AFTERWARDS.sub(r" Note: \1", text).strip()


def repaired(line: Line, players: Container[str]) -> str:
    """The line as it was meant, or nothing if no earlier words are plainly of the same sort as the repair."""
    found = next((each for each in _SECOND_THOUGHT.finditer(line.text) if each.start() > _opening(line)), None)
    if found is None:
        return ""
    stop = sum(token.end <= found.start() for token in line.tokens)
    first = sum(token.start < found.end() for token in line.tokens)
    last = next(
        at for at in range(first + 1, len(line.words) + 1) if at == len(line.words) or line.is_after_a_pause(at)
    )
    is_marked = found[0].strip().casefold() != "no"
    slip = _slip(line, stop, first, last, players, is_marked=is_marked) if first < len(line.words) else None
    if slip is None:
        return ""
    before, between = (
        line.text[: line.tokens[slip.start].start],
        line.text[line.tokens[slip.stop - 1].end : found.start()],
    )
    return before + line.text_of(first, last) + between + line.text[line.tokens[last - 1].end :]


def _opening(line: Line) -> int:
    return line.tokens[line.opening].start if line.words else 0


def _slip(line: Line, stop: int, first: int, last: int, players: Container[str], *, is_marked: bool) -> range | None:
    """The words before `stop` that those from `first` to `last` replace. A bare "no" needs a repeated word."""
    earlier = range(stop - 1, line.opening - 1, -1)
    name = first + line.has(first, "determiners")
    if is_marked and last == first + 1 and line.number_at(first) is not None:
        counts = (at for at in earlier if line.number_at(at) is not None or line.word(at) in ("a", "an"))
        return next((range(at, at + 1) for at in counts), None)
    if is_marked and name in line.people and line.people[name][0] == last:
        named = [at for at in earlier if at in line.people]
        alike = [at for at in named if (line.people[at][1][0] in players) == (line.people[name][1][0] in players)]
        at = next(iter(alike or named), None)
        return None if at is None else range(at - line.has(at - 1, "determiners"), line.people[at][0])
    # "Boris attacks, wait, Boris gets plus one" adds to the move, so a doer must be repeated with the verb.
    size = 1 + (first in line.people or line.has(first, "subjects") or line.word(first) == "the")
    restart = next((at for at in earlier if line.words[at : at + size] == line.words[first : first + size]), None)
    if restart is not None and line.word(first) == "the" and restart + 1 in line.people:
        return None
    is_the_end = restart is not None and not any(line.is_after_a_pause(at) for at in range(restart + 1, stop))
    if restart is not None and is_the_end and (is_marked or last - first > 1):
        return range(restart - (line.word(restart - 1) == "very"), stop)
    return None
