"""Refuses a tap that was meant for an earlier question. Only the core knows the true order of events."""

from dataclasses import dataclass, replace

from assistant.dialogue.queries import Query
from assistant.dialogue.table import Table
from assistant.dialogue.turn import Turn
from assistant.messages.base import Input
from assistant.messages.controls import Button, Pressed
from assistant.messages.play import Typed
from assistant.messages.view import Tapped


@dataclass(frozen=True)
class Moments:
    """`asked` is the moment when the question last changed, and `now` when it or the buttons' cursor did.

    `tap` is the one that this step is acting on, if any.
    """

    asked: int = 0
    now: int = 0
    question: object = None
    progress: object = None
    tap: Tapped | None = None


def action_of(turn: Turn, happening: Input) -> Input:
    """The input to act on: a fresh tap's action, nothing for a stale one, and any other input as it is."""
    moments, tap = turn.table.note(Moments), happening if isinstance(happening, Tapped) else None
    if moments.tap is not tap:
        turn.keep(replace(moments, tap=tap))
    if not isinstance(happening, Tapped):
        return happening
    return Input() if is_stale(turn.before, happening) else happening.action


def is_stale(table: Table, tap: Tapped) -> bool:
    moments = table.note(Moments)
    match tap.action:
        case Pressed(Button.TALK):
            return False
        case Pressed(Button.PREV | Button.NEXT) | Typed():
            # Fingers run through a list faster than a phone catches up, so these need only the same question.
            return not moments.asked <= tap.moment <= moments.now
    return tap.moment != moments.now


def keep_time(turn: Turn, action: Input, waiting_for: str) -> int:
    """Notes what this step changed, and returns the present moment."""
    table, moments = turn.table, turn.table.note(Moments)
    move = table.exchange and replace(table.exchange, draft=())
    question = (table.game.key, table.campaign, table.head.id, move, table.note(Query).options)
    progress = (table.exchange, waiting_for)
    button = action.button if isinstance(action, Pressed) else None
    has_progressed = progress != moments.progress
    is_new = question != moments.question or (has_progressed and button not in (Button.PREV, Button.NEXT))
    if is_new or has_progressed or button not in (None, Button.TALK):
        now = turn.new_order()
        asked = now if is_new else moments.asked
        turn.keep(replace(moments, asked=asked, now=now, question=question, progress=progress))
    return turn.table.note(Moments).now
