"""Which commands from the table have answers that only the GM may hear."""

import re
from dataclasses import replace
from typing import Any

from assistant.dialogue.secrecy import known
from assistant.dialogue.table import Command, Table
from assistant.dialogue.understanding.intents import changes_anything, intent_of, is_a_move
from assistant.rules.refusal import Refusal

# A misspelt one would pass for the roll's label, and the roll would be announced.
_SECRETLY = re.compile(
    r",?\s*\b(?:s[cer]{3,5}te?ly|privately|in (?:secret|private)|behind (?:the|my|a) (?:gm'?s? )?screen"
    r"|for (?:the gm only|the gm'?s (?:eyes|ears)(?: only)?|my eyes only))\b,?"
    r"|\b(?:(?:(?:make|do) )?an? )?(?:secret|hidden|private) (?P<roll>roll)\b(?: of\b|:)?"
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
    return not changes_anything(table, command) and any(_would_tell(table, each) for each in (command, *command.then))


def names_somebody_unmet(table: Table, command: Command) -> bool:
    named = (known.people_in(intent_of(table, each), each.slots) for each in (command, *command.then))
    return not set().union(*named).isdisjoint(known.unmet(table))


def _would_tell(table: Table, command: Command) -> bool:
    """Whether it asks about somebody unmet, or the answer about somebody depends on what the players don't know."""
    people, look_up = known.people_in(intent_of(table, command), command.slots), table.game.lookups.get(command.intent)
    if names_somebody_unmet(table, command):
        return True
    if not (people and look_up):
        return False
    answer = look_up(table.state, **command.slots)
    try:
        return answer != look_up(table.game.for_players(table.state), **command.slots)
    except Refusal:
        return True
