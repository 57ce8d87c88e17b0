"""What the players don't know: any critter's sheet, and that there are critters whom they haven't met."""

from collections.abc import Mapping
from dataclasses import replace

from assistant.games.fish import cast
from assistant.games.fish.critters import CRITTERS
from assistant.games.fish.state import Fish, Sea

_UNKNOWN = -1


def unmet(sea: Sea) -> set[str]:
    schools = {cast.member_stem(name) for name in sea.fish if name[-1].isdigit()}
    critters = (name for name, fish in cast.off_stage(sea).items() if not fish.is_player and name not in sea.met)
    return {name for name in critters if not schools or name[-1].isdigit() or cast.member_stem(name) not in schools}


def for_players(sea: Sea) -> Sea:
    hidden = unmet(sea)
    known = {name: fish for name, fish in cast.off_stage(sea).items() if name not in hidden}
    return replace(sea, fish=_by_sight(sea.fish), reserve=_by_sight(known), recast=dict.fromkeys(CRITTERS, ""))


def _by_sight(sheets: Mapping[str, Fish]) -> dict[str, Fish]:
    return {
        name: fish if fish.is_player else Fish(_UNKNOWN, _UNKNOWN, _UNKNOWN, levels=fish.levels, is_ally=fish.is_ally)
        for name, fish in sheets.items()
    }
