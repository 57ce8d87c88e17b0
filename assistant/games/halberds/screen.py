"""The cast as sheets to read and forms to fill."""

from assistant.games.halberds.lookups import conditions_of
from assistant.games.halberds.roster import kinds, member_name
from assistant.games.halberds.sheet_replies import entry_of, gear_of, item_in_words
from assistant.games.halberds.state import Hero, Kind, World
from assistant.rules.display import Field, Form, action, upkeep
from assistant.rules.game import Sheet

_HOW_MANY = Field("count", "How many", "number", 1)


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


def off_stage(world: World) -> list[Sheet]:
    return [
        Sheet(kind.name, kind.hits, kind.hits, False, rows=(("Entry", entry_of(kind)),)) for kind in _waiting(world)
    ]


def forms(world: World) -> list[Form]:
    foes = (
        Field("kind", "Kind", "text", hint="Such as: orc. A kind of your own waits off stage."),
        _HOW_MANY,
        Field("hits", "Hits", "number"),
        Field("bonus", "Bonus", "number"),
    )
    found = [
        Form("new_hero", "New character", (Field("name", "Name", "text"), *_fields(Hero(""))), group="new"),
        Form("add_foes", "Add opponents", foes, group="new", gm_only=True),
    ]
    for name, hero in world.heroes.items():
        hits = (
            Field("hits", "Hits left", "number", hero.hits),
            Field("full_hits", "Most hits", "number", hero.full_hits),
        )
        found += [Form("edit_hero", "Save", (*_fields(hero), *hits), {"who": name}, about=name), *upkeep(name, False)]
    for key, group in world.foes.items():
        for place, left in enumerate(group.members):
            name, hits_left = member_name(key, group, place), Field("hits", "Hits left", "number", left)
            found.append(Form("set_hits", "Save", (hits_left,), {"who": name}, gm_only=True, about=name))
            found += [_entry_form(group.kind, name)] * (place == 0) + upkeep(name, True)
    for kind in _waiting(world):
        bring_in = action("add_foes", "Bring in", kind.name, {"kind": kind.name}, _HOW_MANY)
        found += [_entry_form(kind, kind.name), *upkeep(kind.name, True), bring_in]
    return found


def _waiting(world: World) -> list[Kind]:
    """The referee's own come first."""
    return [kind for key, kind in {**world.kinds, **kinds(world)}.items() if key not in world.foes]


def _entry_form(kind: Kind, about: str) -> Form:
    bonus = next((edge.bonus for edge in kind.edges[:1] if edge.when != "named"), 0)
    fields = (Field("hits", "Hits, when unhurt", "number", kind.hits), Field("bonus", "Bonus", "number", bonus))
    return Form("edit_kind", "Save the entry", fields, {"kind": kind.name}, gm_only=True, about=about)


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
        Field("skill", "Skills", "list", ", ".join(hero.skills), hint="With commas between"),
        Field("ability", "Abilities and spells", "list", ", ".join(hero.abilities), hint="With commas between"),
        Field("armor", "Armor", "choice", hero.armor, ("none", "light", "heavy")),
        Field("shield", "Shield", "toggle", hero.shield),
    )
