"""Whether she is playing by the buttons, and so needs telling which to press."""

from dataclasses import dataclass

from assistant.dialogue.box.menu import Menu
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.play import Typed, Understood
from assistant.messages.sound import Heard


@dataclass(frozen=True)
class Hands:
    """`on_buttons` from a choice in the menu until anything is said or typed."""

    on_buttons: bool = False


def is_by_button(turn: Turn) -> bool:
    was_in_the_menu = turn.before.note(Menu).cursor is not None
    is_a_press = any(isinstance(effect, Understood) and effect.intent == "press" for effect in turn.effects)
    return turn.table.note(Hands).on_buttons or (was_in_the_menu and is_a_press)


TOPIC = Topic(
    inputs=dict.fromkeys((Typed, Heard), lambda turn, _: turn.keep(Hands())),
    settle=lambda turn: turn.keep(Hands(is_by_button(turn))),
)
