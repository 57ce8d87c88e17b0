"""A file of players and opponents, row by row."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.games.open import people, tallies
from assistant.games.open.state import HIT_POINTS, POINTS, Person, Tabletop
from assistant.games.open.turns import INITIATIVE
from assistant.rules import rows as sheet
from assistant.rules.dice import check_bonus
from assistant.rules.names import check_room

_COUNTERS = (HIT_POINTS, *tallies.STOCK)
COLUMNS = {
    "name": "name", "hit points": HIT_POINTS, "hp": HIT_POINTS, "max hp": HIT_POINTS, "health": HIT_POINTS,
    "initiative": INITIATIVE, "init": INITIATIVE, "initiative bonus": INITIATIVE, "score": POINTS, **sheet.HEADINGS,
    **{way: name for name, others in tallies.STOCK.items() for way in (name, *others)},
}  # fmt: skip


def enrolled(top: Tabletop, entries: Sequence[sheet.Entry]) -> sheet.Loading[Tabletop]:
    """Anybody whose side isn't given is a player. An opponent who is not yet in play waits off stage."""
    for name, side, row in entries:
        with sheet.reading(row) as cells:
            if name not in people.everyone(top):
                people.free_name(top, name)
            old = people.everyone(top).get(name, Person())
            rolls = dict(old.rolls)
            if INITIATIVE in cells:
                check_bonus(bonus := sheet.whole_number(cells, INITIATIVE))
                rolls[INITIATIVE] = f"1d20{bonus:+}".removesuffix("+0")
            is_player = old.is_player if side is None else side
            person = Person(is_player, {}, rolls, sheet.nicknames(cells), group=old.group)
            if is_player or name in top.people:
                waiting = {other: each for other, each in top.off_stage.items() if other != name}
                top = people.seated(replace(top, off_stage=waiting), name, person)
            else:
                top = replace(top, off_stage={**top.off_stage, name: person})
            for counter in (each for each in _COUNTERS if each in cells):
                value = sheet.whole_number(cells, counter)
                top = tallies.kept(top, name, counter, value, value * (counter == HIT_POINTS))
    check_room(len(everyone := people.everyone(top)))
    players, opponents = ([each.name for each in entries if everyone[each.name].is_player == side] for side in (1, 0))
    return sheet.Loading(top, [sheet.LOADED], players, opponents, [])
