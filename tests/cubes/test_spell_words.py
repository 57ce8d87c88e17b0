"""Spells with cubes that are called out or rolled by the box."""

import pytest

from assistant.app.cubes.faces import shipped_faces

CALL = "The cubes are smiley face, home, tree, book, key, parachute, cane, magnet and hand"
PICK = "Pick magnet, hand, key and smiley face"
SWAPPED = "Home replaces hand. Pearl's spell: magnet, home, key, smiley face."


@pytest.fixture
def spell(play):
    game = play(game="fish")
    game("Pearl casts a spell", CALL)
    return game


def test_picking_by_name_alias_or_number(spell):
    assert spell("I'll take the house and number nine").startswith("Home, hand. Pick up to two more")
    assert spell("the third one").startswith("Home, hand, tree.")
    assert spell("put the hand back").startswith("Hand is back. Home, tree.")
    assert spell("I'll have the key instead of the tree").startswith("Home, key.")
    assert spell("pick the moon") == "There's no moon among the cubes."
    assert spell("pick book, cane and magnet").startswith("That makes five, and the limit is four.")
    assert spell("what have I picked?") == "Home, key."
    assert spell("which ones are left") == "Smiley face, tree, book, parachute, cane, magnet, hand."
    assert spell("what's number six") == "Parachute, six."
    assert spell("that's all") == "Home, key. Tell your spell."


@pytest.mark.parametrize(
    "lines",
    [
        ["Swap hand for home"],
        ["the GM switches the house and the hand"],
        ["put the home in instead of the hand"],
        ["take out the hand and bring in number two"],
        ["hand out, home in"],
        ["the hand gets replaced with the home"],
        ["taking away the hand and giving her the home"],
        ["swap", "hand", "yes"],
    ],
)
def test_swaps(spell, lines):
    assert spell(PICK, *lines) == SWAPPED


@pytest.mark.parametrize("line", ["pick one to three", "the first three", "numbers one, two and three"])
def test_picking_a_run_of_numbers(spell, line):
    assert spell(line).startswith("Smiley face, home, tree. Pick up to one more")


def test_a_spell_by_buttons_alone(spell):
    assert spell("/next", "/ok", "/next", "/ok", "/prev", "/prev") == "Smiley face, home. Done picking?"
    assert spell("/ok") == "Smiley face, home. Tell your spell."
    assert spell("/ok") == "No swap. Pearl's spell: smiley face, home."


def test_called_cubes_may_have_articles_or_be_strangers(spell):
    assert spell("I got a bee, an apple, the moon, a key, a tree, a book, a tent, a cane and an eye").startswith(
        "Bee, apple, moon. Key, tree, book. Tent, cane, eye."
    )
    assert spell("the cubes are a wombat, cup and saucer, bee, key, tree, book, moon, tent and eye").startswith(
        "Wombat, cup and saucer, bee. Key, tree, book. Moon, tent, eye."
    )
    assert spell("the cubes are wombat, emu").startswith("That's two cubes. I need nine")
    assert spell("pick the wombat").startswith("Wombat.")
    assert spell(CALL).startswith("Picking has begun.")


def test_cubes_called_a_few_at_a_time(play):
    game = play(game="fish")
    assert game("we'll call out our own cubes", "Pearl casts a spell") == "Throw nine cubes and call them out."
    assert game("key, key, moon, bee") == "Key, key, moon, bee. Five more cubes."
    assert game("tree, book, tent, eye, cane").startswith("Key, key, moon. Bee, tree, book.")
    assert game("pick key and key", "done", "no swap").endswith("Pearl's spell: key, key.")


def test_a_renamed_face_keeps_its_description_and_outlasts_the_evening(spell, play):
    assert spell("rename the cane to shillelagh") == "Cane is now shillelagh."
    assert spell("what's number seven") == "Shillelagh, seven."
    assert spell("rename the key to moon") == "The classic set already has a face called moon."
    assert play(game="fish")("describe the shillelagh") == "A walking stick with a curved handle."


@pytest.mark.parametrize("name", ["classic", "actions", "voyages"])
def test_the_box_rolls_nine_different_faces_of_the_casters_own_set(play, name):
    game = play(game="fish")
    game(f"Pearl uses the {name} cubes", "Pearl casts a spell")
    faces = {face.name: face for face in shipped_faces() if face.set == name}
    rolled = [faces[cube] for cube in game.loop.table.question.cubes]
    assert len(set(rolled)) == 9
    assert name != "classic" or len({face.cube for face in rolled}) == 9


def test_story_cubes_outside_a_spell(play):
    game = play(game="halberds")
    assert game("read the cubes").startswith("I have no camera")
    cubes = game("roll the story cubes")
    assert cubes.count(".") == 3
    assert game("read the cubes again") == cubes
    assert game("what's number one") == f"{cubes.partition(',')[0]}, one."


def test_the_choice_of_cubes_is_remembered_over_a_restart(play):
    game = play(campaign="kept")
    game("We'll call out our own cubes")
    game.close()
    game = play(campaign="kept")
    assert game("Pearl casts a spell") == "Throw nine cubes and call them out."
    game("cancel", "We'll call out our own rolls", "Use virtual cubes")
    game.close()
    assert play(campaign="kept")("Pearl casts a spell").endswith("Pick up to four.")


def test_a_press_says_only_what_changed_and_never_asks_for_a_voice(spell):
    assert [spell(button) for button in ("/ok", "/ok", "/next", "/ok", "/back", "/back", "/ok")] == [
        "Smiley face, one. OK picks it.",
        "Smiley face picked. One of four. To stop with fewer, go past the last cube.",
        "Home, two.",
        "Home picked. Two of four.",
        "Home is back. One of four.",
        "Smiley face is back. Nothing is picked.",
        "Home picked. One of four. To stop with fewer, go past the last cube.",
    ]
    assert spell(*["/next", "/ok"] * 3) == "Home, tree, book, key. Tell your spell."
    assert spell("/next").startswith("Home, tree, book, key. Press swap")
    assert spell("/back") == "Key is back. Three of four."


def test_the_buttons_offer_only_casters_with_magic(play):
    game = play(game="fish")
    assert game("Set Sharky's Magic to zero", "/next", "/next", "/ok") == "Who casts?"
    assert [game("/next") for _ in range(3)] == ["Flounder?", "Pearl?", "Flounder?"]
