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
    """`asked` is the moment when the question last changed, and `now` when it or its cursor or picks did."""

    asked: int = 0
    now: int = 0
    question: object = None
    progress: object = None
    by_page: bool = False


def action_of(turn: Turn, happening: Input) -> Input:
    """The input to act on: a fresh tap's action, nothing for a stale one, and any other input as it is."""
    moments, by_page = turn.table.note(Moments), isinstance(happening, Tapped)
    if moments.by_page != by_page:
        turn.keep(replace(moments, by_page=by_page))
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
    moved_cursor = isinstance(action, Pressed) and action.button is not Button.TALK
    if question != moments.question or progress != moments.progress or moved_cursor:
        now = turn.new_order()
        asked = moments.asked if question == moments.question else now
        turn.keep(replace(moments, asked=asked, now=now, question=question, progress=progress))
    return turn.table.note(Moments).now
