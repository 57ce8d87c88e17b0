import itertools
import queue
import random
import time

import gpiozero
import pytest

from assistant.controls.panel import Panel
from assistant.messages.controls import Button, Light, LongPress, Pressed, Status
from assistant.settings.buttons import Buttons


def unhurried():
    return itertools.count().__next__


def test_the_gm_swaps_with_buttons(play, pins):
    game = play()
    game.rig.devices["buttons"] = Panel(Buttons(), game.rig.post, unhurried())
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


def test_pins_can_be_moved_or_left_out_and_a_busy_one_costs_only_itself(pins):
    felt = []
    with gpiozero.LED(Buttons().swap):
        panel = Panel(Buttons(ok=17, back=0, light=0), felt.append)
    pins.pin(17).drive_low()
    panel.carry_out(Light(Status.BUSY))
    panel.close()
    assert felt == [Pressed(Button.OK, held=True)]
    assert panel.fitted == [Button.TALK, Button.PREV, Button.NEXT, Button.OK]
    assert panel.faults == ["The swap button can't have pin 26, so free it or choose another in the settings file."]


def test_a_button_that_is_down_at_the_start_is_named_and_does_nothing(pins, monkeypatch):
    shorted = pins.pin(Buttons().back)
    monkeypatch.setattr(shorted, "drive_high", shorted.drive_low)
    felt = []
    panel = Panel(Buttons(), felt.append)
    panel.close()
    assert felt == [] and "back button is stuck" in panel.faults[0]


def test_holding_a_button_is_felt(pins):
    felt = queue.SimpleQueue()
    panel = Panel(Buttons(), felt.put, itertools.count(step=5).__next__)
    pins.pin(Buttons().prev).drive_low()
    assert [felt.get(timeout=20) for _ in range(2)] == [Pressed(Button.PREV, held=True), LongPress(Button.PREV)]
    panel.close()


def test_the_light_shows_each_status_differently(pins, monkeypatch):
    panel, light, rhythms = Panel(Buttons(), print), pins.pin(Buttons().light), []
    panel.carry_out(Light(Status.FAULT))
    deadline = time.monotonic() + 20
    while len(light.states) < 4:
        assert time.monotonic() < deadline, "it never blinked"
        time.sleep(0.02)
    for status, lit in ((Status.LISTENING, True), (Status.IDLE, False)):
        panel.carry_out(Light(status))
        assert light.state == lit
    monkeypatch.setattr(gpiozero.LED, "blink", lambda _, *rhythm: rhythms.append(rhythm))
    for status in (Status.BUSY, Status.MUTED, Status.FAULT):
        panel.carry_out(Light(status))
    panel.close()
    assert len(set(rhythms)) == 3


@pytest.mark.parametrize("key", ["fish", "halberds"])
def test_mashing_breaks_nothing_and_loses_nothing(play, key):
    game, chance = play(campaign="reef", game=key), random.Random(3)
    game("roll three dice")
    first = game.loop.table.head
    for _ in range(300):
        game(f"/{chance.choice(list(Button))}")
    assert game.loop.table.history.entry(first.id).words == first.words
    position = game.loop.table.position
    game.close()
    assert play(campaign="reef").loop.table.position == position
