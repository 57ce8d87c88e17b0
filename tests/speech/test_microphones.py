"""Several inputs, of which only one has a microphone on it."""

import sys

import numpy as np
import pytest

from assistant.speech.card import sound_system
from assistant.speech.card.microphone import Microphone, sample_microphone
from assistant.speech.card.sound_system import Port, SoundSystem
from assistant.speech.levels import peak_of
from tests.support.fake_sounddevice import Card, SoundDevice
from tests.support.running_box import wait_for

ON_THE_JABRA = "I'm listening with the microphone called Jabra SPEAK 410 USB."
ON_THE_ADAPTER = "I'm listening with the microphone called USB Audio Device."


class Talking(Port):
    direction, works = "output", True

    def open(self):
        self.busy = True


def noise(seconds, level):
    return np.random.default_rng(0).normal(0, level, int(16_000 * seconds))


def talk():
    return np.concatenate([noise(0.2, 30), noise(0.5, 3000)] * 4)


@pytest.fixture
def cards(monkeypatch):
    cards = Card("USB Audio Device: - (hw:1,0)"), Card("Jabra SPEAK 410 USB: Audio (hw:2,0)")
    monkeypatch.setitem(sys.modules, "sounddevice", SoundDevice(*cards))
    monkeypatch.setattr(sound_system, "_CHECK_SECONDS", 0.03)
    monkeypatch.setattr(sound_system, "_RETRY_SECONDS", 0.05)
    return cards


@pytest.fixture
def listen(cards):
    system, told, peaks = SoundSystem(), [], [0]
    microphone = Microphone("", lambda samples, _: peaks.append(peak_of(samples)), told.append)

    def listen():
        system.keep_open(microphone, lambda _: None)
        return system, told, peaks

    yield listen
    system.release(microphone)


def open_streams():
    return sum(stream.active for stream in sys.modules["sounddevice"]._streams)


def test_the_one_that_hears_the_room_is_chosen_and_named(cards):
    cards[1].speak(noise(5, 300))
    told = []
    assert peak_of(sample_microphone("", 0.3, told.append)) > 0.01
    assert told == [ON_THE_JABRA] and not open_streams()


def test_a_hissing_jack_loses_to_a_silent_speakerphone_once_someone_speaks(cards, listen):
    cards[0].speak(noise(20, 200))
    _, told, peaks = listen()
    cards[1].speak(talk())
    wait_for(lambda: max(peaks) > 0.1 and open_streams() == 1, 10)
    assert told == [ON_THE_ADAPTER, ON_THE_JABRA]


def test_the_boxs_own_voice_leaking_into_a_jack_does_not_win_it_over(cards, listen):
    cards[1].speak(noise(1, 30))
    system, told, _ = listen()
    speaker = Talking("")
    system.keep_open(speaker, lambda _: None)
    cards[0].speak(noise(0.6, 3000))
    wait_for(lambda: not len(cards[0].waiting))
    system.release(speaker)
    assert told == [ON_THE_JABRA]


def test_a_microphone_plugged_in_beside_an_empty_jack_is_found(cards, listen, monkeypatch):
    device = sys.modules["sounddevice"]
    device.cards.pop()
    device._initialize()
    _, told, _ = listen()
    assert not told
    device.cards.append(cards[1])
    monkeypatch.setattr(sound_system, "_nodes", lambda: ["a new card"])
    cards[1].speak(talk())
    wait_for(lambda: told == [ON_THE_JABRA], 10)


def test_a_named_one_is_never_second_guessed(cards):
    cards[1].speak(talk())
    told = []
    assert peak_of(sample_microphone("audio device", 0.6, told.append)) == 0
    assert not told
