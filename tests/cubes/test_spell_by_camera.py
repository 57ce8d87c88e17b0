"""A blind player's spell, from rendered pictures through the real reader and loop."""

import pytest

from assistant.messages.play import Failed
from assistant.messages.sight import CameraChanged
from tests.support.cubes import GRID, MORE, NINE, Tray, photo, save, teach

READ = "Smiley face, home, tree. Book, key, parachute. Cane, magnet, hand. Pick up to four."
WITH_A_ROCKET = [*NINE[:6], "rocket", *NINE[7:]]


@pytest.fixture
def table(play, data_dir):
    teach(data_dir)
    game = play(game="fish")
    tray = Tray(game)
    assert game("Pearl casts a spell.") == "Throw nine cubes."
    return game, tray


def test_the_whole_spell_with_a_tilted_cube_and_a_swap_by_buttons(table):
    game, tray = table
    assert tray.throw(NINE, tilted=["cane"]) == "One cube is tilted, near left corner. Throw that one again."
    assert tray.throw([*NINE[:6], None, *NINE[7:]]) == ""
    assert tray.throw(NINE) == READ
    for line, reply in [
        ("/next", "Smiley face, one."),
        ("/next", "Home, two."),
        ("Describe the cane.", "A walking stick with a curved handle."),
        ("Pick magnet, hand, key and smiley face.", "Magnet, hand, key, smiley face. Tell your spell."),
        ("/swap", "Take out magnet?"),
        ("/next", "Hand?"),
        ("/ok", "Hand out. Bring in home?"),
        ("/next", "Tree?"),
        ("/prev", "Home?"),
        ("/ok", "Home replaces hand. Pearl's spell: magnet, home, key, smiley face."),
        ("/swap", "Already swapped. Back undoes it."),
    ]:
        assert game(line) == reply
    assert tray.request is None


def test_a_bump_changes_places_but_not_numbers(table):
    game, tray = table
    tray.throw(NINE)
    assert game("where is the house?") == "Home, far edge."
    assert tray.throw(NINE, spots=GRID[::-1]) == ""
    assert game("where is the house?") == "Home, near edge."
    assert game("read the cubes") == READ.removesuffix(" Pick up to four.")
    tray.throw(NINE[:4])
    assert game("where is number nine?") == "I can't see the hand now. Its place was: near right corner."


def test_a_wrong_count_or_dice_are_put_right_before_any_cube_is_named(table):
    _, tray = table
    assert tray.throw([3, 5, 6]) == "Those are dice. Throw nine picture cubes."
    assert tray.throw(NINE[:7]) == "I see seven of nine. Throw two more, or spread them out."
    assert tray.throw([*NINE, "moon"], spots=[*GRID, (3, 2.2)]).startswith("I see ten cubes, not nine. Take one out.")
    assert tray.throw(NINE) == READ


def test_an_old_throw_is_not_counted_twice_unless_asked_for(table):
    game, tray = table
    tray.throw(NINE)
    game("cancel", "Pearl casts a spell")
    assert tray.throw(NINE[:5]) == ""
    assert tray.throw(NINE, seed=1).startswith("Those are the cubes that I read before.")
    assert game("read the cubes") == READ


def test_an_unknown_face_is_placed_named_and_remembered(table, play):
    game, tray = table
    assert "don't know one. Near left corner" in tray.throw(WITH_A_ROCKET)
    assert "Rocket, magnet, hand. Pick up to four." in game("it's a rocket")
    later = play(game="fish")
    tray = Tray(later)
    tray.throw(["rocket", "key"], seed=3)
    assert later("read the cubes") == "Two cubes. Rocket, key."


@pytest.mark.parametrize(
    ("lines", "name"),
    [
        (["skip it"], "Unknown"),
        (["/next", "/ok"], "Alien"),
        (["spell romeo oscar charlie"], "Roc"),
        (["ship", "yes"], "Ship"),
    ],
)
def test_an_unknown_face_is_never_a_dead_end(table, lines, name):
    game, tray = table
    tray.throw(WITH_A_ROCKET)
    assert game(*lines).endswith(f"{name}, magnet, hand. Pick up to four.")


def test_an_unknown_face_can_be_thrown_again(table):
    _, tray = table
    tray.throw(WITH_A_ROCKET)
    assert tray.throw(NINE) == READ


def test_a_correction_overrules_what_was_taught(table):
    game, tray = table
    tray.throw(NINE)
    assert game("that's not a cane, it's a tent") == "Number seven is tent, not cane. I'll remember it."
    game("cancel")
    tray.throw(["cane"], seed=4)
    assert game("read the cubes") == "One cube. Tent."


def test_a_lost_camera_does_not_roll_over_cubes_already_thrown(table):
    game, _ = table
    assert game.send(Failed("camera", "No camera.")).endswith("Call out the cubes, or press OK and I'll roll.")
    assert game("/ok").endswith("Pick up to four.")


def test_a_camera_that_comes_back_in_a_spell_watches_again(table):
    game, tray = table
    lost = "I've lost the camera. Check its cable. Call out the cubes, or press OK and I'll roll."
    assert game.send(CameraChanged(works=False)) == lost
    assert game.send(CameraChanged(works=True)) == "The camera is back. Throw nine cubes."
    assert tray.throw(NINE).endswith("Pick up to four.")


def test_cubes_and_dice_have_their_own_sources(table):
    game, tray = table
    assert game("use virtual cubes").endswith("Pick up to four.")
    assert tray.request is None
    assert game("cancel", "you roll for us", "use real cubes", "Pearl casts a spell") == "Throw nine cubes."


def test_a_spell_outlasts_a_restart_with_its_cubes_and_picks(play, data_dir):
    teach(data_dir, NINE)
    game = play(game="fish", campaign="reef")
    tray = Tray(game)
    game("Pearl casts a spell")
    tray.throw(NINE)
    game("take the key")
    game.close()
    game = play(game="fish", campaign="reef")
    assert game.greeting.endswith("Key. Pick up to three more, or say done.")
    assert game("read the cubes") == READ.removesuffix(" Pick up to four.")


def test_a_camera_with_nothing_taught_says_how_to_teach_and_still_casts(play):
    game = play(game="fish")
    Tray(game)
    reply = game("Pearl casts a spell")
    assert "teach the cubes" in reply
    assert reply.endswith("Pick up to four.")


def test_pictures_in_place_of_the_camera(play, data_dir, tmp_path):
    teach(data_dir)
    folder = save(tmp_path / "throws", a=photo(NINE[:8]), b=photo(NINE), c=photo([*MORE[:2], "rocket"]))
    game = play(game="fish", camera=str(folder))
    assert game("Pearl casts a spell").endswith(f"Throw one more, or spread them out. {READ}")
    assert game("where's the key") == "Key, in the middle."
    assert game("cancel", "read the cubes").startswith(
        "Three cubes. Moon, clock, unknown. Number three is unknown, far right"
    )
    assert game("number three is a rocket") == "Number three is rocket, not unknown. I'll remember it."
    stuck = play(game="fish", camera=str(folder / "a.png"))
    assert stuck("Pearl casts a spell").endswith("Call out the cubes, or press OK and I'll roll.")
