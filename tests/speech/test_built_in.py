"""What the built-in recogniser adds: its reading of PocketSphinx's model, its denoiser and its doubts."""

import numpy as np
import pocketsphinx
import pytest

from assistant.dialogue.understanding import SURE_ENOUGH
from assistant.speech.sphinx.spectrum import TO_CEPSTRA, band_power
from tests.support.speaking import english_recognizer, hear, spoken, vocabulary_from

VOCABULARY = vocabulary_from("{who} takes {1..9:count} wounds", who=["Pearl", "Flounder", "Sharky"])


@pytest.fixture
def recognizer():
    return english_recognizer("pocketsphinx")


def test_its_cepstra_are_those_of_pocketsphinx():
    sound = spoken("Pearl takes two wounds")
    decoder = pocketsphinx.Decoder(lm=None, dict=None, loglevel="FATAL")
    decoder.config["remove_noise"] = False
    decoder.reinit_feat()
    decoder.add_word("two", "T UW")
    decoder.set_align_text("two")
    decoder.start_utt()
    decoder.process_raw(sound[8000:-8000].tobytes(), full_utt=True)
    decoder.end_utt()
    ours = np.log(band_power(sound[8000:-8000].astype(np.float32)) + 1e-4) @ TO_CEPSTRA
    assert ours[ours[:, 0] >= 0].mean(axis=0) == pytest.approx(list(map(float, decoder.get_cmn().split(","))), abs=0.6)


def test_a_recording_is_heard_as_a_microphone_is(recognizer):
    sound = spoken("Flounder takes five wounds")
    assert hear(recognizer, VOCABULARY, sound, block=len(sound)) == hear(recognizer, VOCABULARY, sound, block=97)


def test_hears_through_a_fan_and_a_clatter(recognizer):
    sound, rng = spoken("Sharky takes three wounds").astype(np.float32), np.random.default_rng(0)
    noise = np.convolve(rng.normal(0, 110, len(sound)), np.ones(6), "same")
    for at in (3000, 17_000, len(sound) - 4000):
        noise[at : at + 1600] += 5000 * np.sin(np.arange(1600) * 1.3) * np.exp(-np.arange(1600) / 300)
    assert hear(recognizer, VOCABULARY, (sound + noise).astype(np.int16)).text == "sharky takes three wounds"


def test_a_distant_voice_before_the_command_is_forgotten(recognizer):
    sound = np.r_[spoken("Pearl takes nine wounds", "awb") // 30, spoken("Sharky takes three wounds")]
    assert hear(recognizer, VOCABULARY, sound).text == "sharky takes three wounds"


@pytest.mark.parametrize("pair", [("fire bolt", "fire ball"), ("fifteen", "fifty"), ("boris", "boars")])
@pytest.mark.parametrize("voice", ["rms", "slt"])
def test_near_sounds_are_heard_right_or_asked_about(recognizer, pair, voice):
    vocabulary = vocabulary_from("choose {thing} now", thing=pair)
    for thing in pair:
        heard = hear(recognizer, vocabulary, spoken(f"choose {thing} now", voice))
        assert heard.text
        assert heard.text == f"choose {thing} now" or heard.confidence < SURE_ENOUGH


def test_two_names_with_one_sound_are_always_asked_about(recognizer):
    heard = hear(recognizer, vocabulary_from("heal {who}", who=["Knight", "Night"]), spoken("Heal knight"))
    assert heard.text in ("heal knight", "heal night")
    assert heard.confidence < SURE_ENOUGH
