"""Who has been in the talk lately. It comes from the moves behind the head, so undo brings it back too."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from assistant.dialogue.intents import intent_of
from assistant.dialogue.table import Command, Table
from assistant.dialogue.turn import Turn
from assistant.messages.records import Entry, Exchange
from assistant.rules.game import SECRET
from assistant.rules.intents import PEOPLE, Role
from assistant.rules.references import reference_in

_MOVES_REMEMBERED = 8


class Scene(NamedTuple):
    """The people of one move or remark. `actor` is empty unless one of them did something."""

    people: tuple[str, ...]
    actor: str = ""


@dataclass(frozen=True)
class Mentioned:
    """Whom the box last spoke of in a look-up. It counts for as long as the campaign stays at `head`."""

    people: tuple[str, ...] = ()
    head: tuple[str, int] = ("", 0)


@dataclass(frozen=True)
class Pronouns:
    """Whether the table has called somebody he or she."""

    used: Mapping[str, str] = field(default_factory=dict)


def each(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value] if value else []


def mention(turn: Turn, commands: Iterable[Command]) -> None:
    table = turn.table
    if people := tuple(name for command in commands for name in scene_of_command(table, command).people):
        turn.keep(Mentioned(people, (table.campaign, table.head.id)))


def learn_pronouns(turn: Turn, said: Command, meant: Command) -> None:
    for slot, value in said.slots.items():
        for name in each(meant.slots.get(slot)) if len(each(value)) == 1 else ():
            if (reference := reference_in(each(value)[0])) and reference.kind in ("he", "she"):
                turn.keep(Pronouns({**turn.table.note(Pronouns).used, name: reference.kind}))


def scenes(table: Table, named: Sequence[str] = ()) -> Iterator[Scene]:
    """The latest first, beginning with those `named` earlier in the same line."""
    if named:
        yield Scene(tuple(named))
    mentioned = table.note(Mentioned)
    if mentioned.people and mentioned.head == (table.campaign, table.head.id):
        yield Scene(mentioned.people)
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
        if entry.label != SECRET and (scene.actor or arrivals or scene.people):
            yield scene if scene.actor or not arrivals else Scene(arrivals)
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
