"""Just Halberds, the 2d6 game by Alex Schroeder (CC0)."""

from assistant.games.halberds import (
    arrivals,
    attacks,
    briefs,
    cast_file,
    casting,
    characters,
    conditions,
    fight,
    health,
    items,
    lookups,
    menu,
    naming,
    places,
    roster,
    screen,
    secrets,
)
from assistant.games.halberds.company import Company
from assistant.games.halberds.replies import word
from assistant.games.halberds.state import Hero, World
from assistant.rules.game import Game, Json, by_name
from assistant.rules.roster.naming import describer
from assistant.rules.wording import spoken

_NOUNS = {"attack": "attack", "check": "check", "cast_spell": "spell", "new_hero": "new character"}


def _demo() -> World:
    return World({
        "Mira": Hero("fire mage", ("fist fighting",), ("fire bolt",)),
        "Boris": Hero("soldier", ("sword fighting",), ("guard",), "heavy", shield=True),
    })  # fmt: skip


def _with_the(name: str) -> str:
    return f"the {name}" if name.islower() and not name[-1].isdigit() else name


def _examples(world: World) -> list[str]:
    if not (heroes := roster.living_heroes(world)):
        return ["new character", "add three orcs"]
    foe = next((roster.label(world, key) for key in roster.standing_foes(world)), "")
    attack = f"{heroes[-1]} attacks {foe or 'the orcs'}"
    return [attack, "end the fight" if foe else "add three orcs", f"roll for {heroes[0]}"]


def _with_notes(world: Json) -> Json:
    return {**world, "notes": []}


def _with_struck_entries(world: Json) -> Json:
    return {**world, "struck": [], "secret_notes": [], "met": list(world["foes"])}


def _with_counted_items(world: Json) -> Json:
    """The number used to open the name, as in "twenty gold"."""
    numbers = {spoken(count): count for count in range(2, 121)}

    def counted(item: Json) -> Json:
        said = max((each for each in numbers if item["name"].startswith(f"{each} ")), key=len, default="")
        return {**item, "name": item["name"].removeprefix(said).strip(), "count": numbers.get(said, 0)}

    heroes = {name: {**hero, "items": [*map(counted, hero.get("items", ()))]} for name, hero in world["heroes"].items()}
    return {**world, "heroes": heroes}


GAME = Company().joined_to(Game(
    key="halberds",
    title="Just Halberds",
    state_type=World,
    demo=_demo(),
    moves=by_name(
        attacks.attack, attacks.check, casting.cast_spell,
        arrivals.add_foes, arrivals.edit_kind,
        fight.guard, fight.stop_guarding, fight.give_initiative, fight.get_up, fight.end_fight,
        health.set_hits, health.fell, health.revive, health.stop_bleeding, health.mend_bones,
        health.roll_death, conditions.set_condition,
        conditions.injure, health.rest, places.set_place, fight.aid,
        characters.new_hero, characters.edit_hero, characters.move_gear, characters.learn, characters.forget,
        items.gain_item, items.lose_item, items.tend,
    ),
    lookups=by_name(
        lookups.read_sheet, lookups.whose_turn, lookups.who_guards, briefs.explain_spell, briefs.explain_kind,
        lookups.read_bonus, items.who_has, conditions.can_do, conditions.how_long,
    ),
    word=word,
    names=naming.names,
    sheets=screen.sheets,
    off_stage=screen.off_stage,
    unmet=secrets.unmet,
    for_players=secrets.for_players,
    guesses=secrets.GUESSES,
    as_seen=secrets.as_seen,
    figures=roster.figures,
    describe_move=describer(_NOUNS, "attack", _with_the),
    examples=_examples,
    menu=menu.MENU,
    more_moves=menu.MORE_MOVES,
    story=frozenset({"attack", "spell", "check", "arrival", "death", "death roll", "rest", "note"}),
    upgrades=(_with_notes, _with_struck_entries, _with_counted_items),
    forms=screen.forms,
    columns=cast_file.COLUMNS,
    whose_turn=lookups.whose_turn,
))  # fmt: skip
