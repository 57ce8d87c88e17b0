"""Going from one campaign or game to another, and the recap of an evening."""

from assistant.dialogue.table import Table
from assistant.dialogue.topic import Lists, Topic
from assistant.dialogue.turn import Turn
from assistant.messages.play import Open
from assistant.messages.records import Entry
from assistant.rules.game import SECRET, by_name
from assistant.rules.names import does, tidy
from assistant.rules.refusal import Refusal
from assistant.rules.wording import counted, listed, spoken

_HOURS_BETWEEN_EVENINGS = 6
_MOVES_LOOKED_AT = 300
_MOVES_READ = 8
_NAMES_TO_PICK = ("reef", "lagoon", "harbor", "castle", "dungeon", "forest", "island", "mountain", "weekend", "family")


def switch_game(turn: Turn, game: str) -> None:
    if game == turn.table.game.key:
        turn.say(f"{turn.table.game.title} is already on")
    else:
        turn.emit(Open(game=game))


def open_campaign(turn: Turn, name: str) -> None:
    turn.emit(Open(campaign=name))


def new_campaign(turn: Turn, name: str = "", game: str = "") -> None:
    table = turn.table
    game, taken = game or table.game.key, {other.casefold() for other in (*table.campaigns, table.campaign)}
    numbered = (f"{game} {number}" for number in range(2, len(taken) + 3))
    name = tidy(name) if name else next(name for name in numbered if name not in taken)
    if name.casefold() in taken:
        raise Refusal(f"There is already a campaign called {name}. Say: open campaign {name}.")
    turn.emit(Open(name, game))


def list_campaigns(turn: Turn) -> None:
    table = turn.table
    others = [name for name in table.campaigns if name != table.campaign]
    turn.say(f"We're in {table.campaign}", f"Also saved: {listed(others)}" if others else "There are no others")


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


def _lists(table: Table) -> Lists:
    return {
        "campaign": [(name, name) for name in table.campaigns],
        "new_campaign_name": [(name, name) for name in _NAMES_TO_PICK],
    }


TOPIC = Topic(commands=by_name(switch_game, open_campaign, new_campaign, list_campaigns, recap), lists=_lists)
