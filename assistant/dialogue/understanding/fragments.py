"""What a fragment does to the command that it leans on: it qualifies it, or makes another like it.

A fragment's `stands` slot says where it may be: "first" in its line, only "beside" a command, or "alone" as well.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from assistant.dialogue.intents import intent_of, is_a_move
from assistant.dialogue.table import Command, Table
from assistant.dialogue.understanding import recent
from assistant.dialogue.understanding.recent import each
from assistant.language.parser import Parse
from assistant.rules.intents import Role
from assistant.rules.references import reference_in

_FOR_ANY_MOVE = {"source", "manner", "times"}
_ACTED_ON = (Role.OPPONENT, Role.RIVAL, Role.PATIENT, Role.SUBJECT)


def qualified(table: Table, command: Command, fragment: Parse) -> Command | None:
    """None if it doesn't fit. What is said `of` somebody waits until it is known which side they are on."""
    slots, intent = _without(fragment.slots, "stands", "of"), intent_of(table, command)
    owner = fragment.slots.get("of", "")
    if not slots.keys() <= intent.slots | _FOR_ANY_MOVE or isinstance(owner, list):
        return None
    if command.intent == "ask_first" and slots.keys() - _FOR_ANY_MOVE:  # a bonus shows that it was no figure of speech
        command = replace(command, intent=command.slots["meant"], slots=_without(command.slots, "meant", "question"))
    if not is_a_move(table, command.intent):
        return None
    if owner:
        return replace(command, sides=(*command.sides, (owner, slots)))
    for slot, value in command.slots.items():
        if isinstance(slots.get(slot), list):
            slots[slot] = [*value, *slots[slot]]
        elif slots.get(slot, value) != value:
            return None
    return replace(command, slots=command.slots | slots)


def another(table: Table, command: Command, fragment: Parse) -> Command | None:
    """The same with other people or numbers: "and one to Pearl". With nobody new, only the actor is kept."""
    slots, intent = _without(fragment.slots, "stands", "does"), intent_of(table, command)
    kept = {slot: value for slot, value in command.slots.items() if intent.roles.get(slot) is not Role.DICE}
    kept = (
        kept if kept.get("manner") == "odds" and "does" not in fragment.slots else _without(kept, "manner", "overrule")
    )
    doer = command.slots.get(intent.slot_as(Role.ACTOR))
    could_be_either = "actor" in slots and "does" not in fragment.slots and intent.slot_as(Role.OPPONENT)
    if could_be_either and is_a_player(table, slots["actor"]) != is_a_player(table, doer):
        slots["target"] = slots.pop("actor")  # "and Dinsdale too"
    if not slots.keys() & {"actor", "target"} or slots.keys() - {"actor", "target", *intent.slots_as(Role.AMOUNT)}:
        kept = {slot: kept[slot] for slot in intent.slots_as(Role.ACTOR) if slot in kept}
    for said, roles in (("actor", (Role.ACTOR, Role.SUBJECT, Role.PATIENT)), ("target", _ACTED_ON)):
        if said in slots:
            slot, people = intent.slot_as(*roles), slots.pop(said)
            slots[slot] = each(people) if slot in intent.several else people
    is_known = is_a_move(table, command.intent) or command.intent in table.game.lookups
    fits = is_known and slots.keys() <= intent.slots | _FOR_ANY_MOVE
    return Command(command.intent, kept | slots, again=fragment.slots.get("does") == "again") if fits else None


def like_the_last(table: Table, fragment: Parse) -> Command | None:
    """For a fragment with no command in its line. Whoever `does` something "again" does their own last move."""
    does, actor = fragment.slots.get("does"), fragment.slots.get("actor")
    earlier = list(recent.commands(table))
    if does == "also":
        earlier = [command for command in earlier if is_a_move(table, command.intent)]
    elif does:
        actors = [command.slots.get(intent_of(table, command).slot_as(Role.ACTOR)) for command in earlier]
        own = [command for command, name in zip(earlier, actors, strict=True) if name == actor and does == "again"]
        earlier = own or [command for command, name in zip(earlier, actors, strict=True) if name]
    return another(table, earlier[0], fragment) if earlier else None


def amendment(table: Table, fragments: Sequence[Parse]) -> Command | None:
    """Qualifiers with no command in their line are about the open move, or the last roll."""
    move = table.exchange.move if table.exchange else table.head.move if table.head.throws else ""
    if not (move and fragments) or any(parse.intent != "qualify" or "stands" in parse.slots for parse in fragments):
        return None
    command: Command | None = Command(move)
    for fragment in fragments:
        command = command and qualified(table, command, fragment)
    if command is None or not command.slots.keys().isdisjoint(_FOR_ANY_MOVE) or not (command.slots or command.sides):
        return None
    return replace(command, intent="correct")


def is_a_player(table: Table, name: object) -> bool:
    if reference := reference_in(name):
        return reference.kind in ("me", "party", "everyone")
    return any(figure.is_player and figure.name == name for figure in table.game.figures(table.state))


def _without(slots: dict[str, Any], *names: str) -> dict[str, Any]:
    return {slot: value for slot, value in slots.items() if slot not in names}
