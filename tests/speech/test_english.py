"""English through each recogniser. The Vosk third runs wherever its model has been fetched."""

from dataclasses import replace

import numpy as np
import pytest
import soxr

from assistant.dialogue.attention.weighing import weigh
from assistant.dialogue.topics import vocabulary_of
from assistant.language.parser import parse
from assistant.speech.recognising.first_ear import Progress
from tests.support.speaking import english_recognizer, hear, obeyed, spoken, verdict, vocabulary_from

SMALL = vocabulary_from(
    "{who} bites {who:other} [again]", "read the dice", filler=["please"], who=["Zorblax", "Thrandor", "Pearl"]
)


@pytest.fixture(params=["one ear", "both ears", "vosk"])
def recognizer(request):
    return english_recognizer(request.param)


@pytest.fixture
def fish(play):
    return vocabulary_of(play().loop.table)


def assert_obeyed(heard, text, vocabulary):
    found = weigh(heard, lambda words: parse(words, vocabulary))
    assert found.sure
    assert found.readings == parse(text, vocabulary)


def test_hears_a_games_commands_with_their_filler(recognizer, fish):
    for voice, text in [("rms", "Okay so Sharky bites Flounder"), ("awb", "Could you roll three dice please")]:
        found = verdict(recognizer, fish, spoken(text, voice))
        assert found.readings == parse(text, fish) != []
        assert found.sure or not recognizer.second  # alone, the first ear may ask about so much filler


def test_hears_invented_names(recognizer):
    cast = replace(SMALL, in_play=frozenset({"Thrandor", "Zorblax", "Pearl"}))
    assert recognizer.prepare(cast) == []
    assert_obeyed(hear(recognizer, cast, spoken("Thrandor bites Zorblax")), "Thrandor bites Zorblax", cast)


def test_table_talk_is_refused(recognizer, fish):
    for text in (
        "Has anyone seen my pencil",
        "If Sharky bites Flounder again I am going home",
        "Maybe Pearl bites Sharky",
    ):
        assert not verdict(recognizer, fish, spoken(text)).readings


@pytest.mark.parametrize("text", ["Okay", "Lovely weather", "Yesterday was awful"])
def test_a_tiny_vocabulary_does_not_swallow_other_words(recognizer, text):
    assert not obeyed(recognizer, vocabulary_from("yes", "no", "eight", "stop"), spoken(text))


@pytest.mark.parametrize("level", [0, 1500])
def test_silence_and_hiss_are_refused(recognizer, level):
    assert not verdict(recognizer, SMALL, np.random.default_rng(0).normal(0, level, 24_000).astype(np.int16)).readings
    assert not verdict(recognizer, SMALL, np.zeros(0, np.int16)).readings


@pytest.mark.parametrize("change", ["quiet", "clipped", "telephone"])
def test_a_poor_microphone_is_still_understood(recognizer, change):
    sound = spoken("Pearl bites Zorblax").astype(np.float32)
    if change == "telephone":
        sound = soxr.resample(soxr.resample(sound, 16_000, 8000), 8000, 16_000)
    sound = np.clip(sound * {"quiet": 0.02, "clipped": 12, "telephone": 1}[change], -32767, 32767).astype(np.int16)
    assert hear(recognizer, SMALL, sound).text == "pearl bites zorblax"


def test_says_when_a_command_is_complete(recognizer):
    for text, progress in [
        ("Pearl bites", Progress.UNFINISHED),
        ("Pearl bites Zorblax", Progress.COULD_GO_ON),
        ("Read the dice", Progress.COMPLETE),
    ]:
        recognizer.begin(SMALL)
        recognizer.feed(spoken(text))
        assert recognizer.progress() is progress


def test_a_pause_inside_a_command_is_allowed(recognizer):
    assert hear(recognizer, SMALL, np.r_[spoken("Pearl bites"), spoken("Zorblax")]).text == "pearl bites zorblax"


def test_an_endless_utterance_is_refused(recognizer, monkeypatch):
    monkeypatch.setattr(f"{type(recognizer).__module__}.LONGEST_SECONDS", 1)
    heard = hear(recognizer, SMALL, spoken("Read the dice"))
    assert not heard.text
    assert "too long" in heard.advice


def test_a_vocabulary_with_nothing_to_say_hears_nothing(recognizer):
    assert not verdict(recognizer, vocabulary_from("{nobody}"), spoken("Read the dice")).readings


def test_a_contraction_reaches_the_templates_that_spell_it_out(recognizer):
    vocabulary = vocabulary_from("i'll wait here", "i will have the apple")
    assert_obeyed(hear(recognizer, vocabulary, spoken("I'll have the apple")), "I will have the apple", vocabulary)
