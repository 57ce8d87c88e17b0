"""Which commands from the table have answers that only the GM may hear."""

import re
from dataclasses import replace
from typing import Any

from assistant.dialogue.moves import exchange
from assistant.dialogue.secrecy import guessing, known
from assistant.dialogue.table import Command, Table
from assistant.dialogue.throws import last_roll, odds
from assistant.dialogue.understanding.intents import changes_anything, intent_of, is_a_move
from assistant.rules.intents import Role

ABOUT_DICE = frozenset({*last_roll.TOPIC.lookups, *odds.TOPIC.lookups})
"""These look-ups run a move again, which takes the true game."""
_ABOUT_THE_LAST_ROLL = frozenset({*last_roll.TOPIC.lookups, "roll_again", "change_roll", "reroll_some", "single_dice"})

# A misspelt one would pass for the roll's label, and the roll would be announced.
_SECRETLY = re.compile(
    r",?\s*\b(?:s[cer]{3,5}te?ly|privately|in (?:secret|private)|behind (?:the|my|a) (?:gm'?s? )?screen"
    r"|for (?:the gm only|the gm'?s (?:eyes|ears)(?: only)?|my eyes only))\b,?"
    r"|\b(?:(?:(?:make|do) )?an? )?(?:secret|hidden|private) (?P<roll>roll)\b(?: of\b|:)?"
    r"|\b(?:quietly|silently|discreetly) (?=roll|throw|toss|chuck)"
    r"|,? ?\b(?:on the (?:quiet|sly)|just between us|where (?:they|the \w+) can'?t see"
    r"|without telling (?:them|anyone|the \w+)"
    r"|(?:but |and )?don'?t (?:(?:say|read) it (?:out loud|aloud|out)|tell (?:them|anyone|the \w+)))\b,?"
    r"|\b(?:secret|hidden|private) (?=note|\d*d\d|dice|die\b)"
    r"|(?:(?<=\d)|(?<=dice)),? \(?(?:secret|hidden|private|quietly|silently|for the gm)\)?\.?$",
    re.IGNORECASE,
)


def unmarked(text: str) -> str:
    """The line without its "secretly", which may stand anywhere and holds for all of it."""
    plain, count = _SECRETLY.subn(lambda found: " roll " if found["roll"] else " ", text)
    return text if not count else "roll the dice" if plain.strip(" .!") == "roll" else plain.strip()


def is_part_of_the_story(text: str, command: Command) -> bool:
    """As in "note that he secretly loves her"."""
    return (command.intent == "note" or bool(command.when) or "telling" in command.slots) and not _SECRETLY.match(text)


def can_be_secret(table: Table, command: Command) -> bool:
    return is_a_move(table, command.intent) or not changes_anything(table, command)


def meant_for(command: Command, audience: Any) -> Command:
    if audience == "table":
        return command
    return replace(command, audience=audience, then=tuple(meant_for(each, audience) for each in command.then))


def is_for_the_gm(table: Table, command: Command) -> bool:
    if table.audience == "gm" or command.audience == "aloud":
        return False
    if command.audience == "gm" or intent_of(table, command).audience == "gm":
        return True
    if command.intent in _ABOUT_THE_LAST_ROLL and not table.exchange and table.head.audience == "gm":
        return bool(table.head.hidden and table.head.hidden.throws)
    return not changes_anything(table, command) and any(_would_tell(table, each) for each in (command, *command.then))


def names_somebody_unmet(table: Table, command: Command) -> bool:
    named = (known.people_in(intent_of(table, each), each.slots) for each in (command, *command.then))
    return not set().union(*named).isdisjoint(known.unmet(table))


def has_secret_odds(table: Table, move: Command) -> bool:
    """Whether its chances, or that it can be made at all, depend on somebody's sheet."""
    imagined = exchange.new_exchange(table, move)

    def at_stake(guess: Table) -> object:
        ask = exchange.rehearse(guess, imagined)[1]
        return ask.stakes or ask.expressions

    return guessing.depends_on_a_secret(table, at_stake)


def _would_tell(table: Table, command: Command) -> bool:
    """Whether it asks about somebody unmet, or its answer depends on what the players don't know."""
    intent, slots = intent_of(table, command), dict(command.slots)
    if names_somebody_unmet(table, command):
        return True
    if is_a_move(table, command.intent):
        is_a_wish = slots.pop("manner", "") == "asked" and intent.slot_as(Role.ACTOR)  # "can I bite it?"
        return not is_a_wish and has_secret_odds(table, Command(command.intent, slots))
    if not (known.people_in(intent, slots) and (look_up := table.game.lookups.get(command.intent))):
        return False
    return guessing.depends_on_a_secret(table, lambda seen: look_up(seen.state, **slots), table.game.for_players)
