import io

from PIL import Image

from assistant.app.wiring import sound
from tests.support import cubes, tray
from tests.support.page import Phone


def test_the_live_view_draws_and_says_the_dice_that_it_finds(serve, tmp_path):
    phone = Phone(serve(camera=str(tray.photo(tmp_path / "dice.png", [5, 5]))))

    def green_pixels():
        picture = Image.open(io.BytesIO(phone.ask("/api/camera/frame")[1]))
        return sum(count for count, (r, g, b) in picture.getcolors(10**6) if g > 180 and r < 60)

    assert phone.ask("/api/camera/findings?of=dice")[1] == {"words": "Light and focus are good. Two dice: 5, 5."}
    assert green_pixels() > 100


def test_without_a_camera_set_up_says_so(serve):
    phone = Phone(serve())
    assert "no camera" in phone.ask("/api/camera/findings")[1]["trouble"]
    assert "camera" in phone.ask("/api/cubes/crops")[1]["error"]


def test_the_microphones_level_is_sent_only_to_set_up(serve, monkeypatch):
    levels = iter([0.1, 0.5, 0.9])
    monkeypatch.setattr(sound, "microphone_level", lambda rig: next(levels, None))
    phone = Phone(serve())
    assert "level" not in phone.look()
    sent = phone.events("setup")
    assert [next(sent)["level"] for _ in range(4)] == [0.1, 0.5, 0.9, None]


def test_a_bad_set_or_lesson_is_refused_in_a_sentence(serve):
    phone = Phone(serve())
    before = phone.ask("/api/cubes")
    assert phone.ask("/api/cubes/set", b"not a set")[0] == 422
    assert phone.ask("/api/cubes/teach", {"set": "classic", "name": "key", "crop": "none"})[0] == 409
    assert phone.ask("/api/cubes/picture?set=..%2F..&name=key")[0] == 422
    assert phone.ask("/api/cubes") == before


def test_sets_are_mended_from_the_page(serve, tmp_path, data_dir):
    throw = cubes.photo(["key", "moon"], spots=[(0, 0), (9.5, 0)])
    phone = Phone(serve(camera=str(cubes.save(tmp_path, throw=throw) / "throw.png")))
    whole, cut = (crop["key"] for crop in phone.ask("/api/cubes/crops")[1]["crops"])
    assert "out of view" in phone.ask("/api/cubes/teach", {"set": "mine", "name": "moon", "crop": cut})[1]["error"]
    phone.ask("/api/cubes/teach", {"set": "mine", "name": "moon", "crop": whole})
    phone.ask("/api/cubes/rename", {"set": "mine", "name": "moon", "new_name": "key"})
    assert phone.ask(f"/api/cubes?crop={whole}")[1]["names"] == {whole: "key"}
    phone.ask("/api/cubes/set?as=spare", (data_dir / "cubes" / "mine.cubes").read_bytes())
    phone.ask("/api/cubes/remove", {"set": "mine"})
    (data_dir / "cubes" / "torn.cubes").write_bytes(b"torn")
    listing = phone.ask("/api/cubes")[1]
    assert [face["set"] for face in listing["faces"] if face["is_taught"]] == ["spare"]
    assert "cut short or scrambled" in listing["damaged"]["torn"]
