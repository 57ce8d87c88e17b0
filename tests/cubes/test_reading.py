"""Finding and naming cubes in rendered pictures."""

import cv2
import numpy as np
import pytest

from assistant.rules.cubes import Face
from assistant.vision.cubes.gallery import Example, Match, name_throw
from assistant.vision.cubes.likeness import Likeness
from models.cubes.tables import stamp
from tests.support.cubes import MORE, NINE, PALE, drawing, example, photo, portrait, teach

PACKED = [(x, y) for y in (2.02, 0, -2.02) for x in (-2.02, 0, 2.02)]


@pytest.fixture(scope="module")
def workshop(tmp_path_factory):
    return teach(tmp_path_factory.mktemp("taught"))


def names(workshop, picture, **options):
    return [cube.name for cube in workshop.read(picture, **options).cubes]


@pytest.mark.parametrize(
    "how",
    [
        {},
        {"table": PALE},
        {"spots": PACKED, "turn": 90},
        {"lean": 42},
        {"lean": 30, "table": PALE, "ink": np.array([0.1, 0.15, 0.7])},
        {"ink": np.array([0.6, 0.3, 0.1]), "body": np.array([0.4, 0.5, 0.55])},
        {"side": 170, "size": (1280, 960), "spots": [(1.5 * x, 1.5 * y) for x, y in PACKED]},
        {"side": 48, "size": (1280, 720)},
    ],
    ids=["tray", "pale table", "packed", "side faces", "red ink", "dim blue ink", "large", "far"],
)
def test_nine_cubes_are_read_in_order(workshop, how):
    for faces in (NINE, MORE):
        reading = workshop.read(photo(faces, **how))
        assert ([cube.name for cube in reading.cubes], reading.sure) == (faces, True)


def test_untaught_faces_are_unknown_even_beside_a_near_twin(tmp_path):
    reading = teach(tmp_path, NINE).read(photo(MORE))
    assert ([cube.name for cube in reading.cubes], reading.sure) == ([None] * 9, False)


def test_a_cropped_face_is_read_at_any_rotation(workshop):
    for angle in range(0, 360, 50):
        turned = cv2.warpAffine(portrait("magnet"), cv2.getRotationMatrix2D((75, 75), angle, 1), (150, 150))
        assert names(workshop, turned[23:-23, 23:-23]) == ["magnet"]


def test_dice_and_drawings_on_paper_are_not_cubes(workshop):
    picture = photo(["key", 5, 1, 6], table=PALE).astype(np.float32)
    for name, x in (("moon", 130), ("home", 300), ("clock", 470)):
        stamp(picture, drawing(name), np.array([[0.5, 0, x], [0, 0.5, 350]]), np.full(3, 30))
    reading = workshop.read(picture.astype(np.uint8))
    assert ([cube.name for cube in reading.cubes], reading.dice) == (["key"], 3)


@pytest.mark.parametrize("shape", [(1, 1), (3, 900), (480, 640), (200, 200)])
def test_pictures_of_nothing(workshop, shape):
    noise = np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)
    for picture in (noise, noise * 0, noise * 0 + 255):
        reading = workshop.read(picture)
        assert (reading.cubes, reading.sure) == ((), False)


def test_mixed_sets_may_show_a_face_twice_and_name_it_their_own_way(tmp_path):
    workshop = teach(tmp_path, ["key", "moon"])
    workshop.teach("mine", "latch", example("key"))
    assert names(workshop, photo(["key", "key", "moon"])) == ["key", "key", "moon"]
    assert names(workshop, photo(["key", "moon"]), sets=["mine"]) == ["latch", "moon"]


def match(name, cube, agreement):
    return Match(Example(Face(name, cube=cube), b"", None), Likeness(agreement))


def test_a_cube_that_already_shows_another_face_settles_a_doubt():
    doubt = [match("sad face", 5, 0.85), match("smiley face", 4, 0.84)]
    assert name_throw([doubt]) == [None]
    assert name_throw([doubt, [match("key", 5, 0.98)]])[0].name == "smiley face"
    two_sets = [doubt, [match("key", 5, 0.98)], [match("tent", 5, 0.98)]]
    assert name_throw(two_sets)[0] is None
