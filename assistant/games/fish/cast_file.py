"""A GM's file of characters, row by row."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.games.fish import cast, traits
from assistant.games.fish.state import ATTRIBUTES, FULL_LEVELS, STARTING_DICE, Fish, Sea
from assistant.rules import rows as sheet
from assistant.rules.names import check_room
from assistant.rules.records import items
from assistant.rules.wording import spoken

COLUMNS = {
    "name": "name", "fish": "name", "fish name": "name", "critter": "name", "bite": "bite", "swim": "swim",
    "magic": "magic", "traits": "traits", "trait": "traits", "wounds": "wounds", **sheet.HEADINGS,
}  # fmt: skip


def enrolled(sea: Sea, entries: Sequence[sheet.Entry]) -> sheet.Loading[Sea]:
    """The GM's critters wait unmet, so that they stay secret."""
    before, loaded, unsaid = cast.everyone(sea), dict[str, Fish](), []
    for name, side, row in entries:
        with sheet.reading(row) as cells:
            was_a_player = name in before and before[name].is_player
            loaded[name] = _fish_from(cells, was_a_player if side is None else side)
            unsaid += [name] * (side is None and name not in before)
    # Taking a critter for a player would tell its secrets, so one sign of a critter settles it for them all.
    marks_players = any("player" in sheet.filled(each.row) for each in entries)
    if not marks_players and all(loaded[name].all_dice == STARTING_DICE for name in unsaid):
        loaded |= {name: replace(loaded[name], is_player=True) for name in unsaid}
        notes = sheet.guess_note(unsaid, "player", f"since a new fish has just these {spoken(STARTING_DICE)} dice")
    else:
        notes = sheet.guess_note(unsaid, "opponent", "so that nothing secret is shown")
    in_play = {name: fish for name, fish in loaded.items() if fish.is_player or name in sea.fish}
    waiting = {name: fish for name, fish in {**sea.reserve, **loaded}.items() if name not in in_play}
    sea = replace(sea, fish={**sea.fish, **in_play}, reserve=waiting)
    check_room(len(sea.fish) + len(sea.reserve))
    players = [name for name, fish in loaded.items() if fish.is_player]
    opponents = [name for name in loaded if name not in players]
    invented = {name: filter(traits.is_invented, fish.traits) for name, fish in loaded.items()}
    notes += sheet.invented_notes("Trait, which changes no dice", invented, traits.BY_NAME)
    return sheet.Loading(sea, [sheet.LOADED], players, opponents, notes)


def _fish_from(cells: sheet.Cells, is_player: bool) -> Fish:
    bite, swim, magic = (sheet.whole_number(cells, attribute) for attribute in ATTRIBUTES)
    picked = traits.from_text(items(cells.get("traits", "")))
    levels = FULL_LEVELS - sheet.whole_number(cells, "wounds", 0)
    return cast.checked(Fish(bite, swim, magic, picked, levels, is_player, nicknames=sheet.nicknames(cells)))
