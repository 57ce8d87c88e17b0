"""What the built-in recogniser adds: its ear for the nearest voice, its windows and its doubts."""

from collections import Counter
from itertools import product

import numpy as np
import pytest

from assistant.speech.recognising.phones.reverberation import without_ringing
from tests.support.speaking import english_recognizer, hear, obeyed, spoken, verdict, vocabulary_from

VOCABULARY = vocabulary_from("{who} takes {1..9:count} wounds", who=["Pearl", "Flounder", "Sharky"])


@pytest.fixture
def recognizer():
    return english_recognizer("one ear")


def test_hears_through_other_people_and_an_echo(recognizer):
    sound, rng = spoken("Flounder takes five wounds", "slt").astype(float), np.random.default_rng(0)
    for text, voice in [("Has anyone seen the blue bowl at all", "awb"), ("I have to be up at six tomorrow", "rms")]:
        sound += np.resize(spoken(text, voice)[8000:-8000], len(sound)) / 8
    echo = np.r_[1, rng.normal(0, 0.06, 6400) * np.exp(-np.arange(6400) / 925)]
    sound = (np.convolve(sound, echo) / 2).astype(np.int16)
    assert obeyed(recognizer, VOCABULARY, sound) == "flounder takes five wounds"


@pytest.mark.parametrize("block", [480, 10**6])
@pytest.mark.parametrize("lead_in", [0, 0.7, 1.6])
def test_no_word_is_lost_or_doubled_between_windows(recognizer, lead_in, block):
    text = (
        "pearl takes two wounds and sharky takes nine wounds and flounder takes four wounds and pearl takes six wounds"
    )
    vocabulary = vocabulary_from(
        " and ".join(f"{{who:who{n}}} takes {{1..9:count{n}}} wounds" for n in range(4)),
        who=["Pearl", "Flounder", "Sharky"],
    )
    assert hear(recognizer, vocabulary, np.pad(spoken(text), (int(lead_in * 16_000), 0)), block).text == text


def test_asking_how_far_it_has_got_changes_nothing(recognizer):
    sound = np.r_[spoken("Sharky takes"), spoken("three"), spoken("wounds")]
    recognizer.begin(VOCABULARY)
    for start in range(0, len(sound), 4800):
        recognizer.feed(sound[start : start + 4800])
        recognizer.progress()
    assert recognizer.finish().text == "sharky takes three wounds"


@pytest.mark.parametrize("samples", [1, 399, 400, 561, 3000])
def test_a_scrap_of_sound_is_refused(recognizer, samples):
    assert not verdict(recognizer, VOCABULARY, spoken("Pearl takes two wounds")[12_000:][:samples]).readings


def test_a_recording_is_heard_as_a_microphone_is(recognizer):
    sound = spoken("Flounder takes five wounds")
    assert hear(recognizer, VOCABULARY, sound, block=len(sound)) == hear(recognizer, VOCABULARY, sound, block=97)


def test_hears_through_a_fan_and_a_clatter(recognizer):
    sound, rng = spoken("Sharky takes three wounds").astype(np.float32), np.random.default_rng(0)
    noise = np.convolve(rng.normal(0, 110, len(sound)), np.ones(6), "same")
    for at in (3000, 17_000, len(sound) - 4000):
        noise[at : at + 1600] += 5000 * np.sin(np.arange(1600) * 1.3) * np.exp(-np.arange(1600) / 300)
    assert hear(recognizer, VOCABULARY, (sound + noise).astype(np.int16)).text == "sharky takes three wounds"


@pytest.mark.parametrize("remarks", [1, 3])
def test_a_distant_voice_before_the_command_is_forgotten(recognizer, remarks):
    sound = np.r_[np.tile(spoken("Pearl takes nine wounds", "awb") // 30, remarks), spoken("Sharky takes three wounds")]
    assert hear(recognizer, VOCABULARY, sound).text == "sharky takes three wounds"


def test_near_sounds_are_mostly_told_apart_and_never_obeyed_wrongly(recognizer):
    outcomes = Counter()
    for pair in [("fire bolt", "fire ball"), ("fifteen", "fifty"), ("boris", "boars")]:
        vocabulary = vocabulary_from("choose {thing} please", thing=pair)
        for text, voice in product([f"choose {thing} please" for thing in pair], ["rms", "slt"]):
            heard = verdict(recognizer, vocabulary, spoken(text, voice))
            outcomes["right" if heard.text == text else "wrong" if heard.sure else "asked"] += 1
    assert outcomes["right"] >= 11 and not outcomes["wrong"], outcomes


def test_ringing_is_taken_out_and_silence_is_left_alone():
    dry = np.pad(spoken("Flounder takes five wounds").astype(np.float32), (0, 8000))
    echo = np.r_[1, np.zeros(800), np.random.default_rng(0).normal(0, 0.03, 8000) * np.exp(-np.arange(8000) / 1500)]
    wet = np.convolve(dry, echo)[: len(dry)].astype(np.float32)
    assert np.var(without_ringing(wet) - dry) < 0.7 * np.var(wet - dry)
    assert not without_ringing(0 * wet).any()


def test_two_names_with_one_sound_are_always_asked_about(recognizer):
    heard = verdict(recognizer, vocabulary_from("heal {who}", who=["Knight", "Night"]), spoken("Heal knight"))
    assert heard.text in ("heal knight", "heal night")
    assert not heard.sure
