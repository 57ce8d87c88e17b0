"""The recap of an evening, from the words stored with its moves."""

from assistant.dialogue.table import Table
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.records import Entry
from assistant.rules.game import SECRET, by_name
from assistant.rules.names import does
from assistant.rules.wording import counted, listed, spoken

_HOURS_BETWEEN_EVENINGS = 6
_MOVES_LOOKED_AT = 300
_MOVES_READ = 8


def recap(turn: Turn) -> None:
    table, moves = turn.table, _evening(turn.table)
    if not moves:
        turn.say("Nothing has happened yet.")
        return
    told = [entry for entry in moves if entry.label != "roll"] or moves
    count = ("over " if len(moves) == _MOVES_LOOKED_AT else "") + counted(len(moves), "move")
    turn.say(f"{count} this evening", f"The last {spoken(_MOVES_READ)} of note" if len(told) > _MOVES_READ else "")
    turn.say(*(entry.gist for entry in told[-_MOVES_READ:]))
    players = [sheet for sheet in table.game.sheets(table.state) if sheet.is_player]
    if players:
        turn.say("Now " + listed(f"{does(sheet.name, 'have')} {spoken(sheet.health)}" for sheet in players))


def _evening(table: Table) -> list[Entry]:
    """The moves since the last long break, oldest first. A corrected move appears only as corrected."""
    moves: list[Entry] = []
    entry = table.history.entry(table.head.id)
    while entry.base and len(moves) < _MOVES_LOOKED_AT:
        if moves and moves[-1].at - entry.at > _HOURS_BETWEEN_EVENINGS * 3600:
            break
        moves += [entry] * (entry.label != SECRET)
        entry = table.history.entry(entry.base)
    return moves[::-1]


TOPIC = Topic(commands=by_name(recap))
