"""Unaided teaching. One test runs SigLIP; the rest stand a matcher in for it, and say what it should think."""

import json
import threading
from functools import cache

import numpy as np
import psutil
import pytest

from assistant.app.cubes.filing import label_faces
from assistant.app.cubes.learning import Learner
from assistant.app.cubes.workshop import Workshop
from assistant.cli import main
from assistant.downloads import fetching
from assistant.downloads.siglip import SIGLIP
from assistant.errors import Trouble
from assistant.rules.cubes import Face, unhedged
from assistant.vision.cubes.gallery import Gallery
from assistant.vision.cubes.labels import labels
from assistant.vision.cubes.namer import Namer
from assistant.vision.cubes.reader import drawing_of, example_of
from assistant.vision.cubes.store import Lesson
from assistant.vision.cubes.verdicts import judge
from models.cubes.labels import wordings
from tests.support.cubes import Tray, example, photo, save
from tests.support.speaking import MODELS

FIRST = ["clock", "magnet", "tree", "airplane", "key", "hand", "flower", "moon", "lightning"]
"""One face of each classic cube."""
SECOND = ["clock", "padlock", "eye", *FIRST[3:]]


@cache
def icons():
    return Gallery([example_of(Face(name), example(name)) for name in {*FIRST, *SECOND}])


def fits_for(**thoughts):
    return [thoughts.get(label.name, 0.0) for label in label_faces()]


class Model:
    """It knows each icon, unless it `thinks` otherwise of it, and waits while it is not `free`."""

    def __init__(self, data_dir):
        self.thinks, self.free, self._data_dir = {}, threading.Event(), data_dir
        self.free.set()

    def install(self):
        SIGLIP.folder(self._data_dir).mkdir(parents=True)

    def fits(self, picture):
        assert self.free.wait(30)
        name = icons().matches(drawing_of(picture))[0].example.face.name
        if isinstance(thoughts := self.thinks.get(name, {name: 14}), Exception):
            raise thoughts
        return fits_for(**thoughts)


@pytest.fixture
def model(data_dir, monkeypatch):
    model = Model(data_dir)
    monkeypatch.setattr(Namer, "fits", lambda _, picture: model.fits(picture))
    monkeypatch.setattr(type(SIGLIP), "is_present", lambda self, folder: self.folder(folder).exists())
    return model


def until_it_speaks(game):
    while not (reply := game.wait()):
        pass
    return reply


def kept(data_dir):
    return {taught.name: {lesson.name for lesson in taught.lessons} for taught in Workshop(data_dir).sets()}


def test_a_spell_with_new_cubes_by_buttons_with_a_guess_put_right(model, play, data_dir):
    model.install()
    model.thinks = {"tree": {"rainbow": 14, "tree": 13}, "eye": {"rainbow": 30}}
    game = play(game="fish")
    tray = Tray(game)
    assert "I'll learn them as we play" in game("Pearl casts a spell")
    model.free.clear()
    assert tray.throw(FIRST).startswith("Nine new faces. Leave them")
    assert "Pearl" in game("how is Pearl?")
    model.free.set()
    assert until_it_speaks(game).startswith("I'm not sure of one. Clock, magnet, maybe rainbow. Airplane, key, hand.")
    assert game("/next", "/next", "/next", "/swap").startswith("I'm only guessing that it's the rainbow.")
    assert game("pick rainbow", "done", "no swap").endswith("maybe rainbow.")

    game("learn my cubes")
    assert tray.throw(SECOND, seed=1).startswith("Two new faces. Forty-three faces left.")
    assert until_it_speaks(game).startswith("What I called maybe rainbow is really the tree.")
    assert kept(data_dir) == {"classic": {*FIRST, "padlock", "rainbow"}}


def test_a_persons_word_wins_and_stays(model, play, data_dir):
    model.install()
    game = play(game="fish")
    tray = Tray(game)
    tray.throw(FIRST)
    game("read the cubes")
    until_it_speaks(game)
    game("number one is moon", "learn my cubes")
    tray.throw(SECOND, seed=1)
    until_it_speaks(game)
    names = [cube.name for cube in Workshop(data_dir).read(photo(FIRST, seed=2)).cubes]
    assert (names[0], names[7]) == ("moon", "maybe moon")


def test_faces_left_unnamed_by_a_failure_are_named_at_the_next_start(model, play, data_dir):
    model.install()
    model.thinks = {"key": Trouble("My picture model stopped.")}
    game = play(game="fish")
    tray = Tray(game)
    game("learn my cubes")
    tray.throw(FIRST)
    assert until_it_speaks(game).startswith("My picture model stopped. Learning paused.")
    game.close()
    model.thinks = {}
    game = play(game="fish")
    Tray(game)
    game.wait()
    assert kept(data_dir) == {"classic": set(FIRST)}


@pytest.mark.parametrize("answer", ["yes", "/back"])
def test_the_model_is_fetched_only_with_leave_and_the_spell_goes_on(model, play, data_dir, monkeypatch, answer):
    def fetch(download, folder, tell):
        tell(download.size // 2)
        model.install()

    monkeypatch.setattr(fetching, "fetch", fetch)
    game = play(game="fish", offline=False)
    Tray(game)
    assert "three hundred and seventy-two megabytes" in game("Pearl casts a spell")
    assert "Pick up to four" in game(answer)
    if answer == "yes":
        assert game.wait() == "Half of the picture model is here."
        assert game.wait().startswith("The picture model is ready.")
    assert SIGLIP.folder(data_dir).exists() == (answer == "yes")


def test_a_folder_of_throws_goes_into_the_set_that_is_named(model, tmp_path, data_dir, capsys):
    folder = save(tmp_path / "throws", key=photo(FIRST), empty=photo([]))
    teach = ["cubes", "teach", str(folder), "--set", "Mine", "--unaided", "--json"]
    assert main(teach) != 0
    model.install()
    model.thinks = {"tree": {"rainbow": 14, "tree": 13}}
    capsys.readouterr()
    assert main(teach) == 1
    assert main(["read", "cubes", str(folder / "key.png"), "--json"]) == 0
    skipped, learned, read = map(json.loads, capsys.readouterr().out.splitlines())
    assert "empty.png shows no cube" in skipped["error"]
    assert (learned["guesses"], learned["sets"]) == (["maybe rainbow"], {"mine": 9})
    assert (read["faces"][1:4], read["guesses"][2], read["sure"]) == (
        ["magnet", None, "airplane"],
        "maybe rainbow",
        False,
    )


def verdicts(*thoughts):
    count = len(thoughts)
    fits = np.array([fits_for(**each) for each in thoughts])
    return judge(label_faces(), fits, {}, np.full((count, count), -1.0), np.ones((count, count), bool))


def test_a_doubt_is_settled_by_the_cubes_that_show_other_faces():
    others = [{name: 14} for name in FIRST if name != "airplane"]
    face = verdicts({"smiley face": 14, "sad face": 13}, *others)[0]
    assert (face.face.name, face.chance > 0.85) == ("smiley face", True)


def test_cubes_of_no_list_are_only_guessed_at():
    found = verdicts(*({name: 14} for name in ("rocket", "ghost", "cat", "dog", "sword", "robot", "key")), {})
    assert [each.face and each.face.name for each in found[-3:]] == ["robot", "key", None]
    assert not any(each.is_sure for each in found)


def test_the_real_model_names_icons_and_then_goes(tmp_path, data_dir):
    if not SIGLIP.folder(MODELS).exists():
        pytest.skip("scripts/test fetches SigLIP")
    (data_dir / "models").mkdir(parents=True)
    SIGLIP.folder(data_dir).symlink_to(SIGLIP.folder(MODELS))
    assert main(["cubes", "teach", str(save(tmp_path / "throws", a=photo(["key", "scissors"]))), "--unaided"]) == 0
    names = set().union(*kept(data_dir).values())
    assert set(map(unhedged, names)) == {"key", "scissors"}
    assert "scissors" not in names
    assert not [child for child in psutil.Process().children() if "namer_worker" in " ".join(child.cmdline())]


def test_a_face_left_in_two_sets_by_a_power_cut_is_kept_once(model, data_dir):
    model.install()
    workshop = Workshop(data_dir)
    with workshop.rearranging() as shelves:
        for set_name, name in (("classic", "maybe key"), ("extra", "picture one")):
            shelves[set_name][name] = Lesson(name, (example("key"),), unaided=True)
    Learner(workshop, data_dir).name_some(9)
    assert kept(data_dir) == {"classic": {"maybe key"}}


def test_the_shipped_vectors_are_of_the_shipped_lists():
    assert labels().names == list(wordings())


def test_she_is_told_which_cube_to_turn_and_when_it_is_over(model, play, data_dir):
    """All but the eye are taught, most of them from pictures of other things."""
    model.install()
    others = [face.name for face in label_faces() if face.set == "classic" and face.name not in (*FIRST, "eye")]
    Workshop(data_dir).teach_all(
        "classic", {name: [example(name if name in FIRST else "anchor")] for name in (*FIRST, *others)}
    )
    game = play(game="fish")
    tray = Tray(game)
    game("learn my cubes")
    assert tray.throw(FIRST) == "Nothing new. One face left. Turn over just one cube: far right corner."
    assert tray.throw([*FIRST[:2], None, *FIRST[3:]]) == ""
    assert tray.throw([*FIRST[:2], "eye", *FIRST[3:]]).startswith("One new face. That may be all.")
    assert until_it_speaks(game).endswith("That's every face of these cubes. Classic: fifty-four learned.")
    assert tray.request is None


def test_a_second_box_is_not_taken_for_the_rest_of_the_first():
    def face_of_each_cube(set_name, side):
        cubes = [[face for face in label_faces() if (face.set, face.cube) == (set_name, cube)] for cube in range(1, 10)]
        return [cube[side].name for cube in cubes]

    throws = [*(face_of_each_cube("classic", side) for side in range(5)), face_of_each_cube("voyages", 0)]
    thoughts = [{name: 15} for throw in throws for name in throw]
    thoughts[-1] |= {face_of_each_cube("classic", 5)[0]: 14}
    fits, together = np.array([fits_for(**each) for each in thoughts]), np.kron(np.eye(6), np.ones((9, 9))) > 0
    found = judge(label_faces(), fits, {}, np.full(together.shape, -1.0), together)[-9:]
    assert [each.face.name for each in found if each.is_sure] == throws[-1]
