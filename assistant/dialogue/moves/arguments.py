"""The slots that any move may be given, and none takes itself: a menu's questions, and an amount to be worked out."""

from collections.abc import Callable
from typing import Any

from assistant.dialogue.secrecy import known
from assistant.dialogue.table import Table
from assistant.rules.expression import throw, working
from assistant.rules.game import Asks, Json, Reply
from assistant.rules.intents import Role, declared
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal

_ASKS, _DICE, _HALF = "asks", "amount_dice", "half_of"


def arguments_for(table: Table, move: Callable[..., Any], as_said: Json, ask: Ask) -> Json:
    slots = dict(as_said)
    for slot, prompt, among in slots.pop(_ASKS, ()):
        given = _asked(table, ask, Asks(slot, prompt, among))
        slots[slot] = [given] if slot in declared(move).several else given
    if dice := slots.pop(_DICE, ""):  # "a d6 wounds"
        slots[declared(move).slot_as(Role.AMOUNT)] = max(throw(ask, "amount", "", dice).total, 0)
    if whole := slots.pop(_HALF, 0):
        slots[declared(move).slot_as(Role.AMOUNT)] = whole // 2
    if not declared(move).required <= slots.keys():
        raise Refusal("Part of that is missing, so nothing changes. Say it again in full.")
    return slots


def suit(move: Callable[..., Any], as_said: Json) -> bool:
    return as_said.keys() <= declared(move).slots | {_ASKS, _DICE, _HALF}


def without_amount(as_said: Json) -> Json:
    """So that a plain number can take the place of one that was to be worked out."""
    return {slot: value for slot, value in as_said.items() if slot not in (_DICE, _HALF)}


def workings(as_said: Json, ask: Ask) -> list[Reply]:
    return [Reply("", working(throw(ask, "amount", "", as_said[_DICE])))] if as_said.get(_DICE) else []


def _asked(table: Table, ask: Ask, wanted: Asks) -> str | int:
    slot, prompt, among = wanted
    if not isinstance(among, str):
        return ask.number(slot, prompt, *among)
    if among == "who":  # the list of that name has some whom the table has not met
        return ask.choice(slot, prompt, [figure.name for figure in table.game.figures(table.state)], among)
    entries, hidden = list(known.as_known(table).names[among]), known.unmet(table)
    unmet = [each for each in table.names[among] if each[1] in hidden and not table.gm_is_watching]
    if unmet and ask.choice("unmet", "Shall I read out those whom the table hasn't met?", ("no", "yes")) == "yes":
        entries += unmet
    labels = {value: said for said, value in reversed(entries)}
    values = {said: value for value, said in reversed(labels.items())}
    return values.get(chosen := ask.choice(slot, prompt, list(values), among), chosen)
