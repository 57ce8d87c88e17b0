# ruff: noqa: RUF001
import pytest

from assistant.rules.names import new_name, words_in
from assistant.rules.refusal import Refusal


@pytest.mark.parametrize("name", ["गीता", "ปลาน้อย", "மீனா", "Ольга", "さくら", "علی\u200cرضا", "D\u2019Arcy", "Na"])
def test_a_name_in_any_script_is_one_word(name):
    assert new_name(name, ["Pearl"]) == name
    assert words_in(name) == [name.casefold().replace("\u2019", "'")]


def test_the_shape_of_an_apostrophe_makes_no_new_name():
    with pytest.raises(Refusal, match="is taken"):
        new_name("D\u2019Arcy", ["d'arcy"])


@pytest.mark.parametrize("name", ["Undo", "Everybody", "Cancel", "Seven", "Forty-two", "Yes", "Nobody"])
def test_a_name_that_already_means_something_is_refused(play, name):
    game = play()
    before = game.state
    assert "can't be a name" in game(f"new fish called {name}, bite 3, swim 3, magic 4")
    assert "can't be a name" in game(f"rename Pearl to {name}")
    assert game.state == before


def test_a_command_or_a_number_inside_a_name_never_stands_for_it(play):
    game = play()
    game("new fish called Major Undo, bite 3, swim 3, magic 4", "new fish called Gill Three, bite 3, swim 3, magic 4")
    assert "cancelled" in game("Sharky bites", "undo")
    game("nipper three takes one wound", "never mind")
    assert game.health["Gill Three"] == game.health["Major Undo"] == 7


def test_a_command_of_the_game_in_play_is_refused_and_vowel_signs_survive_typing(play):
    game = play()
    assert "can't be a name" in game("new fish called Sunrise, bite 3, swim 3, magic 4")
    game("new fish called गीता, bite 3, swim 3, magic 4", "गीता takes two wounds")
    assert game.health["गीता"] == 5
