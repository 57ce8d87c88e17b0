"""Giving back the harm that somebody has just taken, while the rest of that move stands."""

from assistant.dialogue.table import Command, Table
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.records import Entry
from assistant.rules.game import by_name
from assistant.rules.intents import Patient, intent

_MOVES_BACK = 6


@intent(offered=True)
def waive(turn: Turn, who: Patient) -> None:
    """It is an ordinary healing, which asks how much if they have lost nothing lately."""
    lost = _lately_lost(turn.table, who)
    turn.do(Command("heal", {"targets": [who], **({"amount": lost} if lost > 0 else {})}))


def _lately_lost(table: Table, who: str) -> int:
    entry = table.head
    for _ in range(_MOVES_BACK):
        if not entry.base or entry.audience == "gm":
            break
        before = table.history.entry(entry.base)
        if change := _health(table, before, who) - _health(table, entry, who):
            return change
        entry = before
    return 0


def _health(table: Table, entry: Entry, who: str) -> int:
    return next((each.health for each in table.game.figures(entry.state) if each.name == who), 0)


TOPIC = Topic(commands=by_name(waive))
