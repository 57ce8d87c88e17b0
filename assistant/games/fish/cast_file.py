"""A GM's file of characters, row by row."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.games.fish import cast
from assistant.games.fish.facts import Loaded
from assistant.games.fish.state import ATTRIBUTES, FULL_LEVELS, Fish, Sea
from assistant.games.fish.traits import from_text
from assistant.rules import records
from assistant.rules.game import Outcome
from assistant.rules.names import check_room, new_name, tidy
from assistant.rules.questions import Ask

COLUMNS = {
    "name": "name", "character": "name", "fish": "name", "critter": "name", "bite": "bite", "swim": "swim",
    "magic": "magic", "traits": "traits", "trait": "traits", "wounds": "wounds", "player": "player", "pc": "player",
    "nicknames": "nicknames", "nickname": "nicknames", "type": "type", "kind": "type", "role": "type",
}  # fmt: skip


def load_cast(sea: Sea, ask: Ask, rows: Sequence[records.Record]) -> Outcome[Sea]:
    """A row replaces any fish of its name. The GM's critters wait unmet, so that they stay secret."""
    check_room(len(rows))
    loaded: dict[str, Fish] = {}
    spelling = {name.casefold(): name for name in cast.everyone(sea)}
    for row in rows:
        with records.reading(row) as cells:
            name = new_name(cells.get("name", ""), loaded)
            bite, swim, magic = (records.whole_number(cells, attribute) for attribute in ATTRIBUTES)
            fish = Fish(
                bite,
                swim,
                magic,
                from_text(records.items(cells.get("traits", ""))),
                FULL_LEVELS - records.whole_number(cells, "wounds", 0),
                records.is_player(cells),
                nicknames=tuple(map(tidy, records.items(cells.get("nicknames", "")))),
            )
            loaded[spelling.get(name.casefold(), name)] = cast.checked(fish)
    in_play = {name: fish for name, fish in loaded.items() if fish.is_player or name in sea.fish}
    waiting = {name: fish for name, fish in {**sea.reserve, **loaded}.items() if name not in in_play}
    sea = replace(sea, fish={**sea.fish, **in_play}, reserve=waiting)
    check_room(len(sea.fish) + len(sea.reserve))
    return Outcome(sea, [Loaded(tuple(loaded))])
