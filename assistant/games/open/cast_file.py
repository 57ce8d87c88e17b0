"""A file of players and opponents, row by row."""

from collections.abc import Sequence

from assistant.games.open import people, tallies
from assistant.games.open.state import HIT_POINTS, POINTS, Person, Tabletop
from assistant.games.open.turns import INITIATIVE
from assistant.rules import rows as sheet
from assistant.rules.dice import check_bonus

_COUNTERS = (HIT_POINTS, *tallies.STOCK)
COLUMNS = {
    "name": "name", "hit points": HIT_POINTS, "hp": HIT_POINTS, "max hp": HIT_POINTS, "health": HIT_POINTS,
    "initiative": INITIATIVE, "init": INITIATIVE, "initiative bonus": INITIATIVE, "score": POINTS, **sheet.HEADINGS,
    **{way: name for name, others in tallies.STOCK.items() for way in (name, *others)},
}  # fmt: skip


def enrolled(top: Tabletop, entries: Sequence[sheet.Entry]) -> sheet.Loading[Tabletop]:
    """Nobody waits off stage at this table, and anybody whose side isn't given is a player."""
    for name, side, row in entries:
        with sheet.reading(row) as cells:
            if name not in top.people:
                people.free_name(top, name)
            old = top.people.get(name, Person())
            rolls = dict(old.rolls)
            if INITIATIVE in cells:
                check_bonus(bonus := sheet.whole_number(cells, INITIATIVE))
                rolls[INITIATIVE] = f"1d20{bonus:+}".removesuffix("+0")
            is_player = old.is_player if side is None else side
            top = people.seated(top, name, Person(is_player, {}, rolls, sheet.nicknames(cells), group=old.group))
            for counter in (each for each in _COUNTERS if each in cells):
                value = sheet.whole_number(cells, counter)
                top = tallies.kept(top, name, counter, value, value * (counter == HIT_POINTS))
    players, opponents = ([each.name for each in entries if top.people[each.name].is_player == side] for side in (1, 0))
    return sheet.Loading(top, [sheet.LOADED], players, opponents, [])
