"""Plain storytelling, and cubes by their places."""

import pytest

from assistant.app.cubes.faces import shipped_faces
from assistant.dialogue.spells.naming import Story
from assistant.dialogue.spells.places import lying_at
from assistant.games import GAMES
from tests.support.cubes import NINE, Tray, teach

CUBE_OF = {face.name: (face.set, face.cube) for face in shipped_faces()}


def cubes(game):
    return [CUBE_OF[name] for name in game.loop.table.note(Story).cubes]


@pytest.mark.parametrize("key", GAMES)
def test_a_story_takes_any_number_of_cubes_from_any_set(play, key):
    game = play(game=key)
    game("roll the voyages cubes")
    assert sorted(cubes(game)) == [("voyages", number) for number in range(1, 10)]
    assert game("one more voyages cube") == "I have zero voyages cubes left, so I can't roll one."
    game("roll three story cubes", "roll one more cube")
    before = cubes(game)
    assert len(set(before)) == 4
    game("reroll the second one and number four")
    assert cubes(game) == before
    first, second, *rest = game.loop.table.note(Story).cubes
    assert [game("next").lower(), game("next").lower()] == [f"{first}.", f"{second}."]
    assert game("which ones are left?") == f"Two left: {', '.join(rest)}."


def test_a_real_cube_is_thrown_again_and_the_story_keeps_its_place(play, data_dir):
    teach(data_dir, ["key", "tree", "moon", "book"])
    game = play(game="fish")
    tray = Tray(game)
    tray.throw(["key", "tree", "moon"])
    assert game("read the cubes", "next", "reroll the tree") == "Throw the tree again: far edge."
    assert tray.throw(["key", None, "moon"]) == ""
    assert tray.throw(["key", "book", "moon"]) == "Three cubes. Key, book, moon. New: book."
    assert game("which are left") == "Two left: book, moon."


def test_cubes_are_asked_for_and_picked_by_place(play):
    game = play(game="fish")
    game("Pearl casts a spell", f"the cubes are {', '.join(NINE)}")
    assert game("the far row") == "Smiley face, home, tree."
    assert game("what's the one in the middle?") == "Key."
    assert game("/next", "/swap") == "A tiny person hanging under an open parachute."
    assert game("take the near row").startswith("Cane, magnet, hand. Pick up to one more")
    assert game("not the near left one, the one in the middle").startswith("Key, magnet, hand.")


def test_a_place_is_of_the_tray_or_of_a_huddle():
    assert lying_at("in the middle", [(0.1, 0.1), (0.5, 0.5), (0.55, 0.6)]) == [1, 2]
    huddle = [(0.4 + 0.1 * column, 0.4 + 0.1 * row) for row in range(3) for column in range(3)]
    assert [lying_at(place, huddle) for place in ("in the middle", "far left corner", "near row")] == [
        [4],
        [0],
        [6, 7, 8],
    ]
