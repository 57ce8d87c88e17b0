"""A Pi camera, played by a program that writes what rpicam-vid does."""

import sys

import pytest

from assistant.errors import Trouble
from assistant.vision.sources import pi
from tests.support.tray import photo

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a script that runs as a program")

STREAM = """
out.write(b"noise \\xff\\xd8\\xff a broken frame \\xff\\xd9")
while True:
    jpeg = (here / "scene.jpg").read_bytes()
    for start in range(0, len(jpeg), 9000):
        out.write(jpeg[start : start + 9000])
        out.flush()
    time.sleep(0.02)
"""


@pytest.fixture
def rpicam(tmp_path, monkeypatch):
    def install(body):
        program = tmp_path / "rpicam-vid"
        program.write_text(
            f"#!{sys.executable}\nimport pathlib, sys, time\n"
            "here, out = pathlib.Path(__file__).parent, sys.stdout.buffer\n"
            f"(here / 'arguments').write_text(' '.join(sys.argv))\n{body}"
        )
        program.chmod(0o755)

    monkeypatch.setenv("PATH", str(tmp_path))
    return install


def test_a_pi_camera_is_read_through_rpicam_vid(play, rpicam, tmp_path, data_dir):
    data_dir.mkdir()
    (data_dir / "settings.toml").write_text("[camera]\nlens_distance = 250\n")
    photo(tmp_path / "scene.jpg")
    rpicam(STREAM)
    game = play(camera="pi")
    game("roll three dice")
    photo(tmp_path / "next.jpg", [1, 4, 6]).replace(tmp_path / "scene.jpg")
    assert game.wait() == "Eleven."
    for option in (
        "--timeout 0",
        "--nopreview",
        "--codec mjpeg",
        "--output -",
        "--mode 1640:1232",
        "--lens-position 4.00",
    ):
        assert option in (tmp_path / "arguments").read_text()
    assert "picamera2" not in sys.modules


@pytest.mark.parametrize("body", ["sys.exit('no cameras available')", "time.sleep(60)"])
def test_a_program_that_gives_no_frame_is_no_camera(rpicam, monkeypatch, body):
    monkeypatch.setattr(pi, "_PATIENCE_SECONDS", 0.3)
    rpicam(body)
    with pytest.raises(Trouble, match="ribbon cable"):
        pi.PiFeed(0)


def test_a_missing_program_is_named(rpicam):
    with pytest.raises(Trouble, match="install rpicam-apps"):
        pi.PiFeed(0)
