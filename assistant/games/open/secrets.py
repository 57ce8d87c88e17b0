"""What the players don't know: an opponent's saved rolls, and anybody off stage."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from assistant.games.open.state import Tabletop


def for_players(top: Tabletop) -> Tabletop:
    return replace(_guessed(top, {}), off_stage={})


def _guessed(top: Tabletop, rolls: Mapping[str, str]) -> Tabletop:
    people = {name: each if each.is_player else replace(each, rolls=rolls) for name, each in top.people.items()}
    return replace(top, people=people)


GUESSES = (partial(_guessed, rolls={}), partial(_guessed, rolls={"guess": "1d2"}))
