import os
import sys
import threading
import time

import cv2
import gpiozero
import pytest
from gpiozero.pins.mock import MockFactory

from assistant.app import power
from assistant.app.checks import doctor
from assistant.app.claim import claim_devices
from assistant.settings.buttons import Buttons
from assistant.storage.shelf import Shelf
from tests.support.enclosure import overhead
from tests.support.play import records, run
from tests.support.running_box import wait_for
from tests.support.sound_card import sound_card
from tests.support.tray import tray


def findings(*arguments, **options):
    finished = run("doctor", "--json", *arguments, **options)
    found = {record["part"]: (record["ok"], record["finding"]) for record in records(finished)}
    assert finished.returncode == (not all(ok for ok, _ in found.values())), finished.stderr
    return found


def one(data_dir, check, ask=print, camera=None):
    examiner = doctor.Doctor(data_dir, ask, attended=True, camera=camera)
    [finding] = doctor._each(part=getattr(examiner, check))
    return finding


def test_every_part_is_checked_on_a_real_sound_server(tmp_path):
    cv2.imwrite(str(tmp_path / "tray.png"), overhead())
    with sound_card() as card:
        found = findings("--camera", tmp_path / "tray.png", env=card.env | {"GPIOZERO_PIN_FACTORY": "mock"})
    assert {"disk", "voice", "recognizer", "speaker", "camera", "buttons"} <= {part for part in found if found[part][0]}
    assert found["recognizer"][1].startswith("pocketsphinx")
    assert found["microphone"] == (False, "The microphone is silent, so check that it isn't switched off or muted.")


def test_it_reports_mistakes_and_damage_changes_nothing_and_leaves_a_running_box_its_devices(play, data_dir):
    play(campaign="reef").close()
    path = Shelf(data_dir).path_of("reef")
    path.write_bytes(damaged := path.read_bytes().replace(b"Sharky", b"Snarky"))
    (data_dir / "settings.toml").write_text('[listening]\nrecognizer = "vosk"\nmicrofone = "x"')
    with claim_devices(data_dir):
        found = findings()
    assert "line 3" in found["settings"][1] and "is damaged" in found["campaigns"][1]
    assert "no Vosk model" in found["recognizer"][1]
    assert "self test" in found["devices"][1] and "speaker" not in found
    assert path.read_bytes() == damaged


@pytest.mark.parametrize(
    ("spoil", "remedy"),
    [
        (lambda picture: picture, "tray's walls"),
        (lambda picture: picture // 12, "too dark"),
        (lambda picture: cv2.GaussianBlur(picture, (0, 0), 7), "focus"),
    ],
)
def test_a_poor_picture_gets_its_remedy(tmp_path, data_dir, monkeypatch, spoil, remedy):
    monkeypatch.setattr(doctor, "PICTURE_SECONDS", 0)
    cv2.imwrite(str(tmp_path / "tray.png"), spoil(tray([3, 5, 6])))
    finding = one(data_dir, "_camera", camera=str(tmp_path / "tray.png"))
    assert not finding.ok and remedy in finding.words


def test_each_button_is_tried_and_a_dead_or_crossed_one_is_named(data_dir, monkeypatch):
    monkeypatch.setattr(gpiozero.Device, "pin_factory", MockFactory())
    monkeypatch.setattr(doctor, "PRESS_SECONDS", 0.05)

    def press(instruction):
        name = instruction.removeprefix("Press ").rstrip(".")
        if wired := {"swap": None, "next": "swap"}.get(name, name):
            pin = gpiozero.Device.pin_factory.pin(getattr(Buttons(), wired))
            pin.drive_low()
            pin.drive_high()

    assert one(data_dir, "_buttons", press).words == (
        "For next I felt swap, so move its wire to BCM 24. "
        "I felt nothing from swap, so check its wires to BCM 26 and to ground."
    )


@pytest.fixture
def alarm(tmp_path, monkeypatch):
    monkeypatch.setattr(power, "_SENSORS", tmp_path)
    monkeypatch.setattr(power, "_POLL_SECONDS", 0.01)
    assert power.PowerWatch().finding() is None
    (tmp_path / "hwmon1").mkdir()
    (tmp_path / "hwmon1" / "name").write_text("rpi_volt\n")
    (alarm := tmp_path / "hwmon1" / "in0_lcrit_alarm").write_text("0\n")
    return alarm


def test_a_dip_in_the_supply_during_play_is_told_once_and_remembered(alarm, play):
    game = play()
    assert "strong enough" in game("self test")
    alarm.write_text("1\n")
    wait_for(lambda: not game.loop._inbox.empty())
    assert "power supply is too weak" in game.wait()
    time.sleep(0.1)
    alarm.write_text("0\n")
    assert game.loop._inbox.empty() and "too weak" in game("self test")


def test_the_doctor_watches_the_supply_through_its_other_checks(alarm, data_dir, monkeypatch):
    def dip(_):
        alarm.write_text("1\n")
        wait_for(lambda: "power" not in [thread.name for thread in threading.enumerate()])
        alarm.write_text("0\n")
        return []

    monkeypatch.setattr(doctor.Doctor, "_examine_parts", dip)
    [finding] = doctor.Doctor(data_dir, print, attended=False, camera=None).examine()
    assert (finding.part, finding.ok) == ("power", False)


def test_a_camera_library_that_fails_on_import_stops_nothing(tmp_path):
    (tmp_path / "cv2.py").write_text(
        "import os; os.write(1, b'native noise'); raise ValueError('numpy.dtype size changed')"
    )
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    finished = run("--keyboard", "--demo", "--json", "--camera", tmp_path, lines=["Sharky bites Flounder"], env=env)
    assert "No camera" in finished.stderr and "Traceback" not in finished.stderr
    assert [record["intent"] for record in records(finished)] == ["bite"]
