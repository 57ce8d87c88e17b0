"""The GM outranks the rules, and can let a refused move through."""

from dataclasses import dataclass, replace

from assistant.dialogue import agenda, queries
from assistant.dialogue.moves import exchange
from assistant.dialogue.table import Command
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.records import Exchange
from assistant.rules.game import by_name
from assistant.rules.refusal import Refusal


@dataclass(frozen=True)
class Refused:
    """The move that "allow it" would let through, for as long as the campaign stays at `head`."""

    attempt: Exchange | None = None
    head: int = 0


def offer_to_overrule(turn: Turn, attempt: Exchange) -> None:
    turn.keep(Refused(attempt, turn.table.head.id))
    turn.say("The GM can say: allow it.")


def overrule(turn: Turn) -> None:
    attempt, head = turn.table.note(Refused).attempt, turn.table.note(Refused).head
    if attempt is None or head != turn.table.head.id:
        raise Refusal("There is no refusal to overrule.")
    turn.keep(Refused())
    queries.drop(turn)  # the rest of the line follows without being asked about
    allowed = replace(attempt, slots={**attempt.slots, "overrule": True})
    if attempt.answers or attempt.corrects:
        exchange.advance(turn, allowed)
        agenda.make_wait(turn)
    else:
        turn.do(Command(allowed.move, allowed.slots | ({"source": allowed.source} if allowed.source else {})))


TOPIC = Topic(commands=by_name(overrule))
