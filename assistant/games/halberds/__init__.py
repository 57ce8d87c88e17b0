"""Just Halberds, the 2d6 game by Alex Schroeder (CC0)."""

from assistant.games.halberds import (
    attacks,
    briefs,
    casting,
    characters,
    fight,
    health,
    lookups,
    roster,
    screen,
    spells,
    table_options,
)
from assistant.games.halberds.opponents import plural_of
from assistant.games.halberds.replies import word
from assistant.games.halberds.state import Hero, World
from assistant.rules import options
from assistant.rules.game import Game, Json, Names, by_name
from assistant.rules.names import possessive, possessives

_NOUNS = {"attack": "attack", "check": "check", "cast_spell": "spell"}


def _demo() -> World:
    return World({
        "Mira": Hero("fire mage", ("fist fighting",), ("fire bolt",)),
        "Boris": Hero("soldier", ("sword fighting",), ("guard",), "heavy", shield=True),
    })  # fmt: skip


def _names(world: World) -> Names:
    heroes, foes = roster.hero_names(world), roster.foe_names(world)
    kinds = [name for kind in roster.kinds(world).values() for name in roster.kind_names(kind)]
    present = {said for said, _ in foes}
    held = {talent for hero in world.heroes.values() for talent in (hero.occupation, *hero.skills, *hero.abilities)}
    abilities = {ability for hero in world.heroes.values() for ability in hero.abilities}
    invented = sorted(abilities - spells.SPELLS.keys() - spells.ABILITIES.keys())
    same = {
        "talent": sorted(held - spells.SPELLS.keys() - spells.ABILITIES.keys()),
        "new_name": characters.NAMES_TO_PICK,
        "any_occupation": characters.OCCUPATIONS,
        "trade": characters.OCCUPATIONS,
        "known_skill": characters.SKILLS,
        "any_skill": characters.SKILLS,
        "any_ability": (*spells.ABILITIES, *spells.SPELLS),
        "any_kind": (*fight.KINDS_TO_PICK, *map(plural_of, fight.KINDS_TO_PICK)),
    }
    return {
        "hero": heroes,
        "foe": foes,
        "who": heroes + foes,
        "whose": possessives(heroes + foes),
        "kind": kinds,
        "absent": [(said, name) for said, name in kinds if said not in present],
        "spell": [*spells.WAYS_TO_SAY, *((ability, ability) for ability in invented)],
        "option": options.ways_to_say(table_options.OPTIONS),
        **{name: [(entry, entry) for entry in entries] for name, entries in same.items()},
    }


def _describe_move(move: str, slots: Json) -> str:
    if move == "new_hero":
        return "the new character"
    actor, noun = slots.get("attacker"), _NOUNS.get(move)
    target = f" on {_with_the(slots['defender'])}" if move == "attack" and slots.get("defender") else ""
    return f"{possessive(_with_the(actor))} {noun}{target}" if actor and noun else f"the {noun or 'move'}"


def _with_the(name: str) -> str:
    return f"the {name}" if name.islower() and not name[-1].isdigit() else name


def _examples(world: World) -> list[str]:
    if not (heroes := roster.living_heroes(world)):
        return ["new character", "add three orcs"]
    foe = next((roster.label(world, key) for key in roster.standing_foes(world)), "")
    attack = f"{heroes[-1]} attacks {foe or 'the orcs'}"
    return [attack, "end the fight" if foe else "add three orcs", f"roll for {heroes[0]}"]


GAME = Game(
    key="halberds",
    title="Just Halberds",
    state_type=World,
    rules_version=1,
    first_state=World,
    demo_state=_demo,
    moves=by_name(
        attacks.attack, attacks.check, casting.cast_spell,
        fight.add_foes, fight.edit_kind, fight.remove, fight.guard, fight.stop_guarding, fight.give_initiative,
        fight.get_up, fight.end_fight,
        health.wound, health.heal, health.set_hits, health.fell, health.revive, health.stop_bleeding, health.mend_bones,
        health.roll_death,
        characters.new_hero, characters.edit_hero, characters.learn, characters.forget, characters.add_nickname,
        characters.rename, characters.load_cast, table_options.set_option,
    ),
    lookups=by_name(
        lookups.how_is, lookups.read_sheet, lookups.whose_turn, lookups.who_guards, briefs.explain_rule,
        briefs.explain_spell, briefs.explain_kind, table_options.list_options,
    ),
    word=word,
    names=_names,
    sheets=screen.sheets,
    describe_move=_describe_move,
    examples=_examples,
    menu=(
        ("Attack", "attack"), ("Cast a spell", "cast_spell"), ("Check", "check"), ("Guard", "guard"),
        ("Add opponents", "add_foes"), ("Give a hit", "wound"), ("Heal", "heal"), ("End the fight", "end_fight"),
        ("New character", "new_hero"),
    ),
    forms=screen.forms,
    columns=characters.COLUMNS,
    whose_turn=lookups.whose_turn,
)  # fmt: skip
