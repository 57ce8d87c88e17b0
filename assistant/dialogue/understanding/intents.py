"""What the handler of a command has declared about it."""

from assistant.dialogue.moves import exchange
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topics import COMMANDS, LOOKUPS
from assistant.rules.intents import PEOPLE, Intent, declared
from assistant.rules.references import reference_in

_UNDECLARED = Intent(frozenset(), {}, {}, frozenset())


def is_a_move(table: Table, name: str) -> bool:
    return exchange.move_named(table, name) is not None


def intent_of(table: Table, command: Command) -> Intent:
    name = command.slots.get("meant", "") if command.intent == "ask_first" else command.intent
    handler = (
        exchange.move_named(table, name) or table.game.lookups.get(name) or COMMANDS.get(name) or LOOKUPS.get(name)
    )
    return declared(handler) if handler else _UNDECLARED


def changes_anything(table: Table, command: Command) -> bool:
    """Only what is listed as a look-up is taken to be harmless."""
    is_a_lookup = command.intent in table.game.lookups or command.intent in LOOKUPS
    return not is_a_lookup and command.slots.get("manner") not in ("odds", "asked")


def leans_on_others(table: Table, command: Command) -> bool:
    """Whether there is more to it than one move with its people named."""
    intent = intent_of(table, command)
    for slot, value in command.slots.items():
        is_a_list = isinstance(value, list | tuple)
        is_a_group = is_a_list and slot in intent.roles.keys() - intent.several and intent.roles[slot] in PEOPLE
        if is_a_group or any(map(reference_in, value if is_a_list else [value])):
            return True
    return bool(command.rivals or command.sides or command.again or command.intent in ("correct", "roll_again"))


def may_be_offered(table: Table, command: Command) -> bool:
    """Whether the box may suggest it to somebody who said something else."""
    intent = intent_of(table, command)
    is_play = is_a_move(table, command.slots.get("meant", command.intent)) or bool(command.when)
    return intent.audience == "table" and (is_play or intent.offered or not changes_anything(table, command))
