"""What must hold for any game."""

import random
from functools import cache

import pytest

from assistant.app.resources import grammar_for
from assistant.dialogue.moves import plain_rolls
from assistant.dialogue.topics import COMMANDS, LOOKUPS, TOPICS
from assistant.games import GAMES
from assistant.language.nodes import Dice
from assistant.language.parser import FRAGMENTS
from assistant.messages.play import Commanded, Save
from assistant.rules.intents import Role, declared
from tests.support.random_play import random_line

FROM_FILES_AND_FORMS = {"load_cast", "load_map", "edit_counter"}
DECOYS = {"table_talk", *FRAGMENTS}
COMMON = {
    "undo",
    "redo",
    "correct",
    "overrule",
    "odds",
    "why",
    "recap",
    "roll",
    "roll_again",
    "cancel",
    "set_dice_source",
}
SHEETS = {"open": ("Ida has 9 hit points", "Ida scores 3", "start a 4 segment clock", "Ida's axe is d20+5 to hit")}
BUTTONS = ("/prev", "/next", "/ok", "/swap", "/back")

pytestmark = pytest.mark.parametrize("key", GAMES)


def test_every_move_has_a_sentence_and_every_sentence_a_handler(key):
    game, intents = GAMES[key], {template.intent for template in grammar_for(key).templates}
    own = game.moves.keys() | game.lookups.keys()
    assert own - FROM_FILES_AND_FORMS <= intents
    assert intents - DECOYS <= own | COMMANDS.keys() | plain_rolls.MOVES.keys() | LOOKUPS.keys()
    assert not own & (COMMANDS.keys() | LOOKUPS.keys())
    assert len(COMMANDS) == sum(len(topic.commands) for topic in TOPICS)


def test_a_sheet_form_submitted_as_it_stands_changes_nothing(play, key):
    table = play(game=key)
    table(*SHEETS.get(key, ()))
    before = table.state
    for form in GAMES[key].forms(before):
        if form.title.startswith("Save") or form.group == "options":
            table.send(Commanded(form.intent, {**form.fixed, **{field.slot: field.value for field in form.fields}}))
    assert table.loop.table.newest > 5
    assert GAMES[key].sheets(table.state) == GAMES[key].sheets(before)
    assert set(GAMES[key].off_stage(table.state)) == set(GAMES[key].off_stage(before))


@pytest.mark.parametrize("seed", range(2))
def test_random_play_keeps_the_invariants_and_undo_and_reload_restore_it(play, key, seed, caplog):
    chance, game = random.Random(seed), GAMES[key]
    table = play(game=key, campaign="random", seed=seed)
    states = {1: table.state}
    for _ in range(250):
        intents = {*game.moves, *game.lookups, *COMMON}
        line = chance.choice(BUTTONS) if chance.random() < 0.1 else random_line(table.loop.table, chance, intents)
        table(line)
        assert not caplog.records, line
        head = table.loop.table.head
        saves = (effect for effect in table.recorder.effects if isinstance(effect, Save))
        states |= {save.entry.id: save.entry.state for save in saves if save.entry}  # a line may make several
        table.recorder.effects.clear()
        assert states[head.id] == head.state, line
        assert all(0 <= sheet.health <= sheet.full_health for sheet in game.sheets(head.state) if sheet.full_health), (
            line
        )
    assert len(states) > 30

    last = table.loop.table
    table.close()
    table = play(campaign="random")
    assert (table.state, table.loop.table.question) == (last.state, last.question)
    for _ in range(300):
        if table("cancel", "undo") == "Nothing to undo.":
            break
        assert table.state == states[table.loop.table.head.id]
    assert table.state == game.demo_state()


@cache
def slots_in(node):
    if isinstance(node, Dice):  # what is inside is only listened for
        return {node.slot}
    inner = getattr(node, "parts", None) or getattr(node, "options", None) or [getattr(node, "node", None)]
    own = {node.slot.strip("+-")} if hasattr(node, "slot") else set()
    return own.union(*(slots_in(child) for child in inner if child))


def test_every_slot_reaches_a_handler_that_takes_it(key):
    game = GAMES[key]
    handlers = {**game.moves, **game.lookups, **plain_rolls.MOVES, **COMMANDS, **LOOKUPS}
    for template in grammar_for(key).templates:
        intent = template.slots["meant"] if template.intent == "ask_first" else template.intent
        if intent in handlers and intent != "correct":
            given = (slots_in(template.node) | template.slots.keys()) - {"_", "manner", "meant", "question", "aloud"}
            given -= {"amount_dice", "half_of"} if declared(handlers[intent]).slot_as(Role.AMOUNT) else set()
            given -= {"source"} if intent not in COMMANDS else set()
            assert given <= declared(handlers[intent]).slots, template.text
