"""Whether she is playing by the buttons, and so needs telling which to press."""

from dataclasses import dataclass

from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.play import Understood


@dataclass(frozen=True)
class Hands:
    """How the last order before this step came."""

    on_buttons: bool = False


def is_by_button(turn: Turn) -> bool:
    intents = {effect.intent for effect in turn.effects if isinstance(effect, Understood)}
    return "press" in intents if intents else turn.table.note(Hands).on_buttons


TOPIC = Topic(settle=lambda turn: turn.keep(Hands(is_by_button(turn))))
