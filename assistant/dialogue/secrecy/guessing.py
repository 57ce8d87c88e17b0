"""Tells whether words would give a secret away, by trying them on the same game with other secrets in it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from assistant.dialogue.secrecy import known
from assistant.dialogue.table import Table
from assistant.rules.questions import Need
from assistant.rules.refusal import Refusal

Telling = Callable[[Table], object]


def depends_on_a_secret(table: Table, tell: Telling, *more_guesses: Callable[[Any], Any]) -> bool:
    """Even where one guess is right, since a plain answer then would show that it was."""
    return not all(_agreements(table, tell, *more_guesses))


def only_a_secret_explains(table: Table, tell: Telling) -> bool:
    """For what a move asks: that it got so far is seen anyway."""
    return not any(_agreements(table, tell))


def _agreements(table: Table, tell: Telling, *more_guesses: Callable[[Any], Any]) -> Iterable[bool]:
    if table.audience == "gm" or not (guesses := (*table.game.guesses, *more_guesses)):
        return [True]
    unguarded = replace(table, audience="gm")
    truth = _told(unguarded, tell)
    return (_told(known.seen_through(unguarded, guess), tell) == truth for guess in guesses)


def _told(table: Table, tell: Telling) -> object:
    try:
        return tell(table)
    except Refusal as refusal:
        return Refusal, str(refusal)
    except Need as need:
        return need.question
