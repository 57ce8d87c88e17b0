"""The real loop, listening process and voice on a fake sound card that misbehaves as real ones do."""

import signal
import sys
import threading

import numpy as np
import pytest

from assistant.errors import Trouble
from assistant.messages.controls import Button, Light, Pressed, Released, Status
from assistant.messages.play import Failed, Recovered
from assistant.messages.sound import Heard
from assistant.speech.audio import VOICE_RATE
from assistant.speech.card import sound_system
from assistant.speech.card.microphone import sample_microphone
from assistant.speech.card.speaker import Speaker
from assistant.speech.listening import supervisor
from tests.support.fake_sounddevice import Card, SoundDevice
from tests.support.running_box import wait_for
from tests.support.voices import script


@pytest.fixture
def plug(monkeypatch):
    monkeypatch.setattr(sound_system, "_RETRY_SECONDS", 0.1)
    monkeypatch.setattr(sound_system, "_CHECK_SECONDS", 0.05)
    monkeypatch.setattr(sound_system, "_RETRY_BESIDE_A_WORKING_STREAM", 0.3)

    def plug(*cards):
        monkeypatch.setitem(sys.modules, "sounddevice", SoundDevice(*cards))
        return sys.modules["sounddevice"]

    return plug


def next_report(game, kind):
    """Runs the loop until it has handled an input of this kind."""
    alarm = threading.Timer(60, game.rig.post, [Failed("test", "Nothing came.")])
    alarm.start()
    try:
        while game.wait() != "Nothing came.":
            if isinstance(game.last.cause, kind):
                return game.last
    finally:
        alarm.cancel()
    pytest.fail(f"no {kind.__name__}")


def ask(game, card, text):
    """A loaded machine may really fall behind, and a person would then say it again."""
    for _ in range(4):
        game.send(Pressed(Button.TALK, held=True))
        card.speak(script(0.7, text, 0.2))
        wait_for(lambda: not len(card.waiting))
        game.send(Released(Button.TALK))
        if "fell behind" not in (report := next_report(game, Heard)).reply:
            break
    return report


def light(game):
    return [effect.status for effect in game.recorder.effects if isinstance(effect, Light)][-1]


def test_the_speaker_rests_in_a_long_silence_and_loses_no_word_afterwards(plug, monkeypatch):
    monkeypatch.setattr("assistant.speech.card.speaker.REST_AFTER_SECONDS", 0.2)
    plug(card := Card("Speakerphone"))
    system, speaker, changes = sound_system.SoundSystem(), Speaker(""), []
    system.keep_open(speaker, changes.append)
    wait_for(lambda: not speaker.stream.active)
    speaker.play(np.full(VOICE_RATE // 4, 8000, np.int16), threading.Event())
    wait_for(lambda: not speaker.stream.active)
    system.release(speaker)
    assert np.count_nonzero(card.sound()[:, 0] > 4000) == pytest.approx(card.rate / 4, rel=0.01)
    assert not changes


def test_a_device_with_one_format_works_both_ways(plug, play):
    card = Card("Speakerphone", wiring=(1, -1))
    plug(card)
    game = play(keyboard=False)
    assert "three dice" in ask(game, card, "roll three dice").cause.text
    card.played.clear()
    game("help")
    wait_for(lambda: np.count_nonzero(np.abs(card.sound()[:, 1]) > 500) > 3000)
    game("stop")


@pytest.mark.parametrize("card", [Card("a", 44_100, 1, wiring=(1,)), Card("b", 48_000, 2, wiring=(0, 1))])
def test_any_wiring_gives_the_same_pitch_and_level(plug, card):
    plug(card)
    card.speak(8000 * np.sin(2 * np.pi * 1000 * np.arange(64_000) / 16_000))
    samples = sample_microphone("", 0.5)[-1600:]
    assert np.abs(np.fft.rfft(samples)).argmax() * 16_000 / len(samples) == pytest.approx(1000, abs=20)
    assert samples.max() == pytest.approx(8000, rel=0.1)


@pytest.mark.parametrize(("name", "chosen"), [("", 1), ("  jabra ", 2), ("HDMI", 0)])
def test_a_device_is_chosen_by_name_or_else_for_being_usb(plug, name, chosen):
    cards = [Card("vc4-hdmi (hw:0,0)"), Card("USB Audio (hw:1,0)"), Card("Jabra Speak 410 (hw:2,0)")]
    plug(*cards)
    speaker = Speaker(name)
    speaker.open()
    wait_for(lambda: any(card.played for card in cards))
    speaker.shut()
    assert [bool(card.played) for card in cards] == [place == chosen for place in range(3)]


def test_an_unknown_name_gets_the_names_that_there_are(plug):
    plug(Card("Yeti"))
    with pytest.raises(Trouble, match=r"No microphone called Jabra.*Yeti"):
        sample_microphone("Jabra", 0)


def test_a_reply_is_played_whole_on_a_stream_that_was_already_open(plug):
    card = Card("HDMI")
    plug(card)
    speaker = Speaker("")
    speaker.open()
    wait_for(lambda: card.played)
    speaker.play(np.full(VOICE_RATE // 4, 9000, np.int16), threading.Event())
    speaker.wait()
    speaker.shut()
    loud = np.flatnonzero(card.sound()[:, 0] > 4500)
    assert loud[0] > 0
    assert len(loud) == pytest.approx(card.rate / 4, abs=5)


def test_a_microphone_can_come_late_go_and_come_back(plug, play):
    speaker, microphone = Card("Speaker", inputs=0), Card("Microphone", outputs=0)
    system = plug(speaker)
    game = play(keyboard=False)
    assert "No microphone: plug one in." in game.greeting
    assert light(game) is Status.FAULT
    game("Sharky bites Flounder")
    game("stop")  # new devices are not looked for in the middle of a reply
    state = game.state

    system.cards.append(microphone)
    assert "microphone is working" in next_report(game, Recovered).reply
    game("stop")
    system.cards.remove(microphone)
    assert "lost the microphone" in next_report(game, Failed).reply
    assert light(game) is Status.FAULT
    game("stop")
    system.cards.insert(0, microphone)
    next_report(game, Recovered)

    assert game.state == state
    assert "three dice" in ask(game, microphone, "roll three dice").cause.text
    assert light(game) is not Status.FAULT
    game("stop")


def test_a_dead_or_hung_recogniser_is_replaced(plug, play, monkeypatch):
    card = Card("Speakerphone")
    plug(card)
    game = play(keyboard=False)
    hearing = game.rig.devices["microphone"].supervisor
    for fate in (signal.SIGKILL, signal.SIGSTOP):
        with monkeypatch.context() as impatient:
            hearing.child.send_signal(fate)
            impatient.setattr(supervisor, "HUNG_SECONDS", 0.1)
            next_report(game, Failed)
        assert "Flounder" in game("Sharky bites Flounder")
        assert "back" in next_report(game, Recovered).reply
    assert "three dice" in ask(game, card, "roll three dice").cause.text
    game("stop")


def test_a_slow_recogniser_loses_sound_but_not_the_buttons(plug, play, monkeypatch):
    monkeypatch.setattr(supervisor, "MOST_WAITING", 10)
    card = Card("Speakerphone")
    plug(card)
    game = play(keyboard=False)
    hearing = game.rig.devices["microphone"].supervisor
    game.send(Pressed(Button.TALK, held=True))
    hearing.child.send_signal(signal.SIGSTOP)
    wait_for(lambda: hearing.backlog >= 10)
    card.speak(script("roll three dice"))
    wait_for(lambda: not len(card.waiting))
    assert hearing.backlog < 15
    assert game("/next")
    hearing.child.send_signal(signal.SIGCONT)
    game.send(Released(Button.TALK))
    report = next_report(game, Heard)
    assert (report.intent, report.reply) == (None, "I didn't catch that. I fell behind, so say it again.")
    game("stop")
