"""The ways to mean somebody without a name: "her", "the wounded one", "everyone but Pearl"."""

from collections.abc import Iterator
from functools import lru_cache

from assistant.language.line import Line
from assistant.rules.references import Reference, reference_in

_FOUGHT = ("fought", "harming", "harming_past", "blasting_past")
_BEFORE_FOUGHT = ("just", "is", "was", "has", "been")


@lru_cache(maxsize=1024)
def references_at(line: Line, list_name: str, at: int) -> list[tuple[int, Reference]]:
    """Each that begins here, with its end."""
    return list(_references(line, list_name, at))


def _references(line: Line, list_name: str, at: int) -> Iterator[tuple[int, Reference]]:
    if at >= len(line.words):
        return
    people = line.grammar.people
    pronouns = people.possessives if list_name in people.possessive_lists else people.pronouns
    for end, _, kind in line.phrases_at(pronouns, at):
        is_counting = line.word(end - 1).isdigit() and end in line.people  # "all three ruffians"
        if not (is_counting or (kind == "other" and line.number_at(end))):
            yield end, Reference(str(kind), "", list_name)
    for start, _, side in line.phrases_at(people.excepting, at):
        yield from ((end, Reference(str(side), "+".join(names), list_name)) for end, names in _names(line, start))
    before = [(end, str(kind)) for end, _, kind in line.phrases_at(people.describing, at)]
    if (count := line.number_at(at)) and (count, line.word(at + 1)) != (1, "of"):
        before.append((at + 1 + (line.word(at + 1) == "of"), f"some {count}"))
    if count and line.word(at - 1) == "the":
        left = (end for end, kind in _described_after(line, at + 1) if kind == "all")  # "the two that are left"
        yield from ((end, Reference(f"rest {count}", "", list_name)) for end in left)
        described = line.phrases_at(people.describing, at + 1)
        before += [(end, f"hurt {count}") for end, _, kind in described if kind == "hurt"]
    if count == 1 and line.is_an_edge(at) and line.has(at + 1, "verbs") and line.word(at + 1).endswith("s"):
        yield at + 1, Reference("any", "", list_name)  # "one goes for Mira"
    if line.word(at) == "other" and (count := line.number_at(at + 1)):
        before.append((at + 2, f"rest {count}"))
        yield at + 2, Reference(f"rest {count}", "", list_name)
    noun = next(place for place in range(at + 1, len(line.words) + 1) if not line.has(place, "adjectives"))
    if line.word(at) in ("the", "that") and line.has(noun, "epithets"):
        yield noun + 1, Reference("enemy", "", list_name)
    who = at + 1 + (line.words[at : at + 2] == ["whichever", "1"])
    if line.word(at) in ("whoever", "whichever") and line.has(verb := who + (line.word(who) == "just"), *_FOUGHT):
        for end, name in _somebody(line, verb + 1):
            yield end + (line.word(end) == "last"), Reference(f"fought {name}", "", list_name)
    if line.word(at) in ("whoever", "whichever"):
        for start, group in [(at + 1, ""), *_nouns(line, list_name, at + 1)]:
            described = line.phrases_at(people.relative, start)
            yield from ((end, Reference(str(kind), group, list_name)) for end, _, kind in described)
    if line.word(at) in ("number", "numbers"):
        yield from ((end, Reference(kind, "", list_name)) for end, kind in _numbered(line, at + 1, 1))
    before += [(end + 1, kind) for end, kind in before if line.word(end) == "of"]  # "the biggest of them"
    for end in [end for end, kind in before if kind in ("all", "last")]:  # "all three", "the last two"
        if (count := line.number_at(end) or 0) > 1:
            before.append((end + 1 + (line.word(end + 1) == "of"), f"rest {count}"))
    for start, kind in before:
        for end, group in _nouns(line, list_name, start):
            left = (last for last, sort in _described_after(line, end) if sort == "all")  # "both that are left"
            yield from ((last, Reference(kind, group, list_name)) for last in (end, *left))
    is_a_proper_name = at in line.people and line.people[at][1][0].istitle() and not line.has(at - 1, "determiners")
    for start, group in () if is_a_proper_name else _nouns(line, list_name, at):
        yield from ((end, Reference(kind, group, list_name)) for end, kind in _described_after(line, start))


def antecedents(line: Line, list_name: str, at: int) -> list[object]:
    """Whom the "who" of "Mira, who shoots" stands for."""
    starts = (start for start, (end, _) in line.people.items() if end == at and line.word(at) == "who")
    return [name for start in starts for end, _, name in line.entries_at(list_name, start) if end == at]


def _names(line: Line, at: int) -> Iterator[tuple[int, list[str]]]:
    """One name, or several with "and" between."""
    if (start := at + line.has(at, "determiners")) in line.people:
        end, (name, *_) = line.people[start]
        yield end, [name]
        if line.word(end) == "and":
            yield from ((last, [name, *others]) for last, others in _names(line, end + 1))


def _nouns(line: Line, list_name: str, at: int) -> Iterator[tuple[int, str]]:
    """A group's name, or a word like "one" that names none."""
    if line.word(at) in ("1", "them") or line.has(at, "somebodies", "epithets"):
        yield at + 1, ""
    elif line.word(at) == "the" and line.word(at + 1) == "ones":
        yield at + 2, ""
    for end, _, name in line.entries_at(list_name, at + line.has(at, "determiners")):
        yield end, group.of if (group := reference_in(name)) else str(name)


def _described_after(line: Line, at: int) -> Iterator[tuple[int, str]]:
    """As in "the one that's hurt", "the orc who hit Mira", "the one Boris hit" and "orcs two and three"."""
    yield from _numbered(line, at, 2)
    start = at + (line.word(at) in ("that", "who", "which"))
    yield from ((end, str(kind)) for end, _, kind in line.phrases_at(line.grammar.people.relative, start))
    verb = start + (line.word(start) in ("just", "is", "was"))
    if start > at and line.has(verb, *_FOUGHT):
        if line.is_an_edge(verb + 1) and not line.is_after_a_pause(at):  # "the one that just attacked"
            yield verb + 1, "attacker"
        yield from ((end, f"fought {name}") for end, name in _somebody(line, _object_of(line, verb)))
    for end, name in _somebody(line, start):
        verb = next(at for at in range(end, end + 4) if at == end + 3 or line.word(at) not in _BEFORE_FOUGHT)
        if line.has(verb, *_FOUGHT) and not line.has(verb + 1, "objects") and verb + 1 not in line.people:
            yield verb + 1 + (line.word(verb + 1) in ("on", "at") and line.is_an_edge(verb + 2)), f"fought {name}"


def _object_of(line: Line, verb: int) -> int:
    at = verb + 1 + (line.word(verb + 1) in ("for", "at", "after"))
    return at + (line.word(at) == "the")


def _somebody(line: Line, at: int) -> Iterator[tuple[int, str]]:
    if line.has(at, "objects") or line.has(at, "subjects"):
        yield at + 1, ""
    yield from ((end, str(name)) for end, _, name in line.entries_at("who", at) if not reference_in(name))


def _numbered(line: Line, at: int, fewest: int) -> Iterator[tuple[int, str]]:
    numbers: list[str] = []
    while (number := line.number_at(at)) and not (line.is_after_a_pause(at) and not numbers):
        numbers.append(str(number))
        if len(numbers) >= fewest and (fewest == 1 or line.word(at - 1) == "and"):
            yield at + 1, f"nth {' '.join(numbers)}"
        at += 1 + (line.word(at + 1) == "and")
