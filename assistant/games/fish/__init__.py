"""The fish game: dice pools, seven damage levels, and Story Cube magic."""

from assistant.games.fish import (
    briefs,
    cast,
    cast_file,
    characters,
    checks,
    combat,
    editing,
    health,
    lookups,
    magic,
    menu,
    naming,
    screen,
    secrets,
    sight,
    travel,
)
from assistant.games.fish.replies import word
from assistant.games.fish.roster import Shoal
from assistant.games.fish.state import Fish, Sea
from assistant.rules.game import Game, Json, by_name
from assistant.rules.roster.naming import describer

_NOUNS = {"cast_spell": "spell", "roll_attribute": "roll", "new_fish": "new fish"} | {
    move: move for move in ("bite", "shock", "contest", "task")
}


def _demo() -> Sea:
    return Sea({
        "Sharky": Fish(6, 3, 1, ("Crunch",), is_player=True),
        "Flounder": Fish(2, 5, 3, ("Armor",), is_player=True),
        "Pearl": Fish(2, 4, 4, is_player=True),
    })  # fmt: skip


def _examples(sea: Sea) -> list[str]:
    if not (players := cast.players(sea)):
        return ["new fish", "read the introduction"]
    other = next((name for name in (*players, *sea.fish) if name != players[0]), "")
    bite = f"{players[0]} bites {other}" if other else f"{players[0]} tries a hard swim task"
    return [bite, f"{players[-1]} casts a spell", "what do we see"]


def _with_notes_and_meetings(sea: Json) -> Json:
    return {**sea, "met": [], "notes": []}


def _with_recasting(sea: Json) -> Json:
    return {**sea, "recast": {}, "secret_notes": []}


def _with_loans(sea: Json) -> Json:
    return sea | {key: {name: {**fish, "lent": []} for name, fish in sea[key].items()} for key in ("fish", "reserve")}


GAME = Shoal().joined_to(Game(
    key="fish",
    title="The fish game",
    state_type=Sea,
    demo=_demo(),
    moves=by_name(
        combat.bite, combat.shock, checks.roll_attribute, checks.task, checks.contest, magic.cast_spell,
        health.set_levels, health.sunrise,
        characters.new_fish, characters.meet,
        editing.edit_fish, editing.raise_attribute, editing.add_traits, editing.remove_traits,
        editing.use_cube_sets, editing.advance, editing.wear_off,
        travel.travel, travel.visit, travel.place_party, travel.load_map,
        checks.aid,
    ),
    lookups=by_name(
        lookups.read_sheet, lookups.read_attribute, lookups.read_traits, lookups.past_spells,
        lookups.who_is_met, briefs.explain_trait, briefs.brief,
        sight.look_around, sight.where_is_the_party, sight.way_to, lookups.who_is_here, lookups.who_may_advance,
        lookups.whose_turn, briefs.who_lives_here, briefs.where_lives, lookups.who_has, lookups.how_long,
    ),
    word=word,
    names=naming.names,
    sheets=screen.sheets,
    off_stage=screen.off_stage,
    unmet=secrets.unmet,
    for_players=secrets.for_players,
    guesses=secrets.GUESSES,
    as_seen=secrets.as_seen,
    figures=naming.figures,
    describe_move=describer(_NOUNS, "bite"),
    examples=_examples,
    menu=menu.MENU,
    more_moves=menu.MORE_MOVES,
    story=frozenset({"bite", "shock", "spell", "move", "arrival", "alliance", "task", "contest", "sunrise", "note"}),
    upgrades=(_with_notes_and_meetings, _with_recasting, _with_loans),
    forms=screen.forms,
    columns=cast_file.COLUMNS,
    whereabouts=sight.where_is_the_party,
    chart=sight.chart,
))  # fmt: skip
