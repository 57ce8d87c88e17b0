"""Which commands from the table have answers that only the GM may hear."""

import re
from dataclasses import replace
from typing import Any

from assistant.dialogue.intents import changes_anything, intent_of, is_a_move
from assistant.dialogue.secrecy import known
from assistant.dialogue.table import Command, Table
from assistant.dialogue.understanding import decision
from assistant.dialogue.understanding.decision import Decision
from assistant.rules.refusal import Refusal

_SECRETLY = re.compile(
    r",?\s*\b(?:secretly|privately|in (?:secret|private)|behind (?:the|my|a) (?:gm'?s? )?screen"
    r"|for (?:the gm only|the gm'?s (?:eyes|ears)(?: only)?|my eyes only))\b,?"
    r"|\b(?:(?:(?:make|do) )?an? )?(?:secret|hidden|private|gm) (?P<roll>roll)\b(?: of\b|:)?"
    r"|\b(?:secret|hidden|private) (?=note|\d*d\d|dice|die\b)",
    re.IGNORECASE,
)


def decide(table: Table, text: str) -> Decision:
    """ "Secretly" may stand anywhere in a line, and holds for all of it."""
    as_said = decision.decide(table, text)
    plain = _SECRETLY.sub(lambda found: " roll " if found["roll"] else " ", text).strip()
    if plain == text.strip():
        return as_said
    if as_said.command and as_said.is_free_text and not as_said.question and not _SECRETLY.match(text.strip()):
        return as_said  # it is a word of a note or a telling
    decided = decision.decide(table, plain)
    if decided.command and (is_a_move(table, decided.command.intent) or not changes_anything(table, decided.command)):
        return replace(decided, command=meant_for(decided.command, "gm"))
    return as_said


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
