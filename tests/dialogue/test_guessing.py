"""Lines that no template reads go to the clause network, which may act only when it is sure and has lost nothing."""

import itertools
import re

import pytest

from assistant.dialogue.understanding.context import vocabulary_for
from assistant.language.restating import _intents_of
from assistant.language.tagging import _network
from assistant.messages.sound import Heard


def test_story_is_passed_over_and_a_new_wording_obeyed(play):
    game = play()
    game("add Doug", "Sharky grins and makes short work of Doug")
    assert (game.last.intent, game.last.slots) == ("bite", {"attacker": "Sharky", "defender": "Doug Piranha"})


def test_a_pronoun_after_a_missed_line_is_checked(play):
    game = play()
    game("Flounder takes a wound", "zorp glim the frabjous")
    assert game("he takes two wounds") == "Do you mean Flounder?"
    assert game("yes") == "Flounder takes two, four left."


def test_talk_that_fits_a_rare_wording_is_asked_about(play):
    game = play(game="halberds")
    before = game.state
    game("there's a bear on your mug")
    assert game.state == before


@pytest.mark.parametrize("game", ["fish", "halberds"])
@pytest.mark.parametrize(
    "tail", ["with advantage", "if the water is warm", "while blinded", "or maybe not", "seventeen", "zorblat"]
)
def test_a_reworded_move_loses_no_word_that_matters(play, game, tail):
    playing = play(game=game)
    hero, foe = ("Sharky", "Doug") if game == "fish" else ("Boris", "the troll")
    playing(f"add {foe.removeprefix('the ')}")
    before = playing.loop.table.position
    playing(f"{hero} grins and makes short work of {foe} {tail}")
    assert playing.loop.table.position == before


@pytest.mark.parametrize(
    "line",
    [
        "Doug takes two wounds, with advantage",
        "Doug takes two wounds, but he's immune",
        "Doug takes two wounds, each turn",
        "Flounder warns that Sharky bites Doug",
        "I don't think, Sharky bites Doug",
        "Sharky bites Doug, and the fight ends",
        "Sharky bites Doug, ignoring his bonus",
    ],
)
def test_what_the_network_calls_story_is_asked_about_if_it_could_govern_the_move(play, line):
    game = play()
    game("add Doug")
    before = game.loop.table.position
    game(line)
    assert game.loop.table.position == before


def test_a_guess_at_a_spoken_line_is_read_back_whole_and_by_name(play):
    game = play()
    game("add Doug", "Sharky takes a wound", "/talk")
    reply = game.send(Heard("he can't help himself and makes short work of doug"))
    assert reply == "Did you mean: Sharky bites doug?"
    game("yes")
    assert (game.last.intent, game.last.slots) == ("bite", {"attacker": "Sharky", "defender": "Doug Piranha"})


@pytest.mark.parametrize(
    ("game", "people", "things"),
    [
        ("fish", ["Sharky", "Pearl", "Doug"], ["Armor", "swim", "north", "days", "tricky"]),
        ("halberds", ["Mira", "Boris", "troll"], ["fire bolt", "shield", "days", "tricky"]),
    ],
)
def test_the_templates_read_a_plain_wording_of_every_act(play, game, people, things):
    playing = play(game=game)
    playing(f"add {people[-1]}")
    vocabulary = vocabulary_for(playing.loop.table)
    answers = {"yes", "no", "pick", "swap", "done", "let_stand", "ask_cubes", "ask_picked"}
    assert vocabulary.grammar.plain.keys() <= {*_network().acts}
    for act, wordings in vocabulary.grammar.plain.items():
        texts = (
            re.sub(r"[][]", "", wording).format(who=who, whom=who, other=other, amount="two", thing=thing)
            for wording in wordings
            for who, other in itertools.permutations(people, 2)
            for thing in things
        )
        assert act in answers or any(_intents_of(text, vocabulary) for text in texts), act
