"""Buttons alone reach every move, the volume and the choice of game."""

import pytest

from assistant.games import GAMES
from assistant.messages.play import Commanded

pytestmark = pytest.mark.parametrize("key", GAMES)


def choose(game, label):
    for _ in range(60):
        if game.last.reply.endswith(f"{label}?"):
            return game("/ok")
        game("/next")
    pytest.fail(f"{label} is not on the menu")


def test_every_move_is_on_a_menu(key):
    game = GAMES[key]
    assert game.moves.keys() - {item.intent for item in (*game.menu, *game.more_moves)} <= {"load_cast", "load_map"}


def test_each_further_move_asks_only_what_buttons_can_answer(play, key, caplog):
    game = play(game=key)
    for item in GAMES[key].more_moves:
        asks = {"asks": [list(each) for each in item.asks]} if item.asks else {}
        game.send(Commanded(item.intent, {**item.slots, **asks}))
        for _ in range(8):
            if game.loop.table.question:
                game("/ok")
        game("cancel")
        assert not caplog.records, item.label
    assert game.loop.table.newest > len(GAMES[key].more_moves) // 2


def test_a_further_move_the_volume_and_the_other_game(play, key):
    game = play(game=key)
    choose(game, "More moves")
    assert choose(game, "Make a note") == "Which note?"
    assert game("/ok", "/ok") == "Noted: Remember this moment."
    choose(game, "Sound and games")
    choose(game, "Louder")
    assert game.last.intent == "step_volume"
    choose(game, "Play " + next(other for other in GAMES if other != key))
    assert game.loop.table.game.key != key
