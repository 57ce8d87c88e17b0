"""What follows when a command is refused. The GM outranks the rules, and can let a refused move through."""

from dataclasses import dataclass, replace

from assistant.dialogue import agenda, queries
from assistant.dialogue.moves import exchange
from assistant.dialogue.secrecy import confiding
from assistant.dialogue.table import Command, Table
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


def refuse(turn: Turn, before: Table, refusal: Refusal) -> None:
    """A refused step leaves the game as it was."""
    turn.change(head=before.head, unseen=before.unseen, newest=before.newest)
    turn.change(exchange=before.exchange, question=before.question)
    turn.words, turn.next_command, turn.must_pose = [], None, False
    turn.refused = True
    aloud, turn.for_the_gms_ears = confiding.fit_for_the_table(before, refusal)
    turn.say(aloud)
    if isinstance(refusal, exchange.Overrulable):
        turn.keep(Refused(refusal.attempt, turn.table.head.id))
        turn.say("The GM can say: allow it.")
    if isinstance(refusal, exchange.DeadEnd):
        exchange.abandon(turn)
    if not turn.table.note(queries.Query).options:
        _offer_the_rest(turn, refusal)


def _offer_the_rest(turn: Turn, refusal: Refusal) -> None:
    """What followed a refused command may have counted on it. Those that would be refused in the same words go."""
    for command in agenda.ready(turn.table):
        if exchange.refusal_of(turn.table, command) != str(refusal):
            queries.confirm(turn, f"Go on with {agenda.in_words(agenda.ready(turn.table))}?", command)
            turn.change(queue=turn.table.queue[1:])
            queries.hold(turn, command, always=True)
            return
        turn.change(queue=turn.table.queue[1:])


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
