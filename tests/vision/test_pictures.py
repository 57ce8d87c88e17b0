"""Photos as people save them, and files that are not photos."""

import io
import struct
import zlib

import cv2
import numpy as np
import pytest
from PIL import Image, ImageFile

from assistant.errors import Trouble
from assistant.vision.pictures import load_picture, pictures_in
from tests.support.play import records, run
from tests.support.tray import photo, tray

PICTURE = tray([1, 4, 6])
IMAGE = Image.fromarray(PICTURE[:, :, ::-1])
GREY = cv2.cvtColor(PICTURE, cv2.COLOR_BGR2GRAY)


def close_to(picture, wanted):
    return picture.shape[:2] == wanted.shape[:2] and np.abs(picture - np.atleast_3d(wanted).astype(int)).mean() < 4


def encoded(image, kind):
    image.save(file := io.BytesIO(), kind)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        ("a.JPG", "RGB"),
        ("a.jpg", "CMYK"),
        ("kości ダイス.png", "RGBA"),
        ("a.webp", "RGB"),
        ("a.bmp", "RGB"),
        ("a.tif", "RGB"),
    ],
)
def test_colour_formats(tmp_path, name, mode):
    IMAGE.convert(mode).save(tmp_path / name)
    assert close_to(load_picture(tmp_path / name), PICTURE)


@pytest.mark.parametrize(
    ("name", "pixels", "wanted"),
    [
        ("grey.jpg", GREY, GREY),
        ("deep.png", GREY.astype(np.uint16) * 257, GREY),
        ("twelve-bit.tif", GREY.astype(np.uint16) * 16, GREY),
        ("float.tif", GREY / np.float32(255), GREY),
        ("deep-colour.png", PICTURE.astype(np.uint16) * 257, PICTURE),
    ],
)
def test_grey_and_deep_formats(tmp_path, name, pixels, wanted):
    (tmp_path / name).write_bytes(cv2.imencode(name[-4:], pixels)[1].tobytes())
    assert close_to(load_picture(tmp_path / name), wanted)


def test_what_hides_behind_clear_pixels_is_not_read(tmp_path):
    hidden = IMAGE.convert("RGBA")
    hidden.putalpha(0)
    hidden.save(tmp_path / "a.png")
    assert np.ptp(load_picture(tmp_path / "a.png")) == 0


@pytest.mark.parametrize(("orientation", "angle"), [(3, 180), (6, 90), (8, 270)])
def test_exif_turns_a_photo_upright(tmp_path, orientation, angle):
    notes = Image.Exif()
    notes[0x0112] = orientation
    IMAGE.rotate(angle, expand=True).save(tmp_path / "a.jpg", exif=notes)
    assert close_to(load_picture(tmp_path / "a.jpg"), PICTURE)


def test_a_48_megapixel_photo(tmp_path):
    IMAGE.resize((8000, 6000), Image.Resampling.NEAREST).save(tmp_path / "a.jpg")
    assert close_to(load_picture(tmp_path / "a.jpg"), cv2.resize(PICTURE, (1280, 960)))


@pytest.mark.parametrize("side", [9_000, 60_000])
def test_an_absurd_size_is_refused_before_decoding(tmp_path, monkeypatch, side):
    small = encoded(IMAGE, "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + small[24:29]
    (tmp_path / "a.png").write_bytes(small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:])
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("decoded"))
    with pytest.raises(Trouble, match=r"pixels.*smaller copy"):
        load_picture(tmp_path / "a.png")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"a six and a four", "not a picture"),
        (b"\0\0\0\x18ftypheic" + bytes(40), "damaged"),
        (encoded(IMAGE, "JPEG")[:4000], "cut short"),
        (encoded(IMAGE, "JPEG")[:20], "damaged"),
        (encoded(IMAGE, "PNG")[:40_000], "cut short"),
        (encoded(IMAGE.resize((1, 1)), "PNG"), "too small"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_refusal_names_the_cause(tmp_path, content, cause):
    (tmp_path / "a.jpg").write_bytes(content)
    with pytest.raises(Trouble, match=cause):
        load_picture(tmp_path / "a.jpg")


def test_a_folder_is_in_counting_order_without_hidden_files(tmp_path):
    for name in ("throw10.jpg", "Throw2.PNG", "._throw1.jpg", "notes.txt", "throw1.jpg"):
        (tmp_path / name).touch()
    assert [path.name for path in pictures_in(tmp_path)] == ["throw1.jpg", "Throw2.PNG", "throw10.jpg"]


def test_the_command_reads_on_past_a_bad_file_and_annotates(tmp_path):
    photos = [photo(tmp_path / "a/x.png", [5, 2]), tmp_path / "gone.jpg", photo(tmp_path / "b/x.png")]
    finished = run("read", "dice", *photos, "--json", "--annotate", tmp_path / "out")
    read, missing, empty = records(finished)
    assert (read["file"], read["values"], read["sure"], len(read["dice"])) == (str(photos[0]), [2, 5], True, 2)
    assert "no file" in missing["error"]
    assert (empty["values"], empty["sure"], finished.returncode) == ([], False, 1)
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["x-read-2.jpg", "x-read.jpg"]
    assert (cv2.absdiff(load_picture(tmp_path / "out/x-read.jpg"), tray([5, 2])) > 80).sum() > 200
