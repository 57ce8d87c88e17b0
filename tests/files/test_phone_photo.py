from pathlib import Path

import pytest

from assistant.errors import Trouble
from assistant.vision.pictures import load_picture, pictures_in

PHOTO = Path(__file__).with_name("upright-phone.heic")
"""Stored 96 wide and 64 high, red on the left and blue on the right, and marked as needing a quarter turn."""


def test_a_heic_photo_is_read_upright_and_in_its_colours():
    assert pictures_in(PHOTO.parent) == [PHOTO]
    picture = load_picture(PHOTO)
    assert picture.shape == (96, 64, 3)
    assert [*picture[10, 32], *picture[85, 32]] == pytest.approx([0, 0, 255, 255, 0, 0], abs=8)


def test_one_that_is_cut_short_is_refused(tmp_path):
    (tmp_path / "a.heic").write_bytes(PHOTO.read_bytes()[:-30])
    with pytest.raises(Trouble, match="damaged"):
        load_picture(tmp_path / "a.heic")
