"""A referee's file of characters and opponents, row by row."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from assistant.games.halberds import roster
from assistant.games.halberds.arrivals import edited_kind
from assistant.games.halberds.characters import armor_named, checked, free_name, talent_named, talents_in
from assistant.games.halberds.facts import Loaded
from assistant.games.halberds.opponents import plural_of
from assistant.games.halberds.state import Hero, Kind, World
from assistant.rules import records
from assistant.rules.game import Outcome
from assistant.rules.names import check_room, new_name, tidy
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal

COLUMNS = {
    "name": "name", "character": "name", "opponent": "name", "monster": "name", "occupation": "occupation",
    "profession": "occupation", "class": "occupation", "skill": "skills", "skills": "skills", "ability": "abilities",
    "abilities": "abilities", "special ability": "abilities", "special abilities": "abilities", "spells": "abilities",
    "armor": "armor", "armour": "armor", "shield": "shield", "hits": "hits", "bonus": "bonus", "plural": "plural",
    "nickname": "nicknames", "nicknames": "nicknames", "type": "type", "kind": "type", "role": "type",
    "player": "player",
}  # fmt: skip


def load_cast(world: World, ask: Ask, rows: Sequence[records.Record]) -> Outcome[World]:
    """A row with an occupation is a player character; any other is a kind of opponent. Each replaces its namesake."""
    check_room(len(rows))
    heroes: dict[str, Hero] = {}
    kinds: dict[str, Kind] = {}
    spelling = {name.casefold(): name for name in world.heroes}
    for row in rows:
        with records.reading(row) as cells:
            name = new_name(cells.get("name", ""), [*heroes, *kinds])
            if records.is_player(cells, "occupation" in cells):
                heroes[spelling.get(name.casefold()) or free_name(world, name)] = _hero_from(cells)
            elif name.casefold() in spelling:
                raise Refusal(f"{name} is a player character, so the row needs an occupation.")
            else:
                kinds[name.casefold()] = _kind_from(world, name.casefold(), cells)
    world = replace(world, heroes={**world.heroes, **heroes}, kinds={**world.kinds, **kinds})
    check_room(len(world.heroes) + len(world.kinds))
    return Outcome(world, [Loaded(len(heroes), len(kinds))])


def _hero_from(cells: Mapping[str, str]) -> Hero:
    if "occupation" not in cells:
        raise Refusal("A player character needs an occupation.")
    skills, abilities = talents_in(cells.get("skills", "")), talents_in(cells.get("abilities", ""))
    armor, shield = armor_named(cells.get("armor", "none")), records.yes_or_no(cells, "shield")
    hero = Hero(talent_named(cells["occupation"]), skills, abilities, armor, shield)
    granted = records.whole_number(cells, "hits", hero.full_hits) - hero.full_hits
    return checked(
        replace(hero, granted_hits=granted, nicknames=tuple(map(tidy, records.items(cells.get("nicknames", "")))))
    )


def _kind_from(world: World, name: str, cells: Mapping[str, str]) -> Kind:
    kind = roster.kinds(world).get(name) or Kind(name, tidy(cells.get("plural", plural_of(name))).casefold(), 1)
    bonus = records.whole_number(cells, "bonus") if "bonus" in cells else None
    aliases = tuple(tidy(alias).casefold() for alias in records.items(cells.get("nicknames", "")))
    return edited_kind(replace(kind, aliases=aliases or kind.aliases), records.whole_number(cells, "hits"), bonus)
