"""Which taps count, and what the page is told of each input. Only the core knows the true order of events."""

from dataclasses import dataclass, replace

from assistant.dialogue.bearings.speakers import Holder, Speaker
from assistant.dialogue.queries import Query
from assistant.dialogue.secrecy import known
from assistant.dialogue.table import Table
from assistant.dialogue.turn import Turn
from assistant.messages.base import Input
from assistant.messages.controls import Button, Pressed
from assistant.messages.play import Commanded, Typed, Understood
from assistant.messages.sound import Heard, Way
from assistant.messages.view import Caption, Confide, Handled, Submitted, Tapped
from assistant.rules.intents import Audience


@dataclass(frozen=True)
class Moments:
    """When the question was `opened`, when it was last `asked` anew after a pick, and `now`, which any button moves.

    The GM's conversation has moments of its own.
    """

    opened: int = 0
    asked: int = 0
    now: int = 0
    question: object = None
    progress: object = None


def action_of(turn: Turn, tap: Tapped) -> Input:
    """Nothing, if the tap is stale."""
    turn.keep(Holder(tap.speaker))
    return Input() if _is_stale(turn.before, tap) else tap.action


def report(turn: Turn, waiting_for: str) -> None:
    """Tells the page what this step took in, whether from a phone or not, and what came of it."""
    action, label, is_the_gms = turn.cause, "", False
    if isinstance(tap := turn.cause, Tapped):
        stale, is_the_gms = _is_stale(turn.before, tap), tap.audience == "gm"
        action, label = (Input(), "") if stale else (tap.action, tap.label)
        turn.emit(_handled(turn, tap, stale))
    if caption := _caption(turn, action, label, is_the_gms):
        turn.effects.insert(0, caption)
    if turn.confided:
        turn.emit(Confide(" ".join(turn.confided)))
    keep_time(turn, Input() if is_the_gms else action, waiting_for)


def moments_for(table: Table, audience: str) -> Moments:
    return table.note(Moments) if audience == table.audience else table.gm.notes.get(Moments, Moments())


def _is_stale(table: Table, tap: Tapped) -> bool:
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
        # Orders are numbered for the GM too, so their count would tell the table of the GM's doings.
        now = turn.new_order() if table.audience == "gm" else moments.now + 1
        asked = now if is_new or (has_progressed and button not in (Button.PREV, Button.NEXT)) else moments.asked
        turn.keep(Moments(now if is_new else moments.opened, asked, now, question, progress))


def _handled(turn: Turn, tap: Tapped, stale: bool) -> Handled:
    words = (turn.confided if tap.audience == "gm" else ()) or turn.words
    speaker, is_recorded = turn.table.note(Speaker), turn.table.newest != turn.before.newest
    claimed = speaker.name if speaker != turn.before.note(Speaker) else ""
    return Handled(tap.ticket, stale, is_recorded, " ".join(words), turn.unfinished, claimed)


def _caption(turn: Turn, action: Input, label: str, is_the_gms: bool) -> Caption | None:
    """Table talk is never put on a screen, and words that lead to a secret only on the GM's."""
    was_answered = turn.words and not (isinstance(action, Heard) and action.way is Way.OVERHEARD)
    if not (was_answered or is_the_gms or turn.is_secret or any(isinstance(each, Understood) for each in turn.effects)):
        return None
    audience: Audience = "gm" if is_the_gms or turn.is_secret else "table"
    match action:
        case Heard(text) | Typed(text) if text:
            is_in_doubt = audience == "table" and turn.table.newest == turn.before.newest and not turn.table.exchange
            if is_in_doubt and known.hints_at_a_secret(turn.table, text):
                audience = "gm"
            return Caption("heard" if isinstance(action, Heard) else "typed", text, audience)
        case Pressed(button):
            return Caption("pressed", button.value)
    return Caption("tapped", label, audience) if label else None
