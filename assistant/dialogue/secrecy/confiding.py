"""Gets a secret from the table's conversation to the GM: in the GM's view, or else aloud, after asking."""

from dataclasses import replace

from assistant.dialogue import agenda, queries
from assistant.dialogue.table import Command
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.view import GmWatching
from assistant.rules.game import by_name
from assistant.rules.intents import intent
from assistant.rules.wording import listed, spoken

ONLY_ALOUD = "That's for the GM's ears, and I can only answer aloud."
_MOST_NAMES_READ = 12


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


@intent(audience="gm")
def who_is_off_stage(turn: Turn) -> None:
    names = [sheet.name for sheet in turn.table.game.off_stage(turn.table.state)]
    more = f"{spoken(len(names) - _MOST_NAMES_READ)} more"
    told = [*names[:_MOST_NAMES_READ], more] if names[_MOST_NAMES_READ + 1 :] else names
    turn.say(f"Off stage: {listed(told)}" if names else "Nobody is off stage")


def _watching(turn: Turn, watching: GmWatching) -> None:
    turn.change(gm_is_watching=watching.is_watching)


TOPIC = Topic(commands=by_name(say_aloud), lookups=by_name(who_is_off_stage), inputs={GmWatching: _watching})
