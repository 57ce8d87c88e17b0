"""The open table: counters, turns and saved rolls for any game, with no rules of its own."""

from assistant.games.open import (
    cast_file,
    clocks,
    counters,
    lookups,
    menu,
    naming,
    opponents,
    people,
    saved_rolls,
    scoring,
    screen,
    secrets,
    turns,
)
from assistant.games.open.roster import Seating
from assistant.games.open.state import Person, Tabletop
from assistant.rules.game import Game, by_name

_NOUNS = {"roll_for": "roll", "roll_order": "roll for turn order", "wound": "damage", "heal": "healing", "tick": "tick"}


def _examples(top: Tabletop) -> list[str]:
    if not (players := people.players(top)):
        return ["add a player", "roll a d twenty with advantage", "start a clock with six segments"]
    return [f"{players[0]} scores twelve", "what's the score", "next" if top.turns.order else "roll for turn order"]


GAME = Seating().joined_to(Game(
    key="open",
    title="The open table",
    state_type=Tabletop,
    demo=Tabletop({"Ida": Person(), "Thorin": Person()}),
    moves=by_name(
        people.add_players, opponents.add_opponents,
        scoring.score, scoring.take, scoring.spend, scoring.hand_over, counters.set_counter, counters.edit_counter,
        counters.new_counter, counters.set_maximum, counters.reset_counter, counters.drop_counter, counters.rematch,
        clocks.new_clock, clocks.tick, clocks.set_clock, clocks.drop_clock,
        turns.set_order, turns.roll_order, turns.set_initiative, turns.next_turn, turns.give_turn, turns.next_round,
        turns.place_in_order, turns.reverse_order, turns.end_order,
        saved_rolls.save_roll, saved_rolls.roll_for, saved_rolls.forget_roll,
    ),
    lookups=by_name(
        lookups.read_score, lookups.who_leads, lookups.read_counter, lookups.read_sheet, clocks.read_clocks,
        turns.whose_turn, turns.who_is_next, turns.read_order, turns.which_round,
        saved_rolls.read_rolls, saved_rolls.odds_on_roll,
    ),
    roll_for="roll_for",
    names=naming.names,
    figures=naming.figures,
    sheets=screen.sheets,
    forms=screen.forms,
    for_players=secrets.for_players,
    guesses=secrets.GUESSES,
    off_stage=screen.off_stage,
    unmet=lambda top: top.off_stage.keys(),
    describe_move=lambda move, slots: f"the {_NOUNS.get(move, 'move')}",
    examples=_examples,
    menu=menu.MENU,
    more_moves=menu.MORE_MOVES,
    story=frozenset({"arrival", "score", "damage", "healing", "tick", "new clock", "note"}),
    columns=cast_file.COLUMNS,
    whereabouts=lambda top: turns.whose_turn(top) if top.turns.order else "",
    whose_turn=lambda top: turns.whose_turn(top) if top.turns.order else "",
))  # fmt: skip
