"""Refuses a tap that was meant for an earlier question. Only the core knows the true order of events."""

from dataclasses import dataclass, replace

from assistant.dialogue.bearings.speakers import Holder
from assistant.dialogue.queries import Query
from assistant.dialogue.table import Table
from assistant.dialogue.turn import Turn
from assistant.messages.base import Input
from assistant.messages.controls import Button, Pressed
from assistant.messages.play import Commanded, Continued, Rolled, Typed
from assistant.messages.view import Submitted, Tapped


@dataclass(frozen=True)
class Moments:
    """When the question was `opened`, when it was last `asked` anew after a pick, and `now`, which any button moves.

    `tap` is the one that this step is acting on, if any. The GM's conversation has moments of its own.
    """

    opened: int = 0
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
    holder = Holder(tap.speaker if tap else "")
    if holder != turn.table.note(Holder) and not isinstance(happening, Continued | Rolled):
        turn.keep(holder)
    if tap is None:
        return happening
    return Input() if is_stale(turn.before, tap) else tap.action


def moments_for(table: Table, audience: str) -> Moments:
    return table.note(Moments) if audience == table.audience else table.gm.notes.get(Moments, Moments())


def is_stale(table: Table, tap: Tapped) -> bool:
    """Fingers run through cubes and lists faster than a phone catches up, so those need only the same question."""
    moments = moments_for(table, tap.audience)
    match tap.action:
        case Pressed(Button.TALK) | Submitted():
            return False
        case Typed() if tap.audience == "gm" and moments.question is None:
            return False  # it answers nothing
        case Commanded():
            return not moments.opened <= tap.moment <= moments.now
        case Pressed(Button.PREV | Button.NEXT) | Typed():
            return not moments.asked <= tap.moment <= moments.now
    return tap.moment != moments.now


def keep_time(turn: Turn, action: Input, waiting_for: str) -> None:
    """Notes what this step changed."""
    table, moments = turn.table, turn.table.note(Moments)
    move, options = table.exchange and replace(table.exchange, draft=()), table.note(Query).options
    question: object = (table.game.key, table.campaign, table.head.id, move, options)
    if table.audience == "gm":  # play goes on while the GM types
        question = (move, options) if move or options else None
    progress = (table.exchange, waiting_for)
    button = action.button if isinstance(action, Pressed) else None
    has_progressed, is_new = progress != moments.progress, question != moments.question
    if is_new or has_progressed or button not in (None, Button.TALK):
        now = turn.new_order()
        asked = now if is_new or (has_progressed and button not in (Button.PREV, Button.NEXT)) else moments.asked
        turn.keep(Moments(now if is_new else moments.opened, asked, now, question, progress, moments.tap))
