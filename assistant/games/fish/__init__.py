"""The fish game: dice pools, seven damage levels, and Story Cube magic."""

from assistant.games.fish import cast, checks, combat, health, lookups, magic
from assistant.games.fish.replies import word
from assistant.games.fish.state import Fish, Sea
from assistant.rules.game import Game, Json, Names, by_name
from assistant.rules.names import possessive

_NOUNS = {"bite": "bite", "cast_spell": "spell", "shock": "shock", "contest": "contest", "task": "task"}


def _demo() -> Sea:
    return Sea({
        "Sharky": Fish(6, 3, 1, ("Crunch",), is_player=True),
        "Flounder": Fish(2, 5, 3, ("Armor",), is_player=True),
        "Pearl": Fish(2, 4, 4, is_player=True),
    })  # fmt: skip


def _names(sea: Sea) -> Names:
    who = cast.ways_to_say(sea)
    return {"who": who, "whose": [(f"{said}'s", name) for said, name in who]}


def _describe_move(move: str, slots: Json) -> str:
    actor, noun = slots.get("attacker") or slots.get("caster") or slots.get("who"), _NOUNS.get(move, "move")
    return f"{possessive(actor)} {noun}" if actor else f"the {noun}"


def _examples(sea: Sea) -> list[str]:
    if not (players := cast.players(sea)):
        return ["new fish"]
    return [f"{players[0]} bites {players[1] if players[1:] else 'Clark'}", f"{players[-1]} casts a spell"]


GAME = Game(
    key="fish",
    title="The fish game",
    state_type=Sea,
    rules_version=1,
    first_state=Sea,
    demo_state=_demo,
    moves=by_name(
        combat.bite, combat.shock, checks.roll_attribute, checks.task, checks.contest, magic.cast_spell,
        health.wound, health.heal, health.set_levels, health.sunrise,
    ),
    lookups=by_name(lookups.how_is),
    word=word,
    names=_names,
    sheets=lookups.sheets,
    describe_move=_describe_move,
    examples=_examples,
)  # fmt: skip
