"""The names that can be said just now, for each list in the sentences."""

from dataclasses import replace

from assistant.games.halberds import arrivals, characters, conditions, places, roster, spells
from assistant.games.halberds.bonuses import is_an_attack
from assistant.games.halberds.state import World
from assistant.rules.game import Names
from assistant.rules.roster.naming import as_they_are
from assistant.rules.wording import plural_of


def names(world: World) -> Names:
    heroes, foes = roster.hero_names(world), roster.foe_names(world)
    listing = (replace(kind, aliases=()) if key[0].isupper() else kind for key, kind in roster.kinds(world).items())
    kinds = [name for kind in listing for name in roster.kind_names(kind)]  # "a troll" is never the one called Grim
    present = {said.casefold() for said, _ in (*foes, *heroes)}
    listed = {said for said, _ in kinds}
    held = {talent for hero in world.heroes.values() for talent in (hero.occupation, *hero.skills, *hero.abilities)}
    abilities = {ability for hero in world.heroes.values() for ability in hero.abilities}
    invented = sorted(abilities - spells.SPELLS.keys() - spells.ABILITIES.keys())
    trades = sorted({hero.occupation for hero in world.heroes.values()})
    short_trades = [(trade.split()[-1], trade) for trade in trades if " " in trade]  # "as a mage"
    same = {
        "held_item": [item.name for hero in world.heroes.values() for item in hero.items],
        "stock_item": ("sword", "dagger", "bow", "rope", "potion", "ring", "key", "map"),
        "place_name": places.PLACES,
        "condition_name": conditions.FOR_THE_FIGHT,
        "limb": conditions.LIMBS,
        "armor_name": ("none", "light", "heavy"),
        "joiner": [*(name for name, hero in world.heroes.items() if hero.is_away), *roster.standing_foes(world)],
        "any_occupation": characters.OCCUPATIONS,
        "trade": characters.OCCUPATIONS,
        "known_skill": characters.SKILLS,
        "any_skill": characters.SKILLS,
        "any_ability": (*spells.ABILITIES, *spells.SPELLS),
        "any_kind": (*arrivals.KINDS_TO_PICK, *map(plural_of, arrivals.KINDS_TO_PICK)),
    }
    return {
        "hero": heroes,
        "player": heroes,
        "talent": [*as_they_are(sorted(held - spells.SPELLS.keys() - spells.ABILITIES.keys())), *short_trades],
        "combat_skill": as_they_are(sorted(talent for talent in held - spells.SPELLS.keys() if is_an_attack([talent]))),
        "other_skill": as_they_are(sorted(talent for talent in held - abilities if not is_an_attack([talent]))),
        "held": as_they_are(sorted(held)),
        "foe": foes,
        "leaver": foes,
        "placed": [(said, name) for said, name in foes if places.places_of(roster.foe(world, name).group.kind)],
        "who": heroes + foes,
        "kind": kinds,
        "absent": [(said, name) for said, name in kinds if said.casefold() not in present],
        "stock_foe": [(said, said) for said in same["any_kind"] if said not in present and said not in listed],
        "spell_word": spells.short_names(abilities),
        "spell": [*spells.WAYS_TO_SAY, *as_they_are(invented)],
        **{name: as_they_are(entries) for name, entries in same.items()},
    }
