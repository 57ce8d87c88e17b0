"""The cast as sheets to read and forms to fill."""

from assistant.games.halberds.lookups import conditions_of
from assistant.games.halberds.roster import member_name
from assistant.games.halberds.sheet_replies import entry_of, gear_of, item_in_words
from assistant.games.halberds.state import Hero, World
from assistant.rules.display import Field, Form
from assistant.rules.game import Sheet


def sheets(world: World) -> list[Sheet]:
    heroes = [
        Sheet(name, hero.hits, hero.full_hits, True, ", ".join(conditions_of(hero)), _rows(hero))
        for name, hero in world.heroes.items()
    ]
    return heroes + [
        Sheet(member_name(key, group, place), left, group.kind.hits, False, "" if left else "down", rows)
        for key, group in world.foes.items()
        for rows in [(("Entry", entry_of(group.kind)),)]
        for place, left in enumerate(group.members)
    ]


def forms(world: World) -> list[Form]:
    foes = (Field("kind", "Kind", "text", hint="Such as: orc"), Field("count", "How many", "number", 1))
    return [
        Form("new_hero", "New character", (Field("name", "Name", "text"), *_fields(Hero(""))), group="new"),
        Form("add_foes", "Add opponents", foes, group="new", gm_only=True),
        *(Form("edit_hero", name, _fields(hero), {"who": name}) for name, hero in world.heroes.items()),
    ]


def _rows(hero: Hero) -> tuple[tuple[str, str], ...]:
    return (
        ("Occupation", hero.occupation),
        ("Skills", ", ".join(hero.skills) or "none"),
        ("Abilities", ", ".join(hero.abilities) or "none"),
        ("Gear", gear_of(hero) or "none"),
        *[("Items", ", ".join(map(item_in_words, hero.items)))] * bool(hero.items),
    )


def _fields(hero: Hero) -> tuple[Field, ...]:
    return (
        Field("occupation", "Occupation", "text", hero.occupation),
        Field("skill", "Skills", "text", ", ".join(hero.skills), hint="With commas between"),
        Field("ability", "Abilities and spells", "text", ", ".join(hero.abilities), hint="With commas between"),
        Field("armor", "Armor", "choice", hero.armor, ("none", "light", "heavy")),
        Field("shield", "Shield", "toggle", hero.shield),
    )
