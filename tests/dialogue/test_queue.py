"""The rest of a line waits behind a question, also over a power cut."""

import pytest

from assistant.dialogue.step import step
from assistant.messages.play import Continued


def test_behind_a_moves_own_question(play):
    game = play(campaign="kept")
    game("I'm Pearl", "we'll roll our own dice", "Sharky bites Doug, then he takes two and I take a wound")
    game.close()
    game = play(campaign="kept")
    assert game("Flounder takes a wound") == "Flounder takes one, six left."
    assert game("twenty", "ten").endswith("Which one: Sharky or Doug Piranha?")
    game.close()
    game = play(campaign="kept")
    assert game.greeting.endswith("Which one: Sharky or Doug Piranha?")
    game("Doug")
    assert game.health == {"Sharky": 7, "Flounder": 6, "Pearl": 6, "Doug Piranha": 3}


def test_a_new_move_drops_what_a_question_held_up_and_says_so(play):
    game = play()
    game("add Doug", "add Dinsdale", "Pearl takes a wound, the piranha takes two and the sun comes up")
    assert game("Flounder takes one") == "I've dropped the other two moves. Flounder takes one, six left."
    assert game.loop.table.queue == ()


def test_a_power_cut_between_two_moves_of_a_line_loses_and_repeats_neither(play, monkeypatch):
    def cut_off(table, happening):
        if isinstance(happening, Continued):
            raise SystemExit
        return step(table, happening)

    game = play(campaign="kept")
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr("assistant.app.loop.step", cut_off)
        game("Pearl takes a wound and Flounder takes two")
    game.close()
    assert play(campaign="kept").health == {"Sharky": 7, "Flounder": 5, "Pearl": 6}
