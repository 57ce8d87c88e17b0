"""What the box makes of readings, with the test itself as the camera."""

from dataclasses import replace

import pytest

from assistant.dialogue.throws.places import place_by_touch
from assistant.messages.sight import CameraChanged, Look, LookAway, Seen, SeenDie

TILTED = SeenDie(4, 0.1, 0.9, 0.6, doubt="tilted")
UNCLEAR = SeenDie(2, 0.5, 0.1, 0.6, doubt="unclear")
PICTURE = SeenDie(None, 0.5, 0.5, 0, doubt="no pips", sides=0)


@pytest.fixture
def game(play):
    game = play()
    game.loop.table = replace(game.loop.table, devices=game.loop.table.devices | {"camera"})
    game("use the camera for dice")
    return game


def watching(game):
    last = [effect for effect in game.recorder.effects if isinstance(effect, Look | LookAway)][-1]
    return last if isinstance(last, Look) else None


def d(sides, value, **more):
    return SeenDie(value, 0.5, 0.9, 1, sides=sides, **more)


def see(game, *dice, seen=()):
    lying = [SeenDie(value, 0.5, 0.5, 1, age="seen") for value in seen]
    new = [SeenDie(die, 0.5, 0.5, 1) if isinstance(die, int) else die for die in dice]
    return game.send(Seen(watching(game).order, (*lying, *new)))


@pytest.mark.parametrize(
    ("x", "y", "place"),
    [(0, 1, "near left corner"), (0.9, 0.1, "far right corner"), (0.5, 0.8, "near edge"), (0.1, 0.5, "left side")],
)
def test_places_by_touch(x, y, place):
    assert place_by_touch(x, y) == place


def test_the_missing_die_may_be_called_out_or_rolled_by_the_box(game):
    game("roll three dice")
    assert see(game, 6, 5) == "I see two of three. Throw one more."
    assert game("four") == "Fifteen."
    assert watching(game) is None
    game("roll three dice")
    see(game, 6, 5)
    assert game("/ok", dice=[1]) == "Twelve."


def test_after_two_failures_the_total_is_asked_for(game):
    game("roll three dice")
    assert see(game, 1, TILTED, UNCLEAR) == (
        "Two dice are hard to read, near left corner and far edge. Throw those again."
    )
    assert see(game, 2, TILTED, seen=[1]) == "One die is tilted, near left corner. Call out the total."
    assert game("seven") == "Seven."


@pytest.mark.parametrize("words", ["that one is a four", "that die is a four", "the tilted one is a four"])
def test_the_doubtful_die_can_be_named(game, words):
    game("roll three dice")
    see(game, 1, 2, TILTED)
    assert game(words) == "Seven."


def test_a_doubt_lapses_with_its_throw(game):
    game("roll three dice")
    see(game, 1, 2, TILTED)
    game("cancel")
    assert "Seven" not in game("that die is a four")


def test_too_many_dice_are_never_announced(game):
    game("roll two dice")
    assert see(game, 1, 2, 3) == "I see three dice, not two. Lift them out and throw two."
    assert not watching(game).goes_on
    assert see(game, 4, 4) == "Eight."


def test_a_smudge_beside_the_right_number_of_dice_is_ignored(game):
    game("roll two dice")
    assert see(game, 1, 2, replace(UNCLEAR, value=None)) == "Three."


def test_dice_with_pictures_are_refused_at_once(game):
    game("roll two dice")
    assert see(game, PICTURE, PICTURE).endswith("numerals on a d six to a d twenty. Call out the total.")


def test_earlier_batches_stand_when_a_later_one_must_be_called(game):
    game("roll six dice")
    see(game, 6, 6, 6)
    see(game, 1, 1, TILTED)
    assert see(game, TILTED, seen=[1, 1]).endswith("Call out the total of the last three.")
    assert game("five") == "Twenty-three."


def test_a_late_reading_is_dropped(game):
    game("roll two dice")
    order = watching(game).order
    game("we'll call out our own rolls")
    assert watching(game) is None
    assert game.send(Seen(order, (SeenDie(1, 0, 0, 1),) * 2)) == ""


def test_a_face_is_corrected_while_the_other_side_throws(game):
    game("Sharky bites Flounder")
    see(game, 6, 5, 4, 4, 3, 2)
    assert game("that four is a five") == "Five, not four. Twenty-five. Flounder swims, six dice."


def test_correcting_a_finished_move_runs_it_again_on_the_old_state(game):
    game("Sharky bites Flounder")
    see(game, 3, 3, 3, 3, 3, 6)
    assert "Bitten" in see(game, 3, 3, 3, 3, 3, 4)
    assert game("change the four to a six").startswith("Six, not four. Corrected.")
    assert "Bitten" not in game("Sharky's six is a one")
    assert game.health["Flounder"] == 7
    game("undo", "undo")
    assert game.health["Flounder"] == 5


def test_a_face_that_was_not_thrown_cannot_be_corrected(game):
    game("roll two dice")
    see(game, 1, 2)
    assert game("that six is a five") == "That throw has no six. I have one, two."
    assert game("the third die is a five") == "That throw has no such die. I have one, two."
    assert game("the second die is a five") == "Five, not two. Corrected. Six."


def test_hands_free_gives_way_to_a_move_and_comes_back(game):
    assert game("turn on hands-free mode") == "Hands-free on. Throw at any time."
    assert see(game, 3, 4) == "Seven. Two dice: three, four."
    assert see(game, d(6, 3, age="old")) == ""
    game("roll two dice plus one")
    assert see(game, 1, 1).startswith("Three.")
    assert see(game, 5, TILTED) == "One die is tilted, near left corner. Throw that one again."
    assert watching(game).goes_on
    assert see(game, 6, seen=[5]).startswith("Eleven.")
    assert game("stop watching the tray") == "Hands-free off."
    assert watching(game) is None


def test_hands_free_says_once_what_it_cannot_guess(game):
    game("hands free")
    assert see(game, PICTURE, PICTURE).startswith("I can't read those. I know pips")
    assert see(game, PICTURE) == "I can't read that, in the middle. Tell me its number, like: that die is a four."
    assert not watching(game).goes_on
    assert game("that die is a twenty").startswith("Twenty.")
    assert see(game, replace(PICTURE, age="old"), 3, 4) == "Seven. Two dice: three, four."


def test_the_box_rolls_while_the_camera_is_lost(game):
    assert game.send(CameraChanged(works=False)).endswith("I'll roll until it's back.")
    assert game("roll two dice", dice=[1, 2]) == "Three."
    assert "no camera" in game("hands free")
    assert game.send(CameraChanged(works=True)) == "The camera is back."
    assert game("roll two dice") == "Throw two dice."


@pytest.mark.parametrize("on", [True, False])
def test_hands_free_is_remembered_over_a_restart(play, on):
    def start():
        game = play(campaign="kept")
        game.send(CameraChanged(works=True))
        return game

    game = start()
    game("hands free on", *["hands free off"] * (not on))
    game.close()
    game = start()
    if on:
        assert see(game, 3, 4) == "Seven. Two dice: three, four."
    else:
        assert not any(isinstance(effect, Look) for effect in game.recorder.effects)


def test_the_camera_is_told_what_kind_to_expect(game):
    assert game("roll two d twenty plus one") == "Throw two d twenty."
    assert watching(game).sides == 20
    assert see(game, d(20, 17)) == "I see one of two. Throw one more."
    assert see(game, d(20, 17, age="seen"), d(20, 8)).startswith("Twenty-six.")
    assert game("that eight is an eighteen").startswith("Eighteen, not eight. Corrected. Thirty-six.")


def test_a_kind_that_is_not_read_is_asked_for_aloud(game):
    assert game("roll a d4") == "Throw one d four. Call it out."
    assert game("three") == "Three."


def test_the_wrong_die_is_named_and_never_counted(game):
    game("roll a d20")
    assert see(game, d(12, 7)) == "That's a d twelve, near edge, not a d twenty. Throw one d twenty."
    assert see(game, d(12, 7, age="seen"), d(20, 3)) == "Not counting one d twelve. Three."
    game("roll two dice")
    assert see(game, 4, d(8, 2)) == "That's a d eight, near edge, not a d six. I see one of two. Throw one more."
    assert see(game, 1, seen=[4]) == "Five."
    game("roll a d20")
    see(game, 5, 6)
    assert see(game, 1, 2) == "I see two d six, not d twenty. Call out the total."


@pytest.mark.parametrize(
    ("tens", "units", "said"), [(40, 7, "Forty-seven."), (0, 7, "Seven."), (40, 10, "Forty."), (0, 10, "One hundred.")]
)
@pytest.mark.parametrize("words", ["roll a d100", "roll percentile dice"])
def test_a_percentile_pair_gives_one_to_a_hundred(game, words, tens, units, said):
    game(words)
    assert see(game, d(10, units), d(100, tens)) == said


def test_half_a_percentile_pair_is_never_announced(game):
    game("roll percentile dice")
    assert see(game, d(100, 0)) == "I see the tens die. Throw the d ten too."
    assert see(game, d(100, 0, age="seen"), d(10, 3)) == "Three."
    game("roll percentile dice")
    assert see(game, d(10, 3), d(10, 4)).startswith("I need one tens die and one d ten.")
    assert see(game, d(10, 3), d(100, 20, doubt="unclear")) == "One die is hard to read, near edge. Call out the total."
    assert game("twenty-three") == "Twenty-three."


def test_the_percentile_pair_is_asked_for_by_name_and_a_wrong_die_is_pointed_out(game):
    assert game("roll percentile dice") == "Throw the tens die and a d ten."
    assert see(game, d(20, 7)) == "That's a d twenty, near edge, not a d ten. Throw the tens die and a d ten."


def test_a_doubtful_die_can_still_be_named_after_a_look_that_failed(game):
    game("roll a d20")
    see(game, d(20, 6, doubt="unclear"))
    assert game.send(Seen(watching(game).order, trouble="It's too dark.")) == "It's too dark. Call out the total."
    assert game("that die is a fourteen") == "Fourteen."


def test_with_nothing_expected_each_kind_is_said(game):
    game("read the dice")
    assert see(game, 3, d(20, 17), 4) == "Twenty-four. One d twenty: seventeen. Two dice: three, four."
    assert game("that seventeen is an eleven").startswith("Eleven, not seventeen. Corrected. Eighteen.")
    assert game("that four is a nine") == "A die with six sides can't show nine."
    game("read the dice")
    assert see(game, d(100, 40), d(10, 1), d(10, 2)).startswith("I can't tell which d ten goes with")
    assert game.loop.table.question is None


def test_hands_free_waits_for_the_other_half_of_a_percentile_pair(game):
    game("hands free")
    assert see(game, d(100, 0)) == "I see a tens die. Throw a d ten to go with it."
    assert watching(game).goes_on
    assert see(game, d(100, 0, age="seen"), d(10, 9)) == "Nine. One d one hundred: nine."
    assert not watching(game).goes_on


def test_a_doubtful_numeral_can_be_named_within_its_kind(game):
    game("roll a d12")
    see(game, d(12, 6, doubt="unclear"))
    assert game("that die is a fifteen") == "A die with twelve sides can't show fifteen."
    assert game("that die is a nine") == "Nine."
    game("read the dice")
    see(game, 2, d(20, 6, doubt="tilted"))
    assert game("that die is an eighteen") == "Twenty. One d twenty: eighteen. One die: two."


def test_a_real_die_that_explodes_is_asked_for_again(game):
    game("roll two dice, exploding")
    assert see(game, 6, 2) == "A six explodes. Throw one die."
    assert (
        see(game, d(6, 6, age="old"), d(6, 2, age="old"), 3) == "Eleven, from six, two and three, with one explosion."
    )


def test_mixed_dice_are_thrown_together_and_a_d4_is_called(game):
    assert game("roll 1d20+2d6+1d4") == "Throw one d twenty and two d six."
    assert see(game, 5, d(20, 17), 2) == "Seventeen. Throw one d four. Call it out."
    assert game("three").startswith("Twenty-seven.")


def test_half_a_handful_waits_for_the_rest(game):
    game("roll a d8 and two d6")
    assert see(game, d(8, 7), 4) == "Seven. Throw one more."
    assert see(game, d(8, 7, age="old"), d(6, 4, age="old"), 1).startswith("Twelve.")


def test_kept_dice_stay_in_the_tray_and_the_rest_are_read(game):
    game("read the dice")
    see(game, 6, 6, 1, 2, 3)
    assert game("keep the sixes and roll the rest") == "Throw three more."
    old = d(6, 6, age="old")
    assert see(game, old, old, 6, 4, 4) == "Six and six kept, with six, four and four. Twenty-six."
