"""Gets a secret from the table's conversation to the GM: in the GM's view, or else aloud, after asking."""

from dataclasses import replace

from assistant.dialogue import agenda, queries
from assistant.dialogue.table import Command
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.view import GmWatching
from assistant.rules.game import by_name

ONLY_ALOUD = "That's for the GM's ears, and I can only answer aloud."


def hand_to_the_gm(turn: Turn, command: Command, question: str) -> None:
    turn.is_secret = True
    if turn.table.gm_is_watching:
        turn.handed_over = command
    else:
        _ask(turn, question, replace(command, audience="aloud"))


def tell_the_gm(turn: Turn, secret: str) -> None:
    """Without holding up the rest of a line."""
    turn.is_secret = True
    turn.confide(secret)
    if not (turn.table.gm_is_watching or turn.is_going_on or agenda.ready(turn.table)):
        _ask(turn, "Say it aloud?", Command("say_aloud", {"secret": secret}))


def _ask(turn: Turn, question: str, command: Command) -> None:
    queries.confirm(turn, f"{ONLY_ALOUD} {question}", command)


def say_aloud(turn: Turn, secret: str) -> None:
    turn.say(secret)


def _watching(turn: Turn, watching: GmWatching) -> None:
    turn.change(gm_is_watching=watching.is_watching)


TOPIC = Topic(commands=by_name(say_aloud), inputs={GmWatching: _watching})
