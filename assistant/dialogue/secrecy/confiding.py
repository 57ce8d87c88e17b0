"""Gets a secret from the table's conversation to the GM: in the GM's view, or else aloud, after asking."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from assistant.dialogue import agenda, queries
from assistant.dialogue.secrecy import known, sealing
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.view import GmWatching
from assistant.rules.game import by_name
from assistant.rules.intents import intent
from assistant.rules.refusal import Refusal
from assistant.rules.wording import listed

ONLY_ALOUD = "That's for the GM's ears, and I can only answer aloud."
IN_THE_GMS_VIEW = "That's in the GM's view."
CANNOT = "I can't do that."


def fit_for_the_table(table: Table, refusal: Refusal) -> tuple[str, str]:
    """What is said of a refusal, and its true reason if that is for the GM alone."""
    if known.names_somebody_unmet(table, str(refusal)):
        return CANNOT, str(refusal)
    return str(refusal), refusal.for_the_gm


@contextmanager
def knowing(turn: Turn, command: Command, *, is_a_look_up: bool) -> Iterator[None]:
    """Within this, a look-up at the table has no secret to tell, and a command that was allowed aloud has them all."""
    true = turn.table
    if command.audience == "aloud":
        turn.change(head=sealing.revealed(true.head))
    elif is_a_look_up:
        turn.table = known.as_known(true)
    try:
        yield
    finally:
        if turn.table.head.id == true.head.id:
            turn.change(head=true.head, unseen=true.unseen, history=true.history)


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


def keep_back(turn: Turn, since: int) -> None:
    """Of the turn's words, those from that place on are for the GM."""
    turn.for_the_gms_ears, turn.words = " ".join(turn.words[since:]), turn.words[:since]
    turn.say(IN_THE_GMS_VIEW if turn.table.gm_is_watching else "")


def _ask(turn: Turn, question: str, command: Command) -> None:
    queries.confirm(turn, f"{ONLY_ALOUD} {question}", command)


def say_aloud(turn: Turn, secret: str) -> None:
    turn.say(secret)


@intent(audience="gm")
def who_is_off_stage(turn: Turn) -> None:
    names = [sheet.name for sheet in turn.table.game.off_stage(turn.table.state)]
    turn.say(f"Off stage: {listed(names)}" if names else "Nobody is off stage")


def _watching(turn: Turn, watching: GmWatching) -> None:
    turn.change(gm_is_watching=watching.is_watching)


TOPIC = Topic(commands=by_name(say_aloud), lookups=by_name(who_is_off_stage), inputs={GmWatching: _watching})
