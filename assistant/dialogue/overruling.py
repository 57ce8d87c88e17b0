"""The GM outranks the rules, and can let a refused move through."""

from dataclasses import dataclass

from assistant.dialogue.corrections import slots_of
from assistant.dialogue.table import Command
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.rules.game import by_name
from assistant.rules.refusal import Refusal


@dataclass(frozen=True)
class Refused:
    """The move that "allow it" would let through, for as long as the campaign stays at `head`."""

    command: Command | None = None
    head: int = 0


def offer_to_overrule(turn: Turn) -> None:
    command = turn.obeying
    if command and "overrule" in slots_of(turn.table, command.intent):
        turn.keep(Refused(command, turn.table.head.id))
        turn.say("The GM can say: allow it.")


def overrule(turn: Turn) -> None:
    refused = turn.table.note(Refused)
    if refused.command is None or refused.head != turn.table.head.id:
        raise Refusal("There is no refusal to overrule.")
    turn.keep(Refused())
    turn.follow_up = Command(refused.command.intent, {**refused.command.slots, "overrule": True})


TOPIC = Topic(commands=by_name(overrule))
