"""Teaching by camera, guided aloud."""

import cv2
import pytest

from assistant.app.cubes.faces import shipped_faces
from assistant.app.cubes.workshop import Workshop
from assistant.app.wiring.cubes import keeper_of
from assistant.dialogue.spells import progress, tray
from assistant.errors import Trouble
from assistant.messages.cubes import Crop, FacesChanged, TaughtFace
from assistant.messages.sight import CameraChanged
from assistant.vision.cubes.reader import decode, encode
from tests.support.cubes import Tray, example, photo, save, teach
from tests.support.play import run


def taught(data_dir):
    return {face.name for face in Workshop(data_dir).faces() if isinstance(face, TaughtFace)}


@pytest.fixture
def lesson(play):
    game = play(game="fish")
    camera = Tray(game)
    assert game("teach the cubes").startswith("Teaching the classic set. Fifty-four faces left. Throw")
    return game, camera


def test_names_are_typed_or_chosen_and_teaching_resumes_after_a_restart(lesson, play, data_dir):
    game, camera = lesson
    assert camera.throw(["key", "home", "airplane"]) == "Three new faces. Far left corner: what is it?"
    assert game("it's a key") == "Key. Far edge: what is it?"
    game("home")
    assert game("/next") == "Abacus?"
    assert game("/next") == "Airplane?"
    assert game("/ok") == "Airplane. Fifty-one faces left. Throw the cubes, or turn them over."
    assert game("pause").startswith("Teaching paused. Fifty-one faces left.")
    assert camera.request is None
    assert taught(data_dir) == {"key", "home", "airplane"}

    game = play(game="fish")
    camera = Tray(game)
    assert "Fifty-one faces left" in game("teach the cubes")
    assert camera.throw(["home", "moon", "key"], seed=2) == "One new face. Far edge: what is it?"
    assert game("describe the home").startswith("A small house")


def test_a_lost_camera_pauses_the_teaching(lesson):
    game, camera = lesson
    assert "Teaching paused" in game.send(CameraChanged(works=False))
    assert camera.request is None


def test_a_name_used_twice_is_noticed(lesson):
    game, camera = lesson
    camera.throw(["home", "moon"])
    assert game("house", "home").startswith("I already have a different picture called house.")
    assert game("moon").startswith("Moon. Fifty-two faces left.")


def test_a_name_used_twice_can_replace_the_first(lesson):
    game, camera = lesson
    camera.throw(["key", "moon"])
    game("moon", "moon", "yes", "stop teaching")
    assert game("read the cubes").startswith("Two cubes. Unknown, moon.")


def test_undo_takes_back_a_name_and_leaves_the_game_alone(play, data_dir):
    game = play(game="fish")
    camera = Tray(game)
    game("Flounder takes two wounds", "teach the cubes")
    camera.throw(["key", "moon"])
    assert game("moon", "undo") == "Not moon. Far left corner: what is it?"
    assert (taught(data_dir), game.health["Flounder"]) == (set(), 5)
    assert game("Sharky bites Flounder").startswith("Teaching paused.")


def test_poor_examples_are_refused(lesson, data_dir):
    game, camera = lesson
    reply = camera.throw(["key", "home", "tree"], spots=[(-6, 0), (0, 0), (9.5, 0)])
    assert reply.startswith("Two new faces. I'll skip one that is partly out of view, right side.")
    blurred = encode(cv2.GaussianBlur(decode(example("key")), (0, 0), 5))
    with pytest.raises(Trouble, match=r"That picture is (blurred|blank)"):
        keeper_of(game.rig).workshop.teach("classic", "key", blurred)
    assert not taught(data_dir)


def test_forgetting_asks_first_and_a_face_can_be_taught_again(play, data_dir):
    teach(data_dir, ["key", "moon"])
    game = play(game="fish")
    camera = Tray(game)
    assert game("forget the moon cube") == "Forget the picture of the moon?"
    assert game("yes") == "I've forgotten the picture of moon."
    assert game("reteach the key") == "Put the key face up, alone in the tray."
    assert camera.throw(["anchor"]) == "I've learned the key again."
    camera.throw(["moon", "key", "anchor"])
    assert game("read the cubes").startswith("Three cubes. Unknown, unknown, key.")


def test_the_last_faces_come_with_the_cube_to_turn(play):
    game = play(game="fish")
    faces = [face if face.name == "key" else TaughtFace(**vars(face)) for face in shipped_faces()]
    game.send(FacesChanged(tuple(faces)))
    showing = [Crop(b"", 0.5, 0.5, name="moon"), Crop(b"", 0.9, 0.9, 1, name="tent")]
    assert (
        progress.hint(game.loop.table, "classic", showing)
        == "For the key, turn the cube that shows tent, near right corner"
    )


def test_every_cube_of_a_packed_grid_has_its_own_place():
    cubes = [Crop(b"", 0.4 + 0.1 * column, 0.4 + 0.1 * row, row) for row in range(3) for column in range(3)]
    assert len({tray.where(cubes, cube) for cube in cubes}) == 9
    assert tray.where(cubes, cubes[6]) == "in the middle, nearest row, leftmost"


def test_what_the_page_teaches_reaches_the_game(play):
    game = play(game="fish")
    Tray(game).throw(["rocket"])
    workshop = keeper_of(game.rig).workshop
    (crop,) = workshop.crops()
    workshop.teach("space", "Rocket", crop.picture)
    game.wait()
    assert game("read the cubes") == "One cube. Rocket."
    assert workshop.example("space", "rocket") == crop.picture


def test_a_running_box_notices_a_set_taught_from_the_command_line(play, data_dir):
    game = play(game="fish")
    Tray(game)
    teach(data_dir, ["key"])
    assert game("where are we", "Pearl casts a spell") == "Throw nine cubes."


def test_teaching_by_camera_from_the_command_line(tmp_path, data_dir):
    folder = save(tmp_path / "throws", a=photo(["rocket", "crown"]), b=photo(["crown", "ghost"], seed=1))
    finished = run(
        "cubes", "teach", "--set", "mine", "--keyboard", "--camera", folder, lines=["rocket", "crown", "ghost"]
    )
    assert (finished.returncode, taught(data_dir)) == (0, {"rocket", "crown", "ghost"})
    assert "Three faces learned" in finished.stdout
