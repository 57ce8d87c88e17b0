import gpiozero
import pytest
from gpiozero.pins.mock import MockFactory

from assistant.controls.panel import Panel
from assistant.settings.buttons import Buttons


@pytest.fixture
def pins(monkeypatch):
    monkeypatch.setattr(gpiozero.Device, "pin_factory", MockFactory())
    return gpiozero.Device.pin_factory


def test_the_gm_swaps_with_buttons(play, pins):
    game = play()
    game.rig.devices["buttons"] = Panel(Buttons(), game.rig.post)
    game(
        "Pearl casts a spell",
        "The cubes are smiley face, home, tree, book, key, parachute, cane, magnet and hand",
        "Pick magnet, hand, key and smiley face",
    )

    def press(button):
        pin = pins.pin(getattr(Buttons(), button))
        pin.drive_low()
        pin.drive_high()
        return game.wait() + game.wait()

    assert [press(button) for button in ("swap", "next", "ok", "next", "prev", "ok", "swap")] == [
        "Take out magnet?",
        "Hand?",
        "Hand out. Bring in home?",
        "Tree?",
        "Home?",
        "Home replaces hand. Pearl's spell: magnet, home, key, smiley face.",
        "Already swapped. Back undoes it.",
    ]
