"""The live camera's thread, over a fake cv2.VideoCapture that queues frames as drivers do."""

import sys
import threading
import time
from collections import deque

import cv2
import pytest

from assistant.app.wiring.camera import camera_of
from assistant.cli import main
from assistant.vision.dice import find_dice, looks
from assistant.vision.sources import feeds, live, watcher
from tests.support.tray import scatter, tray


class Lens:
    def __init__(self):
        self.scene, self.working, self.opened = tray(), {0}, []
        self.format, self.jpegs = "YUYV", 0

    def __call__(self, index, backend=None):
        self.backend = backend
        self.opened.append(capture := Capture(self, index))
        return capture


class Capture:
    def __init__(self, lens, index):
        self.lens, self.index, self.released = lens, index, False
        self.settings = {}
        self.queue = deque([lens.scene] * 4)

    def isOpened(self):
        return True

    def set(self, setting, value):
        self.settings[setting] = value
        return True

    def get(self, setting):
        return cv2.VideoWriter.fourcc(*self.lens.format)

    def grab(self):
        time.sleep(0.005)
        self.queue.append(self.lens.scene)
        self.frame = self.queue.popleft()
        return self.index in self.lens.working

    def retrieve(self):
        if self.settings.get(cv2.CAP_PROP_CONVERT_RGB, True):
            return True, self.frame.copy()
        assert self.lens.format == "MJPG"
        self.lens.jpegs += 1
        jpeg = cv2.imencode(".jpg", self.frame)[1].reshape(1, -1)
        return True, jpeg if self.lens.jpegs % 3 else jpeg[:, :40]

    def release(self):
        self.released = True


@pytest.fixture
def lens(monkeypatch):
    monkeypatch.setattr(cv2, "VideoCapture", lens := Lens())
    monkeypatch.setattr(live, "RETRY_SECONDS", 0.02)
    monkeypatch.setattr(live, "SEARCH_SECONDS", 0.02)
    monkeypatch.setenv("PATH", "")
    return lens


def test_a_camera_that_is_slow_to_open_does_not_hold_up_the_start(play, lens, monkeypatch):
    ready = threading.Event()
    monkeypatch.setattr(live, "OPENING_SECONDS", 0.05)
    monkeypatch.setattr(cv2, "VideoCapture", lambda index: ready.wait(20) and lens(index))
    game = play(camera="0")
    assert "The camera hasn't answered yet." in game.greeting
    ready.set()
    assert game.wait() == "I've found the camera."
    assert game("roll two dice") == "Throw two dice."


def test_windows_opens_a_webcam_through_directshow(lens, monkeypatch):
    monkeypatch.setattr(feeds.sys, "platform", "win32")
    feeds.UsbFeed(0, 0).close()
    assert lens.backend == cv2.CAP_DSHOW


def test_a_throw_is_read_once_it_lies_still(play, lens):
    game = play(camera="0")
    assert game("roll two dice") == "Throw two dice."
    lens.scene = tray([3, 6])
    assert game.wait() == "Nine."
    game.close()
    assert lens.opened[0].released


@pytest.mark.skipif(sys.platform != "linux", reason="only Video4Linux hands over its JPEGs")
def test_a_webcams_own_jpegs_are_read_and_broken_ones_passed_over(play, lens):
    lens.format = "MJPG"
    game = play(camera="0")
    game("roll two dice")
    lens.scene = tray([3, 6])
    assert (game.wait(), lens.jpegs > 3) == ("Nine.", True)


def test_a_camera_that_dozes_wakes_when_it_is_asked(play, lens, monkeypatch):
    monkeypatch.setattr(watcher, "_DOZING_PACE", 600)
    lens.scene = tray([5])
    game = play(camera="0")
    for _ in range(2):
        game("read the dice")
        assert game.wait().startswith("Five.")


def test_only_one_picture_is_left_to_read_once_the_dice_are_at_rest(play, lens, monkeypatch):
    read = []
    monkeypatch.setattr(looks, "find_dice", lambda *given: read.append("picture") or find_dice(*given))
    monkeypatch.setattr(watcher.Watcher, "shot", lambda self, shot=watcher.Watcher.shot: read.clear() or shot(self))
    monkeypatch.setattr(watcher, "STILL_SECONDS", 0.6)
    game = play(camera="0")
    game("roll two dice")
    lens.scene = tray([3, 6])
    assert (game.wait(), read) == ("Nine.", ["picture"])


def test_a_camera_that_opens_but_gives_no_frames_is_passed_over(play, lens):
    lens.working = {1}
    game = play(camera="0")
    assert "Camera 0 gives no pictures" in game.greeting
    assert game("roll two dice", dice=[1, 2]) == "Three."
    game.close()
    assert "camera" in play(camera="auto").loop.table.devices
    assert [capture.index for capture in lens.opened if not capture.released] == [1]


def test_the_reading_comes_from_a_frame_taken_after_the_request(play, lens):
    lens.scene = tray([1])
    game = play(camera="0")
    game("read the dice")
    assert game.wait().startswith("One.")
    lens.scene = tray([5], seed=1)
    game("read the dice")
    assert game.wait().startswith("Five.")


def test_dice_thrown_too_early_count_when_asked_for_but_only_once(play, lens):
    lens.scene = tray([2, 4])
    game = play(camera="0")
    game("roll two dice", "look again")
    assert game.wait() == "Six."
    game("roll two dice", "read the dice")
    assert game.wait() == "Those dice have been counted already. Throw two dice."


def test_a_lost_camera_is_announced_and_picked_up_again(play, lens):
    lens.scene = tray(old := scatter([6, 6]))
    game = play(camera="0")
    game("roll two dice")
    lens.working = set()
    assert game.wait().startswith("I've lost the camera. Check its cable. Throw two dice. Call it out")
    assert game.wait() == ""
    lens.working = {0}
    assert game.wait() == "The camera is back. Throw two dice."
    lens.scene = tray(old + scatter([6, 6, 1, 2])[2:])
    assert game.wait() == "Three."


@pytest.mark.parametrize("source", ["0", "auto"])
def test_a_camera_plugged_in_after_the_start_is_picked_up(play, lens, source):
    lens.working = set()
    game = play(camera=source)
    assert game.greeting.endswith("I'll roll for you.")
    assert game("roll two dice", dice=[1, 2]) == "Three."
    lens.working = {0}
    assert game.wait() == "I've found the camera."
    assert camera_of(game.rig).newest() is not None
    assert game("roll two dice") == "Throw two dice."
    lens.scene = tray([3, 6])
    assert game.wait() == "Nine."
    lens.working = set()
    assert game.wait().startswith("I've lost the camera.")


def test_teaching_does_not_begin_without_a_camera(lens, capsys):
    lens.working = set()
    assert main(["cubes", "teach", "--keyboard", "--camera", "0"]) == 1
    assert "no camera to teach with" in capsys.readouterr().err
    assert all(capture.released for capture in lens.opened)


def test_a_view_that_never_settles_is_reported(play, lens, monkeypatch):
    monkeypatch.setattr(watcher, "differs", lambda *_: True)
    monkeypatch.setattr(live, "PATIENCE_SECONDS", 0.1)
    game = play(camera="0")
    game("read the dice")
    assert "moving" in game.wait()
