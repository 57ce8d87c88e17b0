"""Who has been in the talk lately. It comes from the moves behind the head, so undo brings it back too."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from assistant.dialogue.moves.corrections import as_a_command, can_run_again
from assistant.dialogue.moves.refusals import Refused
from assistant.dialogue.queries import Query
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topics import vocabulary_of
from assistant.dialogue.turn import Turn
from assistant.dialogue.understanding.intents import intent_of, is_a_move
from assistant.language.line import Line
from assistant.language.tokens import words_of
from assistant.messages.records import Entry, Exchange
from assistant.rules.intents import PEOPLE, Role
from assistant.rules.references import reference_in
from assistant.rules.refusal import Refusal

_MOVES_REMEMBERED = 8


class Scene(NamedTuple):
    """The people of one move or remark. `actor` is empty unless one of them did something."""

    people: tuple[str, ...]
    actor: str = ""
    entry: int = 0
    is_an_arrival: bool = False


@dataclass(frozen=True)
class Mentioned:
    """Who was in the last line that made no move, and its `look_up`. They count while the campaign stays at `head`.

    It `is_in_doubt` after a line that was missed, and may have been about somebody whom the box doesn't know.
    """

    people: tuple[str, ...] = ()
    head: tuple[str, int] = ("", 0)
    look_up: Command | None = None
    is_in_doubt: bool = False


@dataclass(frozen=True)
class Pronouns:
    """Whether the table has called somebody he or she, and in which move it first did."""

    used: Mapping[str, str] = field(default_factory=dict)
    since: Mapping[str, int] = field(default_factory=dict)


def each(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value] if value else []


def mention(turn: Turn, people: Iterable[str], look_up: Command | None = None, *, is_in_doubt: bool = False) -> None:
    table, last = turn.table, mentioned(turn.table)
    names = dict.fromkeys(group.of if (group := reference_in(name)) else name for name in people)
    party = (each.name for each in table.game.figures(table.state) if each.is_player and "*" in names)
    named = tuple(name for name in (*party, *names) if name not in ("", "*"))
    turn.keep(Mentioned(named or last.people, (table.campaign, table.head.id), look_up, is_in_doubt))


def commands(table: Table) -> Iterator[Command]:
    """The latest first, with no dice: a look-up, a move just asked about or refused, and the moves made."""
    if look_up := mentioned(table).look_up:
        yield look_up
    options = table.note(Query).options
    if len(options) == 1 and is_a_move(table, options[0][1].intent):
        yield options[0][1]
    refused, entry = table.note(Refused), table.head
    attempt = refused.attempt
    for _ in range(_MOVES_REMEMBERED):
        if attempt and entry.id == refused.head:
            yield Command(attempt.move, attempt.slots)
        if not entry.base:
            return
        if can_run_again(table, entry):
            yield as_a_command(table, entry)
        attempt, entry = None if entry.throws else attempt, table.history.entry(entry.base)


def thing(table: Table) -> str:
    """The spell, Trait or item last spoken of."""
    for command in commands(table):
        slots = intent_of(table, command).slots_as(Role.THING)
        if "item" in command.slots:
            break  # that is the likelier "it", and no spell or Trait
        if things := [name for slot in slots for name in each(command.slots.get(slot))]:
            return str(things[-1])
    raise Refusal("I don't know what 'it' is. Say its name.")


def mentioned(table: Table) -> Mentioned:
    note = table.note(Mentioned)
    return note if note.head == (table.campaign, table.head.id) else Mentioned()


def learn_pronouns(turn: Turn, said: Command, meant: Command) -> None:
    """A move that is taken back or mended may have been given to the wrong person, so it teaches nothing."""
    known, table = turn.table.note(Pronouns), turn.table
    is_mended = said.intent in ("undo", "correct") or said.slots.get("manner") == "correction"
    used = {name: kind for name, kind in known.used.items() if not (is_mended and known.since[name] >= table.head.id)}
    for slot, value in said.slots.items():
        for name in each(meant.slots.get(slot)) if len(each(value)) == 1 else ():
            if (reference := reference_in(each(value)[0])) and reference.kind in ("he", "she"):
                used[name] = reference.kind
    if (
        isinstance(newcomer := said.slots.get("name"), str)
        and len(kinds := {"he", "she"} & {*words_of(said.said)}) == 1
    ):
        used[newcomer] = kinds.pop()
    if used != known.used:
        turn.keep(Pronouns(used, {name: known.since.get(name, table.newest + 1) for name in used}))


def scenes(table: Table, named: Sequence[str] = ()) -> Iterator[Scene]:
    """The latest first, beginning with those `named` earlier in the same line."""
    if named:
        yield Scene(tuple(named))
    if people := mentioned(table).people:
        yield Scene(people)
    if table.exchange and (scene := scene_of(table, table.exchange)).people:
        yield scene
    entry = table.head
    for _ in range(_MOVES_REMEMBERED):
        if not entry.base:
            return
        before = table.history.entry(entry.base)
        scene = scene_of(table, entry)
        known = {figure.name for figure in table.game.figures(before.state)}
        new = [each for each in table.game.figures(entry.state) if each.name not in known]
        arrivals = tuple(dict.fromkeys(each.group or each.name for each in new))
        if telling := entry.slots.get("telling"):  # it says whom the spell is for
            targets = (name for name in Line(telling, vocabulary_of(table)).spoken_of() if name in known)
            scene = scene._replace(people=tuple(dict.fromkeys((*scene.people, *targets))))
        if scene.actor or arrivals or scene.people:
            yield scene._replace(entry=entry.id) if scene.actor or not arrivals else Scene(arrivals, is_an_arrival=True)
        entry = before


def scene_of(table: Table, move: Entry | Exchange) -> Scene:
    """Whoever the box had to ask for counts as well."""
    answered = {answer.key: answer.words[0] for answer in move.answers if len(answer.words) == 1}
    return scene_of_command(table, Command(move.move, answered | move.slots))


def scene_of_command(table: Table, command: Command) -> Scene:
    intent = intent_of(table, command)
    slots = (*intent.slots_as(*PEOPLE), *(["who"] if intent.several else []))
    people = tuple(dict.fromkeys(name for slot in slots for name in each(command.slots.get(slot))))
    return Scene(people, command.slots.get(intent.slot_as(Role.ACTOR), ""))
