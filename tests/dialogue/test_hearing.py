"""The policy for what was heard, and the hearing check."""

import re
from dataclasses import replace

import pytest

from assistant.dialogue.attention.hearing_check import LINES
from assistant.messages.controls import Button, Pressed
from assistant.messages.sound import Compared, Heard, Hypothesis, Lapsed, Overhear
from assistant.settings.file import load_settings


def heard(*hypotheses):
    return Heard(*hypotheses[0], rivals=tuple(Hypothesis(*each) for each in hypotheses[1:]))


@pytest.mark.parametrize("alike", ["roll the three dice", "roll three dice"])
def test_hypotheses_that_mean_the_same_add_up(play, alike):
    game = play()
    game.send(heard(("roll three dice", 0.5), (alike, 0.4), ("read the dice", 0.1)))
    assert (game.last.intent, game.last.slots) == ("roll", {"dice": "3d6"})


@pytest.mark.parametrize("rival", [("roll fifty dice", 0.3), ("roll fifteen mice", 0.3), ("roll ten dice", 0.01)])
def test_a_command_that_may_have_been_anything_else_is_asked_about(play, rival):
    game = play()
    assert game.send(heard(("roll fifteen dice", 0.72), rival)) == "Did you say: roll fifteen dice?"
    game("yes")
    assert game.last.slots == {"dice": "15d6"}


@pytest.mark.parametrize(("chance", "reply"), [(0.55, "^Bitten"), (0.15, "Did you say.*fifteen")])
def test_a_total_that_the_dice_cannot_make_gives_way_to_one_that_they_can(play, chance, reply):
    line = "sharky bites flounder twenty two against "
    both = sorted([(line + "fifteen", chance), (line + "fifty", 0.99 - chance)], key=lambda each: -each[1])
    assert re.search(reply, play().send(heard(*both)))


@pytest.mark.parametrize(("total", "reply"), [("fifty", "Did you say.*fifteen"), ("forty one", "can't make forty")])
def test_an_impossible_total_is_asked_about_only_if_its_twin_is_possible(play, total, reply):
    assert re.search(reply, play().send(Heard(f"sharky bites flounder twenty two against {total}")))


@pytest.mark.parametrize(("first", "rival", "asks"), [("sixty", "sixteen", True), ("sixteen", "sixty", False)])
def test_a_hint_of_a_teen_is_a_doubt(play, first, rival, asks):
    reply = play().send(heard((f"roll a d six plus {first}", 0.93), (f"roll a d six plus {rival}", 0.06)))
    assert reply.startswith("Did you say") == asks


@pytest.mark.parametrize(("chance", "reply"), [(0.75, "I didn't catch that."), (0.98, "All right.")])
def test_a_pleasantry_is_never_asked_about(play, chance, reply):
    assert play().send(Heard("give me a second", chance)) == reply


def test_slight_rivals_add_up_to_a_doubt(play):
    rivals = [(f"pearl takes {amount} wounds", 0.06) for amount in ("three", "four")]
    assert play().send(heard(("pearl takes two wounds", 0.85), *rivals)).startswith("Did you say")


@pytest.mark.parametrize("text", ["make a note that the cave is dark", "a rock falls and pearl takes two wounds"])
@pytest.mark.parametrize(("chance", "asks"), [(0.85, True), (0.98, False)])
def test_free_words_must_be_surer_than_a_template(play, text, chance, asks):
    assert play().send(Heard(text, chance)).startswith("Did you say") == asks


def test_a_spell_that_is_not_known_gives_way_and_trying_it_changes_nothing(play):
    game = play(game="halberds")
    before = game.loop.table.head
    reply = game.send(heard(("mira casts fire ball at boris", 0.85), ("mira casts fire bolt at boris", 0.14)))
    assert (reply, game.loop.table.head) == ("Did you say: mira casts fire bolt at boris?", before)


@pytest.mark.parametrize(("doer", "asks"), [("duck", True), ("doug", False)])
def test_story_that_may_hide_a_misheard_name_is_read_back(play, doer, asks):
    assert play().send(Heard(f"{doer} smells blood and bites sharky")).startswith("Did you say") == asks


@pytest.mark.parametrize("chance", [0.1, 0.6])
def test_what_may_well_be_talk_is_not_offered(play, chance):
    assert play().send(heard(("pearl bites doug", chance))) == "I didn't catch that."


def test_a_command_behind_likelier_talk_is_not_obeyed(play):
    game = play()
    before = game.loop.table.head
    game.send(heard(("who wants a biscuit", 0.85), ("pearl takes a wound", 0.15)))
    assert game.loop.table.head == before


@pytest.fixture(params=["fish", "halberds"])
def checking(play, request):
    game = play(game=request.param)
    game.loop.table = replace(game.loop.table, devices=game.loop.table.devices | {"microphone"})
    assert game("check your hearing").endswith(f"Say: {LINES[0]}.")
    return game


def window(game):
    return [effect for effect in game.recorder.effects if isinstance(effect, Overhear)][-1].order


def repeat(game, clarity, **scores):
    for number, line in enumerate(LINES):
        each = {name: Heard(line if number < score else "undo") for name, score in scores.items()}
        reply = game.send(Compared(window(game), each, clarity))
    return reply


def test_the_better_recogniser_is_offered_and_remembered(checking, data_dir):
    reply = repeat(checking, 0.9, pocketsphinx=6, vosk=10)
    assert "recogniser got six and Vosk got ten" in reply
    assert reply.endswith("Shall I use Vosk from now on?")
    checking("yes")
    assert load_settings(data_dir)[0].listening.recognizer == "vosk"


def test_a_far_microphone_is_named_and_one_line_is_no_reason_to_change(checking):
    reply = repeat(checking, 0.3, pocketsphinx=8, vosk=9)
    assert "too far away" in reply
    assert "?" not in reply


@pytest.mark.parametrize(
    "ending",
    [Lapsed, lambda _: Pressed(Button.BACK), lambda order: Compared(order, {"pocketsphinx": Heard("cancel")}, 1)],
)
def test_silence_or_a_refusal_ends_the_check(checking, ending):
    assert "stopped" in checking.send(ending(order := window(checking)))
    assert checking.send(Compared(order, {"pocketsphinx": Heard(LINES[0])}, 1)) == ""


@pytest.mark.parametrize(
    ("rival", "asks"), [("pearl takes three wounds", True), ("pearl takes two wound", False), ("read the dice", False)]
)
def test_a_slight_rival_draws_a_question_only_if_one_word_changes_the_meaning(play, rival, asks):
    reply = play().send(Heard("pearl takes two wounds", 0.85, rivals=(Hypothesis(rival, 0.1),)))
    assert reply.startswith("Did you say") == asks


def test_one_doubtful_word_is_not_read_back(play):
    assert play().send(Heard("exit", 0.75)) == "I didn't catch that."


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_doubtful_answer_leaves_the_question_as_it_was(play, answer):
    game = play()
    question = game.send(Heard("pearl takes two wounds", 0.75))
    assert game.send(Heard(answer, 0.75)) == f"I didn't catch that. {question}"
    assert game.send(Heard("yes")).startswith("Pearl takes two")
