"""Play goes on with what is left."""

from dataclasses import replace

import pytest

from assistant.app import loop
from assistant.app.campaigns.library import Library
from assistant.app.claim import claim_devices
from assistant.app.wiring import sound
from assistant.messages.play import Noticed
from assistant.messages.sound import Say
from assistant.storage.faults import InUse
from tests.support.play import Recorder

BITE, HIT = "Sharky bites Flounder", [*[4] * 6, *[3] * 6]


@pytest.fixture
def game(play):
    game = play(campaign="reef")
    game.expects_a_bug = True
    return game


def test_a_bug_in_a_move_costs_that_move_only(game, monkeypatch):
    game(BITE, dice=HIT)
    with monkeypatch.context() as patch:
        patch.setitem(game.loop.table.game.moves, "bite", lambda *_, **__: 1 / 0)
        assert game(BITE) == "Something went wrong in me, so that didn't happen. The game is safe."
    assert "Flounder has seven" in game("undo")


def test_a_core_that_cannot_even_apologise_is_apologised_for(game, monkeypatch):
    monkeypatch.setattr(loop, "step", lambda *_: 1 / 0)
    assert game(BITE).startswith("Something went wrong in me")


def test_a_device_that_raises_is_named_once_and_the_result_stands(play):
    class Broken(Recorder):
        def carry_out(self, effect):
            raise OSError("unplugged")

    game = play()
    game.rig.devices["lamp"] = Broken()
    game.loop.table = replace(game.loop.table, devices=game.loop.table.devices | {"lamp"})
    assert "The lamp has stopped working." in game(BITE, dice=HIT)
    assert game.health["Flounder"] == 5
    assert "lamp" not in game(BITE, dice=HIT)


def test_a_device_that_answers_for_ever_does_not_hang_the_loop(game, monkeypatch):
    class Echo(Recorder):
        def carry_out(self, effect):
            return [Noticed("Again.")] if isinstance(effect, Say) and effect.text == "Again." else []

    monkeypatch.setattr(loop, "_MOST_STEPS", 20)
    game.rig.devices["echo"] = Echo()
    assert game.send(Noticed("Again.")).endswith("The game is safe.")


def test_a_failure_to_open_another_campaign_leaves_this_one_in_play(game, monkeypatch):
    monkeypatch.setattr(Library, "open", lambda *_: 1 / 0)
    assert "Something went wrong" in game("switch to halberds")
    game(BITE, dice=HIT)
    assert game.health["Flounder"] == 5


def test_a_part_that_cannot_even_be_wired_is_named_and_the_rest_play(play, monkeypatch):
    monkeypatch.setattr(sound, "piper_model", lambda *_: 1 / 0)
    game = play()
    assert "No sound: run tablehand doctor" in game.greeting
    assert game(BITE, dice=HIT).startswith("Bitten.")


@pytest.mark.parametrize("camera", ["0", "/dev/v4l/by-id/tray"])
def test_a_second_copy_leaves_the_devices_alone_and_plays_by_typing(play, data_dir, camera):
    with claim_devices(data_dir):
        game = play(keyboard=False, camera=camera)
        assert "Another Tablehand has the microphone" in game.greeting
        assert not game.rig.devices.keys() & {"microphone", "voice", "camera", "buttons"}
        assert game(BITE, dice=HIT).startswith("Bitten.")
        with pytest.raises(InUse):
            play(keyboard=False, service=True)
    with claim_devices(data_dir):
        assert "Another" not in play().greeting
