"""The recap of an evening, from the words stored with its moves."""

import itertools
from dataclasses import replace

from assistant.dialogue.table import Table
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.records import Entry
from assistant.rules.game import by_name
from assistant.rules.intents import Role, declared
from assistant.rules.names import does
from assistant.rules.wording import counted, listed, sentences, spoken

_HOURS_BETWEEN_EVENINGS = 6
_MOVES_LOOKED_AT = 300
_ROUTINE = ("roll", "turn", "turn order")
_THINGS_TOLD, _BESIDE_A_STORY = 10, 2


def recap(turn: Turn) -> None:
    """Fights, places, spells and meetings come first, and the bookkeeping only if there is room."""
    table, moves = turn.table, _evening(turn.table)
    if not moves:
        turn.say("Nothing has happened yet.")
        return
    story = [entry for entry in moves if entry.label in table.game.story]
    runs = (list(run) for _, run in itertools.groupby(story, lambda entry: _chapter(table, entry)))
    told = [_told(table, run) for run in runs]
    others = [entry for entry in moves if entry.label not in table.game.story]
    rest = [entry.gist for entry in others if entry.label not in _ROUTINE] or [
        entry.gist for entry in others if not story
    ]
    count = ("over " if len(moves) == _MOVES_LOOKED_AT else "") + counted(len(moves), "move")
    turn.say(f"{count} this evening", f"The last {spoken(_THINGS_TOLD)} of note" if len(told) > _THINGS_TOLD else "")
    turn.say(*told[-_THINGS_TOLD:])
    if (room := min(_THINGS_TOLD - len(told), _BESIDE_A_STORY if told else _THINGS_TOLD)) > 0 and rest:
        turn.say(f"Also: {rest[-room:][0]}" if told else rest[-room:][0], *rest[-room:][1:])
    players = [sheet for sheet in table.game.sheets(table.state) if sheet.is_player]
    if players:
        turn.say("Now " + listed(f"{does(sheet.name, 'have')} {sheet.standing}" for sheet in players))


def _chapter(table: Table, entry: Entry) -> object:
    """Moves in a row that have the same are told as one."""
    move = table.game.moves.get(entry.move)
    if move and entry.throws and declared(move).slot_as(Role.OPPONENT):
        return "fight"
    return "journey" if entry.label == "move" else entry.id


def _told(table: Table, run: list[Entry]) -> str:
    if len(run) == 1 or run[0].label == "move":
        return f"{counted(len(run), 'move')} over the map. The last: " * (len(run) > 1) + run[-1].gist
    before = {each.name: each for each in table.game.figures(table.history.entry(run[0].base).state)}
    after = {name: each for each in table.game.figures(run[-1].state) for name in (*each.aliases, each.name)}
    values = (value for entry in run for value in (*entry.slots.values(), *(answer.words for answer in entry.answers)))
    names = (name for value in values for name in (value if isinstance(value, list | tuple) else [value]))
    named = (after[name] for name in names if isinstance(name, str) and name in after)
    fighters = list(dict.fromkeys(after.get(each.group, each) for each in named))
    sides = [listed(each.name for each in fighters if each.is_player == side) for side in (True, False)]
    fallen = [
        each.name for each in fighters if not each.health and (each.name not in before or before[each.name].health)
    ]
    return sentences(
        f"A fight of {counted(len(run), 'roll')}: {' against '.join(filter(None, sides))}",
        f"{listed(fallen)} went down" if fallen else "",
    )


def _evening(table: Table) -> list[Entry]:
    """The moves since the last long break, oldest first. A corrected move appears only as corrected."""
    moves: list[Entry] = []
    entry = table.history.entry(table.head.id)
    while entry.base and len(moves) < _MOVES_LOOKED_AT:
        if moves and moves[-1].at - entry.at > _HOURS_BETWEEN_EVENINGS * 3600:
            break
        moves += [replace(entry, label=_first_label(table, entry))] * bool(entry.gist)
        entry = table.history.entry(entry.base)
    return moves[::-1]


def _first_label(table: Table, entry: Entry) -> str:
    """A correction is told where the move that it corrects would have been."""
    while entry.label == "correction" and entry.parent:
        entry = table.history.entry(entry.parent)
    return entry.label


TOPIC = Topic(lookups=by_name(recap))
