"""Matches templates against a line, or any stretch of one.

hassil's own matcher can't repeat a list entry or account for the words that it passes over, and the box needs both.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from assistant.language.dice import dice_in
from assistant.language.grammar import Template
from assistant.language.line import FILLER, Line, Passed, Skip
from assistant.language.nodes import Dice, FreeText, InOrder, Means, Name, Node, Number, OneOf, Rare, Repeated, Words
from assistant.language.pronouns import antecedents, references_at
from assistant.language.shapes import ANYTHING, NOTHING, openers
from assistant.language.tokens import words_of
from assistant.language.vocabulary import Vocabulary
from assistant.language.wildcards import end_of_a_note, may_be_free
from assistant.rules.references import Reference, reference_in

FRAGMENTS = frozenset({"qualify", "likewise"})
"""Intents that lean on the command beside them: "with two extra dice", "and one to Pearl"."""
SUBJECT = str(Reference("subject"))
"""Stands for the unspoken subject of a later clause: "Patti darts out and bites Pearl"."""

# Costs order the readings of one line: literal words beat filler, filler beats a pronoun, and all beat free text.
_REFERENCE, _AND, _UNSPOKEN, _FREE_WORD = 3, 4, 5, 10
_TOO_COSTLY = 900
_MAX_FREE_WORDS, _MAX_READINGS, _MAX_JOINED = 60, 12, 8
_PASSED, _IS_FREE, _GAP = "~", "$", "^"

_Slots = tuple[tuple[str, Any], ...]
_Matches = dict[int, tuple[int, list[_Slots]]]
"""For each place where a match can end: its lowest cost, and the slots of every reading at that cost."""
_NO_WORDS: tuple[int, list[_Slots]] = (0, [()])


@dataclass(frozen=True)
class Parse:
    """A slot's value is a tuple where several were named in one place, as in "Doug and Dinsdale".

    `passed` has the words that were passed over, and `dropped` the people who were named only in passing.
    """

    intent: str
    slots: dict[str, Any]
    template: Template | None = field(default=None, compare=False, repr=False)
    passed: tuple[Passed, ...] = field(default=(), compare=False)
    dropped: tuple[str, ...] = field(default=(), compare=False)
    is_free_text: bool = field(default=False, compare=False)


class Match(NamedTuple):
    """The best readings of a stretch. Several mean that it is ambiguous."""

    cost: int
    parses: list[Parse]


def parse(text: str, vocabulary: Vocabulary) -> list[Parse]:
    """The best readings of a whole line, passing over nothing but filler."""
    line = Line(text, vocabulary)
    found = Matcher(line, line.filler).whole(each for each in vocabulary.templates if each.intent not in FRAGMENTS)
    return found.parses if found else []


class Matcher:
    """`skips` lists what may be passed over from each place. At the `subjectless` places a person may go unsaid."""

    def __init__(self, line: Line, skips: Sequence[Sequence[Skip]], subjectless: Iterable[int] = ()) -> None:
        self._line, self._words, self._size = line, line.words, len(line.words)
        self._subjectless = frozenset(subjectless)
        self.reach = self._reach(skips)
        self._next_words = [{NOTHING, ANYTHING}.union(*(line.starts[at] for at in reach)) for reach in self.reach]
        for place in self._subjectless:
            self._next_words[place] |= line.people_tokens
        self._present = set().union(*self._next_words)
        self._known: list[dict[Node, _Matches]] = [{} for _ in self.reach]
        self._names_from = cache(lambda *where: list(self._one_name(*where)))

    def possible(self, templates: Iterable[Template]) -> list[tuple[int, Template]]:
        """Those whose words the line has in the right order, each with the last place at which it could begin."""
        is_absent = self._present.isdisjoint
        found = ((self._latest_start(each), each) for each in templates if not any(map(is_absent, each.needs)))
        return [each for each in found if each[0] >= 0]

    def _latest_start(self, template: Template) -> int:
        place = self._size
        for words in reversed(template.needs):
            while place >= 0 and words.isdisjoint(self._next_words[place]):
                place -= 1
        return place

    def whole(self, templates: Iterable[Template]) -> Match | None:
        return self.matches(self.possible(templates), 0, self._size).get(self._size)

    def matches(
        self, possible: Iterable[tuple[int, Template]], start: int, up_to: int | None = None
    ) -> dict[int, Match]:
        """By where they end. With `up_to`, only those that reach there by passing over the rest."""
        best: dict[int, tuple[int, list[tuple[Template, _Slots]]]] = {}
        dearer: dict[int, list[tuple[Template, _Slots]]] = {}
        for latest, template in possible:
            if latest < start:
                continue
            for end, (cost, readings) in self._match(template.node, start).items():
                if end == start or (up_to is not None and up_to not in self.reach[end]):
                    continue
                if not (readings := [slots for slots in readings if self._opens_with_any_gap(slots, start)]):
                    continue
                more, passed = (0, ()) if up_to is None else self.reach[end][up_to]
                # On a tie the situation's own template wins, and after that the commoner wording.
                end, rank = up_to or end, 4 * (cost + more) + 2 * (not template.when) + (not template.is_heard)
                if "only_for" in template.slots:
                    dearer.setdefault(end, []).extend((template, slots + passed) for slots in readings)
                if end not in best or rank < best[end][0]:
                    best[end] = (rank, [])
                if rank == best[end][0]:
                    best[end][1].extend((template, slots + passed) for slots in readings)
        return {end: Match(rank // 4, _distinct(found, dearer.get(end, ()))) for end, (rank, found) in best.items()}

    def _opens_with_any_gap(self, slots: _Slots, start: int) -> bool:
        """Only whoever comes first in a clause may go unsaid."""
        return all(at in self.reach[start] for slot, at in slots if slot == _GAP)

    def _reach(self, skips: Sequence[Sequence[Skip]]) -> list[dict[int, tuple[int, _Slots]]]:
        """From each place, the places reached by passing over words, with the cost and a record of it."""
        reach: list[dict[int, tuple[int, _Slots]]] = [{place: (0, ())} for place in range(self._size + 1)]
        for place in reversed(range(self._size)):
            for landing, cost, kind in skips[place]:
                record = ((_PASSED, Passed(place, landing, kind)),) if kind else ()
                for end, (more, records) in reach[landing].items():
                    if cost + more < reach[place].get(end, (_TOO_COSTLY,))[0]:
                        reach[place][end] = (cost + more, record + records)
        return reach

    def _match(self, node: Node, start: int) -> _Matches:
        known = self._known[start]
        if (found := known.get(node)) is None:
            cannot_begin = openers(node).isdisjoint(self._next_words[start])
            found = known[node] = {} if cannot_begin else self._explore(node, start)
        return found

    def _explore(self, node: Node, start: int) -> _Matches:
        found: _Matches = {}
        match node:
            case OneOf():
                ahead = self._next_words[start]
                ways = [self._match(each, start) for each in node.options if not openers(each).isdisjoint(ahead)]
                if len(ways) == 1:
                    return ways[0]
                for way in ways:
                    for end, (cost, readings) in way.items():
                        _keep(found, end, cost, readings)
            case InOrder():
                found = self._match(node.parts[0], start) if node.parts else {start: _NO_WORDS}
                for part in node.parts[1:]:
                    if not found:
                        break
                    found = self._then(found, part)
            case Words():
                return self._words_from(node.tokens, start)
            case Means():
                for end, (cost, readings) in self._match(node.node, start).items():
                    value = node.value
                    if value in (None, [None]):
                        said = " ".join(self._line.words[start:end])
                        value = [said] if value else said
                    _keep(found, end, cost, [(*slots, (node.slot, value)) for slots in readings])
            case Rare():
                return {end: (cost + FILLER, slots) for end, (cost, slots) in self._match(node.node, start).items()}
            case Repeated():
                self._repeat(node.node, start, found)
            case Number():
                for at, (cost, passed) in self.reach[start].items():
                    value = self._line.number_at(at)
                    if value is not None and (value in node.values or self._line.grammar.open_ranges):
                        _keep(found, at + 1, cost, [(*passed, (node.slot, value))])
            case Name():
                self._name(node, start, found)
            case Dice():
                for at, (cost, passed) in self.reach[start].items():
                    for end, more, notation in dice_in(self._line).at(at, node.kind):
                        _keep(found, end, cost + more, [(*passed, (node.slot, notation))])
            case FreeText():
                self._free_text(node, start, found)
        return found

    def _then(self, so_far: _Matches, node: Node) -> _Matches:
        longer: _Matches = {}
        for middle, (cost, heads) in so_far.items():
            for end, (more, tails) in self._match(node, middle).items():
                joined = heads if tails is _NO_WORDS[1] else [head + tail for head in heads for tail in tails]
                _keep(longer, end, cost + more, joined)
        return longer

    def _repeat(self, node: Node, start: int, found: _Matches) -> None:
        found.update(self._match(node, start))
        for middle in range(start + 1, self._size):
            if middle in found:
                cost, readings = found[middle]
                # A small charge per entry makes "light bulb" one cube rather than "light" and "bulb".
                joints = [middle, middle + 1] if self._words[middle] == "and" else [middle]
                for end, (total, longer) in self._then(dict.fromkeys(joints, (cost + FILLER, readings)), node).items():
                    _keep(found, end, total, longer)

    def _words_from(self, words: tuple[str, ...], start: int) -> _Matches:
        ends: _Matches = {start: _NO_WORDS}
        for word in words:
            further: _Matches = {}
            for place, (cost, (records, *_)) in ends.items():
                for at, (more, passed) in self.reach[place].items():
                    if word in self._line.starts[at]:
                        _keep(further, at + 1, cost + more, [records + passed])
            if not (ends := further):
                break
        return ends

    def _name(self, node: Name, start: int, found: _Matches) -> None:
        people = self._line.grammar.people
        is_a_person = node.list_name in people.lists and node.slot != "_"
        for end, cost, passed, value in self._names_from(node.list_name, start, is_a_person):
            _keep(found, end, cost, [(*passed, (node.slot, value))])
            if is_a_person and not node.slot.endswith("+"):
                for last, more, others in self._joined(node.list_name, end, _MAX_JOINED):
                    _keep(found, last, cost + more, [(*passed, (node.slot, (value, *others)))])
        if is_a_person and start in self._subjectless and node.list_name not in people.possessive_lists:
            _keep(found, start, _UNSPOKEN, [((node.slot, SUBJECT), (_GAP, start))])

    def _one_name(self, list_name: str, start: int, is_a_person: bool) -> Iterator[tuple[int, int, _Slots, object]]:
        has_anybody = list_name == "who" or bool(self._line.vocabulary.entries(list_name))
        is_an_owner = list_name in self._line.grammar.people.possessive_lists
        for at, (cost, passed) in self.reach[start].items():
            if (
                is_a_person
                and at in self._line.in_people
                and self._line.word(at - 1).isalpha()
                and at not in self._line.people
            ):
                continue  # "Princess Patti" is one person
            for end, more, value in self._line.entries_at(list_name, at):
                if is_a_person and not is_an_owner and self._line.is_a_possessive(end - 1):
                    continue  # "Doug's bite" is not "Doug bites"
                yield end, cost + more, passed, value
            for value in antecedents(self._line, list_name, at) if is_a_person else ():
                yield at + 1, cost + _REFERENCE, passed, value
            for end, reference in references_at(self._line, list_name, at) if is_a_person and has_anybody else ():
                yield end, cost + _REFERENCE, passed, str(reference)

    def _joined(self, list_name: str, start: int, room: int) -> Iterator[tuple[int, int, tuple[object, ...]]]:
        """The rest of "Doug and Dinsdale", or of "Sharky, Flounder and Pearl"."""
        has_and = self._words[start : start + 1] == ["and"]
        is_a_new_clause = has_and and room == _MAX_JOINED and self._line.is_after_a_pause(start)
        for end, cost, passed, value in self._names_from(list_name, start + has_and, True) if room else ():
            passed = () if len(passed) == 1 and self._line.has(passed[0][1].start, "determiners") else passed
            if not passed and has_and and not is_a_new_clause:
                yield end, cost + _AND, (value,)
            if not passed:
                for last, more, others in self._joined(list_name, end, room - 1):
                    yield last, cost + _AND + more, (value, *others)

    def _free_text(self, node: FreeText, start: int, found: _Matches) -> None:
        """Text that is on the list of the same name comes cheapest, and text with a comma in it dearest."""
        line = self._line
        listed = {words_of(text) for text, _ in line.vocabulary.entries(node.list_name)}
        last = end_of_a_note(line, start) if node.kind == "verbatim" else 0
        for at, (cost, passed) in self.reach[start].items():
            for end in range(at + 1, min(at + _MAX_FREE_WORDS, self._size) + 1) if not passed else ():
                if not may_be_free(line, node, at, end - 1):
                    break
                text = line.text_of(at, end)
                if tuple(self._words[at:end]) in listed:
                    _keep(found, end, cost + FILLER, [((node.slot, text),)])
                elif node.kind != "verbatim":
                    commas = 0 if node.kind in ("people", "capitals") else text.count(",")
                    price = _FREE_WORD * (end - at + 3 * commas)
                    _keep(found, end, cost + price, [((node.slot, text), (_IS_FREE, True))])
                elif at == start and end == last:
                    _keep(found, end, cost + end - at, [((node.slot, text), (_IS_FREE, True))])


def _keep(found: _Matches, end: int, cost: int, readings: list[_Slots]) -> None:
    best, known = found.get(end, (_TOO_COSTLY, []))
    if cost < best:
        found[end] = (cost, readings[:_MAX_READINGS] if len(readings) > _MAX_READINGS else readings)
    elif cost == best and known:
        found[end] = (cost, (known + [slots for slots in readings if slots not in known])[:_MAX_READINGS])


def _distinct(found: list[tuple[Template, _Slots]], dearer: Iterable[tuple[Template, _Slots]]) -> list[Parse]:
    """A fragment that is only for one move is kept though it is `dearer`, since the cheapest may be for another."""
    parses: list[Parse] = []
    for template, slots in found:
        if (reading := _gather(template, slots)) not in parses:
            parses.append(reading)
    others = (_gather(template, slots) for template, slots in dearer if "only_for" in parses[0].slots)
    return parses + [each for each in others if each not in parses and each.passed == parses[0].passed]


def _gather(template: Template, found: _Slots) -> Parse:
    slots: dict[str, Any] = dict(template.slots)
    asides: dict[str, list[Any]] = {_PASSED: [], _IS_FREE: [], _GAP: [], "_": []}
    for name, value in found:
        if name in asides:
            asides[name].append(value)
        elif name.endswith("+"):
            more = value if isinstance(value, list | tuple) else [value]
            slots[name[:-1]] = [*slots.get(name[:-1], []), *more]
        elif name.startswith("-"):
            slots[name[1:]] = -value
        else:
            slots[name] = value
    dropped = tuple(value for value in asides["_"] if isinstance(value, str) and not reference_in(value))
    return Parse(template.intent, slots, template, tuple(asides[_PASSED]), dropped, bool(asides[_IS_FREE]))
