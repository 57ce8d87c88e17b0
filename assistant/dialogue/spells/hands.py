"""Whether she is playing by the buttons, and so needs telling which to press."""

from dataclasses import dataclass

from assistant.dialogue.menu import Menu
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.play import Understood


@dataclass(frozen=True)
class Hands:
    """`on_buttons` from a choice in the menu until anything is said or typed."""

    on_buttons: bool = False


def is_by_button(turn: Turn) -> bool:
    intents = {effect.intent for effect in turn.effects if isinstance(effect, Understood)}
    if intents and "press" not in intents:
        return False
    return turn.table.note(Hands).on_buttons or turn.before.note(Menu).cursor is not None


TOPIC = Topic(settle=lambda turn: turn.keep(Hands(is_by_button(turn))))
