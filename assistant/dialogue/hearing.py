"""Whether what was heard is obeyed, asked about or refused."""

from assistant.dialogue import understanding
from assistant.dialogue.turn import Turn
from assistant.messages.sound import SURE_ENOUGH, Heard


def take(turn: Turn, heard: Heard) -> None:
    understanding.take(turn, heard.text, doubtful=heard.confidence < SURE_ENOUGH)
