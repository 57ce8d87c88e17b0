"""What a screen shows of the table."""

from dataclasses import replace

from assistant.dialogue.bearings.speakers import Speaker
from assistant.dialogue.page.scene import scene_of
from assistant.dialogue.page.taps import is_stale, keep_time
from assistant.dialogue.secrecy import known
from assistant.dialogue.turn import Turn
from assistant.messages.base import Input
from assistant.messages.controls import Pressed
from assistant.messages.play import Typed, Understood
from assistant.messages.sound import Heard, Way
from assistant.messages.view import Caption, Confide, Handled, Scene, Show, Tapped, View
from assistant.rules.intents import Audience


def show(turn: Turn, waiting_for: str, gm_waiting_for: str, happening: Input) -> None:
    table = turn.table
    turn.effects[:] = [
        _discreetly(turn, each, happening) if isinstance(each, Understood) else each for each in turn.effects
    ]
    scene = _for_the_page(turn, waiting_for, gm_waiting_for, happening) if "web" in table.devices else None
    sheets = known.public_sheets(table.game, table.state)
    turn.emit(Show(View(table.game.title, table.campaign, sheets, waiting_for, scene)))


def _discreetly(turn: Turn, understood: Understood, happening: Input) -> Understood:
    """For scripts, a name that is still secret stands only if the line had a word of it, and is otherwise null."""
    action = happening.action if isinstance(happening, Tapped) else happening
    hidden = known.not_named_in(turn.table, action.text if isinstance(action, Heard | Typed) else "")

    def told(value: object) -> object:
        return (
            [*map(told, value)]
            if isinstance(value, list)
            else None
            if isinstance(value, str) and value in hidden
            else value
        )

    return replace(understood, slots={slot: told(value) for slot, value in understood.slots.items()})


def _for_the_page(turn: Turn, waiting_for: str, gm_waiting_for: str, happening: Input) -> Scene | None:
    action, label = happening, ""
    is_the_gms = isinstance(happening, Tapped) and happening.audience == "gm"
    if isinstance(happening, Tapped):
        stale = is_stale(turn.before, happening)
        action, label = (Input(), "") if stale else (happening.action, happening.label)
        turn.emit(_handled(turn, happening, stale))
    if caption := _caption(turn, action, label, is_the_gms):
        turn.effects.insert(0, caption)
    if turn.confided:
        turn.emit(Confide(" ".join(turn.confided)))
    keep_time(turn, Input() if is_the_gms else action, waiting_for)
    return None if turn.awaits_roll else scene_of(turn, waiting_for, gm_waiting_for)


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
