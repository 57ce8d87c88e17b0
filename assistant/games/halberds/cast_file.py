"""A referee's file of characters and opponents, row by row."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.games.halberds import roster, spells
from assistant.games.halberds.arrivals import KINDS_TO_PICK, edited_kind
from assistant.games.halberds.characters import armor_named, checked, talent_named
from assistant.games.halberds.state import Hero, Kind, World
from assistant.rules import rows as sheet
from assistant.rules.limits import MAX_HITS, MAX_TRAITS
from assistant.rules.names import check_room, namesake, tidy
from assistant.rules.records import items
from assistant.rules.refusal import Refusal
from assistant.rules.wording import capital, listed, plural_of

COLUMNS = {
    "name": "name", "opponent": "name", "monster": "name", "occupation": "occupation", "profession": "occupation",
    "class": "occupation", "job": "occupation", "skill": "skills", "skills": "skills", "hits": "hits", "hp": "hits",
    "hit points": "hits", "bonus": "bonus", "ability": "abilities", "abilities": "abilities",
    "special ability": "abilities", "special abilities": "abilities", "spell": "abilities", "spells": "abilities",
    "armor": "armor", "armour": "armor", "shield": "shield", "plural": "plural", **sheet.HEADINGS,
}  # fmt: skip
_FOR_HEROES, _FOR_KINDS = ("skills", "abilities", "armor", "shield"), ("bonus", "plural")
_BOOK = dict(spells.WAYS_TO_SAY) | {name: name for name in spells.ABILITIES}


def enrolled(world: World, entries: Sequence[sheet.Entry]) -> sheet.Loading[World]:
    """Each row is a player character or a kind of opponent."""
    heroes, kinds, notes = dict[str, Hero](), dict[str, Kind](), list[str]()
    unsaid: dict[bool, list[str]] = {True: [], False: []}
    for name, side, row in entries:
        with sheet.reading(row) as cells:
            old = namesake(name, world.heroes)
            if side is None or not (side or cells.keys() & {"hits", "player", "type", sheet.GROUP}):
                side = _looks_like_a_hero(world, name, cells)
                unsaid[side] += [name] * bool({"occupation", "hits"} <= cells.keys() and not old)
            if side:
                hero = heroes[old or _free(world, name)] = _hero_from(cells)
                if (hits := sheet.whole_number(cells, "hits", hero.full_hits)) != hero.full_hits:
                    notes.append(f"{name} can't have {hits} hits at full health, so has the usual {hero.full_hits}.")
            elif old:
                raise Refusal(f"{name} is a player character, so the row needs an occupation and can't be an opponent.")
            else:
                kinds[name.casefold()] = _kind_from(world, name.casefold(), cells)
            if unused := [column for column in (_FOR_KINDS if side else _FOR_HEROES) if _has(cells, column)]:
                notes.append(f"{name} is {'a player' if side else 'an opponent'}, so I left out the {listed(unused)}.")
    notes += sheet.guess_note(unsaid[True], "player", "because of the occupation")
    notes += sheet.guess_note(unsaid[False], "opponent", "because of the name, bonus or plural")
    world = replace(world, heroes={**world.heroes, **heroes}, kinds={**world.kinds, **kinds})
    check_room(len(world.heroes) + len(world.kinds))
    invented = {name: [each for each in hero.abilities if each not in _BOOK] for name, hero in heroes.items()}
    notes += sheet.invented_notes("spell or ability", invented, _BOOK)
    return sheet.Loading(world, [sheet.LOADED], [*heroes], [*kinds], notes)


def _has(cells: sheet.Cells, column: str) -> bool:
    return cells.get(column, "no").casefold() not in ("no", "false", "0")


def _looks_like_a_hero(world: World, name: str, cells: sheet.Cells) -> bool:
    """An opponent may have a class too, but it then has hits, and none of what only a hero has."""
    if "occupation" not in cells:
        return False
    if "hits" not in cells or namesake(name, world.heroes) or any(_has(cells, column) for column in _FOR_HEROES):
        return True
    is_a_kind = name.casefold() in KINDS_TO_PICK or roster.kind_called(world, name.casefold())
    return not (is_a_kind or any(_has(cells, column) for column in _FOR_KINDS))


def _free(world: World, name: str) -> str:
    if roster.kind_called(world, name.casefold()) or namesake(name, world.foes):
        raise Refusal(f"{capital(name)} is an opponent. Choose another name, or put no in a Player column.")
    return name


def _hero_from(cells: sheet.Cells) -> Hero:
    if "occupation" not in cells:
        raise Refusal("A player character needs an occupation.")
    skills, abilities = _talents(cells.get("skills", "")), _talents(cells.get("abilities", ""))
    armor, shield = armor_named(cells.get("armor", "none")), sheet.yes_or_no(cells, "shield")
    hero = Hero(talent_named(cells["occupation"]), skills, abilities, armor, shield, nicknames=sheet.nicknames(cells))
    hits = sheet.whole_number(cells, "hits", hero.full_hits)
    return checked(replace(hero, granted_hits=hits - hero.full_hits) if 1 <= hits <= MAX_HITS else hero)


def _talents(text: str) -> tuple[str, ...]:
    """One more than the limit is enough for the sheet to be refused."""
    stacks = [stack for item in items(text) for stack in sheet.stacks(item, _BOOK)][: MAX_TRAITS + 1]
    return tuple(talent for name, count in stacks for talent in [talent_named(name)] * count)


def _kind_from(world: World, name: str, cells: sheet.Cells) -> Kind:
    kind = roster.kinds(world).get(name) or Kind(name, plural_of(name), 1)
    plural = tidy(cells["plural"], "plural").casefold() if "plural" in cells else kind.plural
    bonus = sheet.whole_number(cells, "bonus") if "bonus" in cells else None
    kind = replace(kind, plural=plural, aliases=tuple(map(str.casefold, sheet.nicknames(cells))) or kind.aliases)
    return edited_kind(kind, sheet.whole_number(cells, "hits"), bonus)
