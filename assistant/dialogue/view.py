"""What a screen shows of the table."""

from assistant.dialogue.page.scene import scene_of
from assistant.dialogue.page.secrets import Unspoken
from assistant.dialogue.page.taps import is_stale, keep_time
from assistant.dialogue.turn import Turn
from assistant.messages.base import Input
from assistant.messages.controls import Pressed
from assistant.messages.play import Typed, Understood
from assistant.messages.sound import Heard, Way
from assistant.messages.view import Caption, Handled, Scene, Show, Tapped, View


def show(turn: Turn, waiting_for: str, happening: Input) -> None:
    table = turn.table
    scene = _for_the_page(turn, waiting_for, happening) if "web" in table.devices else None
    turn.emit(Show(View(table.game.title, table.campaign, tuple(table.game.sheets(table.state)), waiting_for, scene)))


def _for_the_page(turn: Turn, waiting_for: str, happening: Input) -> Scene | None:
    action, label = happening, ""
    if isinstance(happening, Tapped):
        stale = is_stale(turn.before, happening)
        action, label = (Input(), "") if stale else (happening.action, happening.label)
        reply = turn.table.note(Unspoken).words if happening.is_secret else " ".join(turn.words)
        turn.emit(Handled(happening.ticket, stale, turn.table.newest != turn.before.newest, reply))
    # Table talk is never put on a screen.
    was_answered = turn.words and not (isinstance(action, Heard) and action.way is Way.OVERHEARD)
    was_taken = was_answered or any(isinstance(effect, Understood) for effect in turn.effects)
    if was_taken and (caption := _caption(action, label)):
        turn.effects.insert(0, caption)
    moment = keep_time(turn, action, waiting_for)
    return None if turn.awaits_roll else scene_of(turn, moment)


def _caption(action: Input, label: str) -> Caption | None:
    match action:
        case Heard(text) if text:
            return Caption("heard", text)
        case Typed(text):
            return Caption("typed", text)
        case Pressed(button):
            return Caption("pressed", button.value)
    return Caption("tapped", label) if label else None
