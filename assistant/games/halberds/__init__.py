"""Just Halberds, the 2d6 game by Alex Schroeder (CC0)."""

from assistant.games.halberds import (
    arrivals,
    attacks,
    briefs,
    cast_file,
    casting,
    characters,
    fight,
    health,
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
from assistant.rules.names import possessive

_NOUNS = {"attack": "attack", "check": "check", "cast_spell": "spell"}


def _demo() -> World:
    return World({
        "Mira": Hero("fire mage", ("fist fighting",), ("fire bolt",)),
        "Boris": Hero("soldier", ("sword fighting",), ("guard",), "heavy", shield=True),
    })  # fmt: skip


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


def _with_notes(world: Json) -> Json:
    return {**world, "notes": []}


def _with_struck_entries(world: Json) -> Json:
    return {**world, "struck": [], "secret_notes": [], "met": list(world["foes"])}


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
        health.roll_death,
        characters.new_hero, characters.edit_hero, characters.learn, characters.forget,

        places.set_place, fight.aid, health.tend, health.rest, characters.gain_item,
        characters.lose_item,
    ),
    lookups=by_name(
        lookups.read_sheet, lookups.whose_turn, lookups.who_guards, briefs.explain_rule,
        briefs.explain_spell, briefs.explain_kind,
    ),
    word=word,
    names=naming.names,
    sheets=screen.sheets,
    off_stage=screen.off_stage,
    unmet=secrets.unmet,
    for_players=secrets.for_players,
    figures=roster.figures,
    describe_move=_describe_move,
    examples=_examples,
    menu=menu.MENU,
    more_moves=menu.MORE_MOVES,
    story=frozenset({"attack", "spell", "check", "arrival", "death", "death roll", "rest", "note"}),
    upgrades=(_with_notes, _with_struck_entries),
    forms=screen.forms,
    columns=cast_file.COLUMNS,
    whose_turn=lookups.whose_turn,
))  # fmt: skip
