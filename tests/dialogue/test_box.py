"""The box about itself: its tour, its self-test and its menu."""

from dataclasses import replace

import cv2
import pytest

from assistant.app.checks import inspector
from assistant.app.device import Rig
from assistant.app.options import Options
from assistant.app.wiring import box
from assistant.dialogue.box.self_test import Pins
from assistant.dialogue.box.tour import Tour
from assistant.messages.controls import Button, LongPress, Pressed, Released
from assistant.messages.play import Quit, Started
from assistant.messages.sound import Heard
from assistant.settings.sections import Settings
from tests.support.enclosure import overhead
from tests.support.play import Recorder
from tests.support.sound_card import synthesize

TESTING = "testing one two three"


@pytest.fixture
def whole_box(play, tmp_path):
    def start(level=0.3, view=(239, 179), **options):
        cv2.imwrite(str(tmp_path / "tray.png"), overhead(view=view))
        game = play(camera=str(tmp_path / "tray.png"), **options)
        game.rig.devices["microphone"] = Recorder()
        game.rig.devices["microphone"].level = lambda _: level
        devices = game.loop.table.devices | {"microphone", "voice", "buttons"}
        game.loop.table = replace(game.loop.table, devices=devices, chosen_source="box")
        return game

    return start


def press(game, button):
    return f"{game.send(Pressed(button, held=True))} {game.send(Released(button))}".strip()


def owes_a_tour(data_dir, **options):
    data_dir.mkdir(exist_ok=True)
    rig = Rig(Options(data_dir, **options), Settings(), print)
    box.wire(rig)
    return next(note for note in rig.notes if isinstance(note, Tour)).owed


def test_only_the_first_real_start_is_owed_a_tour(data_dir):
    for scripted_or_unheard in ({"keyboard": True}, {"listen": ("a.wav",)}, {"service": True}):
        assert not owes_a_tour(data_dir, **scripted_or_unheard)
    assert [owes_a_tour(data_dir) for _ in range(2)] == [True, False]


def test_the_tour_follows_the_greeting_once_and_speaks_only_of_what_is_there(whole_box, play):
    game = whole_box()
    game.loop.table = game.loop.table.keeping(Tour(owed=True))
    greeting = game.send(Started())
    assert greeting.startswith("Ready.") and "say hey jarvis or hold the talk button" in greeting
    assert len(greeting.split()) < 90
    assert "Tablehand" not in game.send(Started())
    assert not {"button", "camera", "speak"} & set(play()("give me the tour").replace(".", "").split())


@pytest.mark.parametrize("advice", ["roll three dice", "use the camera", "undo", "self test", "help"])
def test_what_the_tour_suggests_is_understood(whole_box, advice):
    game = whole_box()
    assert advice in game("tour").casefold()
    game(advice)
    assert game.last.intent


def test_a_sound_box_passes_its_self_test_and_returns_to_the_spell(whole_box):
    game = whole_box()
    cubes = game("Pearl casts a spell")
    position = game.loop.table.position
    opening = game("self test")
    assert all(words in opening for words in ("speaker works", "in focus", "free", "say: testing")), opening
    game.send(Heard(TESTING))
    assert game.last.reply == "I understood you. The microphone's level is good. Press talk."
    replies = [press(game, button) for button in Button]
    assert replies[0] == "Good. Press previous."
    assert replies[-1].startswith("Good. Self test over. Everything works.") and cubes[-30:] in replies[-1]
    assert game.loop.table.position == position


def test_each_fault_comes_with_its_remedy_and_none_blocks_the_test(whole_box, monkeypatch):
    monkeypatch.setattr(inspector, "_LEAST_FREE_BYTES", 10**18)
    game = whole_box(level=0.002)
    assert "clear some space" in game("run a self test")
    unheard = game.send(Heard(""))
    assert "couldn't make out the words" in unheard and "move it closer" in unheard
    game("skip")
    press(game, Button.PREV)
    assert press(game, Button.OK) == "That was OK. If you tried next, check its two wires. Press OK."
    ending = [press(game, button) for button in (Button.OK, Button.SWAP, Button.BACK)][-1]
    assert ending.endswith("Look at: disk, recogniser, microphone, the talk button and the next button.")


def test_a_camera_that_sees_only_the_middle_of_the_tray_fails(whole_box):
    assert "can't see the tray's walls" in whole_box(view=(160, 120))("self test")


def test_with_no_devices_the_self_test_names_them_all(play):
    game = play()
    assert game("self test").endswith("Look at: speaker, microphone and camera.")
    game.loop.table = game.loop.table.keeping(Pins(are_there=True))
    assert game("self test").endswith("Look at: speaker, microphone, buttons and camera.")


def test_playing_on_ends_the_self_test(whole_box):
    game = whole_box()
    game("self test", "Sharky bites Flounder")
    assert "undone" in press(game, Button.BACK)


def test_cancelling_the_self_test_keeps_the_spell(whole_box):
    game = whole_box()
    assert game("Pearl casts a spell", "self test", "cancel").startswith("Self test stopped.")
    assert game.loop.table.exchange


def test_buttons_alone_shut_the_box_down(whole_box):
    game = whole_box(service=True)
    game.send(Pressed(Button.PREV, held=True))
    assert game.send(LongPress(Button.PREV)).startswith("Box menu")
    assert press(game, Button.PREV) == "Shut down?"
    assert game.loop.quit is None
    assert press(game, Button.OK).startswith("Good night.")
    assert game.loop.quit == Quit(power_off=True)


@pytest.mark.parametrize(
    "line", ["Turn off the box", "shut it down", "Goodnight, you can power down now", "Time to shut down"]
)
def test_a_box_asks_before_it_cuts_its_power(play, line):
    game = play(service=True)
    assert game(line).startswith("Shut down?") and game.loop.quit is None


def test_a_restart_resumes_in_mid_spell(play):
    game = play(campaign="reef")
    game("Pearl casts a spell", "pick one, two, three and four")
    game.close()
    game = play(demo=False)
    assert "We're in the middle of Pearl's spell" in game.greeting
    assert game("/swap").startswith("Take out")


def test_it_can_all_be_said_aloud(play, tmp_path):
    game = play(
        listen=tuple(synthesize(words, tmp_path / f"{words}.wav") for words in ("self test", TESTING, "shut down"))
    )
    assert [report.intent for report in game.reports] == ["self_test", "sound_check", "quit"]
