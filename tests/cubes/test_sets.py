"""Taught sets on disk and on the command line."""

import io
import json
import os
import shutil
import zipfile
from pathlib import Path

import cv2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.app.cubes.faces import faces_of, shipped_faces
from assistant.app.cubes.workshop import Workshop
from assistant.cli import main
from assistant.errors import Trouble
from assistant.messages.cubes import MAX_SET_BYTES
from assistant.vision.cubes.store import Lesson, TaughtSet, pack, unpack
from tests.support.cubes import NINE, example, photo, portrait, save, teach
from tests.support.play import run

FORMAT_1 = Path(__file__).parent / "format-1.cubes"
"""Three Phosphor icons (MIT licence), as the first release wrote them. Never write it again."""


@pytest.fixture
def command(capsys):
    def run(*arguments):
        status = main([*map(str, arguments), "--json"])
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def test_a_set_of_format_1_still_reads_cubes(data_dir):
    (data_dir / "cubes").mkdir(parents=True)
    shutil.copy(FORMAT_1, data_dir / "cubes" / "classic.cubes")
    workshop = Workshop(data_dir)
    assert [cube.name for cube in workshop.read(photo(["key", "moon", "anchor"])).cubes] == ["latch", "moon", "anchor"]
    assert "key" in next(face for face in workshop.faces() if face.name == "latch").aliases


def test_teach_read_export_and_import(command, tmp_path):
    folder = save(tmp_path / "faces", **{"Magnet": portrait("magnet"), "magnet-2": portrait("magnet")[20:-20, 20:-20]})
    cv2.imwrite(str(folder / "smiley_face (1).JPG"), portrait("smiley face"))
    (folder / "._magnet.png").write_bytes(b"a resource fork")
    assert command("cubes", "teach", folder, "--set", "Mine") == (
        0,
        [{"set": "Mine", "faces": ["magnet", "smiley face"]}],
    )
    assert command("cubes", "export", tmp_path / "mine.cubes", "--set", "mine")[0] == 0

    other = ("--data-dir", tmp_path / "other box")
    throw = save(tmp_path, throw=photo(["smiley face", "key", "magnet"])) / "throw.png"
    assert command("cubes", "import", tmp_path / "mine.cubes", *other)[0] == 0
    assert command("cubes", "rename", "magnet", "horseshoe", "--set", "mine", *other)[0] == 0
    status, (missing, read) = command("read", "cubes", "gone.png", throw, "--annotate", tmp_path / "seen", *other)
    assert (status, set(missing)) == (1, {"file", "error"})
    assert read == {"file": str(throw), "faces": ["smiley face", None, "horseshoe"], "sure": False}
    assert len(list((tmp_path / "seen").iterdir())) == 1
    assert command("cubes", "import", tmp_path / "mine.cubes", *other)[0] != 0
    assert command("cubes", "forget", "horseshoe", "--set", "mine", *other)[0] == 0
    assert command("cubes", "list", *other)[1][-1] == {"set": "mine", "faces": ["smiley face"], "untaught": []}


def test_bad_pictures_in_a_folder_are_named_and_the_rest_are_learned(command, tmp_path):
    folder = save(
        tmp_path / "faces", key=portrait("key"), IMG_2041=portrait("moon"), all=photo(NINE), blank=photo([])[:, :480]
    )
    (folder / "tree.HEIC").write_bytes(b"\0\0\0\x18ftypheic")
    (folder / "torn.png").write_bytes(b"\x89PNG")
    status, (*errors, summary) = command("cubes", "teach", folder)
    assert (status, summary["faces"]) == (1, ["key"])
    assert [Path(error["file"]).stem for error in errors] == ["all", "blank", "IMG_2041", "torn", "tree"]
    assert "save it as JPEG" in errors[-1]["error"]


def test_photos_of_the_same_name_are_annotated_apart(command, tmp_path):
    photos = [save(tmp_path / day, throw=photo(["key"])) / "throw.png" for day in ("monday", "tuesday")]
    assert command("read", "cubes", *photos, "--annotate", tmp_path / "seen")[0] == 0
    assert len(list((tmp_path / "seen").iterdir())) == 2


def rezipped(change):
    with zipfile.ZipFile(FORMAT_1) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in (members | change(members)).items():
            archive.writestr(name, data)
    return buffer.getvalue()


def edited(old, new):
    return rezipped(lambda members: {"set.json": members["set.json"].replace(old, new)})


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "damaged"),
        (lambda: edited(b'"faces": [', b'"faces": [' + b'{"name":"a","pictures":[]},' * 598), "limit of 600 faces"),
        (lambda: FORMAT_1.read_bytes()[:-40], "damaged"),
        (lambda: bytes(MAX_SET_BYTES + 1), "limit of 20 MB"),
        (lambda: rezipped(lambda _: {"pictures/1-1.jpg": bytes(MAX_SET_BYTES + 1)}), "limit of 20 MB"),
        (lambda: rezipped(lambda _: {"pictures/1-1.jpg": cv2.imencode(".jpg", photo([]))[1].tobytes()}), "damaged"),
        (lambda: rezipped(lambda _: {"set.json": b"[" * 100_000}), "damaged"),
        (lambda: edited(b'"format": 1', b'"format": 2'), "newer"),
        (lambda: edited(b'"classic"', b'"../outside"'), "unlike '/outside'"),
        (lambda: edited(b'"moon"', b'"anchor"'), "anchor is used twice"),
        (lambda: edited(b"1-1.jpg", b"gone.jpg"), "a part of it is missing"),
        (lambda: edited(b'"faces"', b'"cubes"'), "its list of faces"),
        (lambda: pack(TaughtSet("classic", (Lesson("crook", was="cane"),))), "no pictures"),
    ],
)
def test_a_bad_file_changes_nothing(data_dir, make, cause):
    workshop = teach(data_dir, ["home"])
    before = {path: path.read_bytes() for path in data_dir.rglob("*.cubes")}
    with pytest.raises(Trouble, match=cause):
        workshop.import_set(make(), replace=True)
    assert {path: path.read_bytes() for path in data_dir.rglob("*.cubes")} == before


@pytest.mark.parametrize(
    ("name", "encoding"), [("café", "utf-8-sig"), ("café", "utf-16"), ("café", "cp1252"), ("cafe\u0301", "utf-8")]
)
def test_a_listing_reads_the_same_however_an_editor_saved_it(name, encoding):
    def resaved(members):
        return {"set.json": members["set.json"].decode().replace("moon", name).replace("\n", "\r\n").encode(encoding)}

    assert unpack(rezipped(resaved)) == unpack(edited(b"moon", "café".encode()))


@given(st.integers(0, 10**6), st.integers(1, 255))
def test_a_flipped_byte_is_refused_or_harmless(place, mask):
    data = bytearray(FORMAT_1.read_bytes())
    data[-(place % (len(data) if place % 2 else 700)) - 1] ^= mask
    try:
        taught = unpack(bytes(data))
    except Trouble:
        return
    assert taught == unpack(FORMAT_1.read_bytes())


def test_a_damaged_set_is_announced_kept_and_can_be_replaced(play, data_dir):
    workshop = teach(data_dir, ["key"])
    (data_dir / "cubes" / "classic.cubes").write_bytes(b"torn")
    assert "classic.cubes is damaged" in play(game="fish").greeting
    with pytest.raises(Trouble, match="damaged"):
        teach(data_dir, ["moon"])
    assert workshop.import_set(FORMAT_1.read_bytes(), replace=True) == "Imported classic: three faces."


def test_mending_a_name_takes_the_picture_from_the_wrong_one(data_dir):
    workshop = Workshop(data_dir)
    for seed in range(4):
        workshop.teach("classic", "moon", workshop.read(photo(["key"], seed=seed)).cubes[0].picture)
    workshop.teach("classic", "key", example("key"), replace=True)
    assert [lesson.name for lesson in workshop.store.get("classic").lessons] == ["key"]
    assert workshop.read(photo(["key"], seed=9)).cubes[0].name == "key"


def test_a_set_is_removed_in_one_step_even_if_damaged(command, data_dir):
    teach(data_dir, ["key"])
    (data_dir / "cubes" / "torn.cubes").write_bytes(b"torn")
    assert [command("cubes", "remove", name)[0] == 0 for name in ("Classic", "torn", "torn")] == [True, True, False]
    assert not list(data_dir.rglob("*.cubes"))


def test_a_copy_of_a_shipped_set_gets_its_descriptions_but_a_stranger_does_not():
    classic = [face for face in shipped_faces() if face.set == "classic"]
    copy = unpack(pack(TaughtSet("spare", tuple(Lesson(face.name, (b"x",)) for face in classic))))
    faces = {(face.set, face.name): face for face in faces_of([copy, TaughtSet("pets", (Lesson("fish", (b"x",)),))])}
    assert faces["spare", "key"].description == faces["classic", "key"].description != ""
    assert faces["pets", "fish"].description == ""


def test_an_accented_set_is_the_same_set_under_an_ascii_locale(tmp_path, data_dir):
    (tmp_path / "in.cubes").write_bytes(pack(TaughtSet("forêt", unpack(FORMAT_1.read_bytes()).lessons)))
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for action in (["import", tmp_path / "in.cubes"], ["export", tmp_path, "--set", "forêt"]):
        finished = run("cubes", *action, "--data-dir", data_dir, env=ascii_only)
        assert (finished.returncode, finished.stderr) == (0, "")
    assert [taught.name for taught in Workshop(data_dir).store.sets()] == ["forêt"]
    assert unpack((tmp_path / "forêt.cubes").read_bytes()).name == "forêt"
