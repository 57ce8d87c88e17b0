"""The ways to mean somebody without a name: "her", "the wounded one", "everyone but Pearl"."""

from collections.abc import Iterator
from functools import lru_cache

from assistant.language.line import Line
from assistant.rules.references import Reference, reference_in

_FOUGHT = ("fought", "harming", "harming_past", "blasting_past")
_BEFORE_FOUGHT = ("just", "is", "was", "has", "been")
_Found = Iterator[tuple[int, str, str]]
"""The end of each reference, its kind, and the group that it picks from."""


@lru_cache(maxsize=1024)
def references_at(line: Line, list_name: str, at: int) -> list[tuple[int, Reference]]:
    """Each that begins here, with its end."""
    ways = (_pronouns, _counted, _whoever, _described) if at < len(line.words) else ()
    return [(end, Reference(kind, group, list_name)) for way in ways for end, kind, group in way(line, list_name, at)]


def _pronouns(line: Line, list_name: str, at: int) -> _Found:
    people = line.grammar.people
    pronouns = people.possessives if list_name in people.possessive_lists else people.pronouns
    for end, _, kind in line.phrases_at(pronouns, at):
        is_counting = line.word(end - 1).isdigit() and end in line.people  # "all three ruffians"
        is_only_told = line.word(at) in ("me", "us") and line.word(at - 1) in ("tell", "show", "remind", "read")
        is_an_owner = line.word(at) in ("her", "those") and at - 1 in line.in_people and not line.is_an_edge(at)
        is_an_owner &= list_name not in people.possessive_lists  # "give Mira her hits back"
        if not (is_counting or is_only_told or is_an_owner or (kind == "other" and line.number_at(end))):
            yield end, str(kind), ""
    for start, _, side in line.phrases_at(people.excepting, at):
        yield from ((end, str(side), "+".join(names)) for end, names in _names(line, start))
    noun = next(place for place in range(at + 1, len(line.words) + 1) if not line.has(place, "adjectives"))
    if line.word(at) in ("the", "that") and line.has(noun, "epithets"):
        yield noun + 1, "she enemy" if line.has(noun, "women") else "enemy", ""
    is_unknown = line.word(at + 1).isalpha() and not (line.is_loaded(at + 1) or line.has(at + 1, "before_one", "minor"))
    if (line.word(at), line.word(at + 2)) == ("the", "1") and is_unknown and not _described_before(line, at + 1):
        yield at + 3, "unknown", ""  # "the mangy one"


def _counted(line: Line, list_name: str, at: int) -> _Found:
    count = line.number_at(at)
    if count and line.word(at - 1) == "the":  # "the two that are left"
        yield from ((end, f"rest {count}", "") for end, kind in _described_after(line, at + 1) if kind == "all")
    if count and line.is_an_edge(at) and line.has(at + 1, "verbs") and line.word(at + 1).endswith("s"):
        is_a_deed = not line.is_an_edge(at + 2) and not line.has(at + 2, "prepositions")  # "two bites Pearl"
        if count == 1 or (is_a_deed and at + 2 + line.has(at + 2, "determiners") in line.people):
            yield at + 1, "any" if count == 1 else f"nth {count}", ""  # "one goes for Mira"
    if line.word(at) in ("other", "last", "all") and (others := line.number_at(at + 1)):
        yield at + 2, f"rest {others}", ""
    if line.word(at) in ("number", "numbers"):
        yield from ((end, kind, "") for end, kind in _numbered(line, at + 1, 1))


def _whoever(line: Line, list_name: str, at: int) -> _Found:
    if line.word(at) not in ("whoever", "whichever"):
        return
    who = at + 1 + (line.words[at : at + 2] == ["whichever", "1"])
    if line.has(verb := who + (line.word(who) == "just"), *_FOUGHT):
        yield from ((end + (line.word(end) == "last"), f"fought {name}", "") for end, name in _somebody(line, verb + 1))
    for start, group in [(at + 1, ""), *_nouns(line, list_name, at + 1)]:
        yield from ((end, str(kind), group) for end, _, kind in line.phrases_at(line.grammar.people.relative, start))


def _described(line: Line, list_name: str, at: int) -> _Found:
    for start, kind in _described_before(line, at):
        for end, group in _nouns(line, list_name, start):
            left = (last for last, sort in _described_after(line, end) if sort == "all")  # "both that are left"
            yield from ((last, kind, group) for last in (end, *left))
    is_a_proper_name = at in line.people and line.people[at][1][0].istitle() and not line.has(at - 1, "determiners")
    is_a_count = (
        line.word(at) == "1" and at + 1 in line.people and not line.has(at - 1, "determiners")
    )  # "one orc hits"
    for start, group in () if is_a_proper_name or is_a_count else _nouns(line, list_name, at):
        yield from ((end, kind, group) for end, kind in _described_after(line, start))


def _described_before(line: Line, at: int) -> list[tuple[int, str]]:
    """Where the noun would begin after each of "the wounded", "two of", "the last two" and the like."""
    describing = line.grammar.people.describing
    found = [(end, str(kind)) for end, _, kind in line.phrases_at(describing, at)]
    found = [(end, kind) for end, kind in found if kind != "least" or end not in line.people]  # "little Pearl"
    found += [(end + 1, kind) for end, kind in found if line.has(end, "adjectives")]  # "the big ugly one"
    name = line.people.get(at + 1, (0, [""]))[1][0]
    if line.word(at) in ("that", "this") and name.islower() and not line.word(at + 1).endswith("s"):
        found.append((at + 1, "same"))  # "that orc"
    count = None if line.is_after_a_pause(at + 1) else line.number_at(at)
    if count and (count, line.word(at + 1)) != (1, "of"):
        found.append((at + 1 + (line.word(at + 1) == "of"), f"some {count}"))
    if count and line.word(at - 1) == "the":
        found += [(end, f"hurt {count}") for end, _, kind in line.phrases_at(describing, at + 1) if kind == "hurt"]
    if line.word(at) == "other" and (others := line.number_at(at + 1)):
        found.append((at + 2, f"rest {others}"))
    found += [(end + 1, kind) for end, kind in found if line.word(end) == "of"]  # "the biggest of them"
    for end in [end for end, kind in found if kind in ("all", "last")]:
        if (several := line.number_at(end) or 0) > 1:
            found.append((end + 1 + (line.word(end + 1) == "of"), f"rest {several}"))
    return found


def antecedents(line: Line, list_name: str, at: int) -> list[object]:
    """Whom the "who" of "Mira, who shoots" stands for."""
    if line.word(at) != "who":
        return []
    starts = (start for start, (end, _) in line.people.items() if end == at)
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
    if line.word(at) in ("1", "them") or (line.has(at, "somebodies", "epithets") and line.word(at) != "brothers"):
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
