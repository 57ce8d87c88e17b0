"""Vosk's adapter on English, over a stand-in for the library that returns the words it is told to."""

import json
from types import SimpleNamespace

import pytest

from assistant.dialogue.topics import vocabulary_of
from assistant.language.grammar import said_as
from assistant.language.parser import parse
from assistant.speech.recognising import vosk_ear
from assistant.speech.recognising.pronunciation import pronounce
from assistant.speech.recognising.recognizer import Recognizer
from tests.support.speaking import english_recognizer, obeyed, spoken, vocabulary_from


@pytest.fixture
def vosk_hearing(monkeypatch):
    """As Vosk does, it gives the commonest listed word that can be said as the word was."""

    def hearing(text, confidence=1.0):
        def decoder(model, rate, grammar):
            listed = " ".join(json.loads(grammar)).split()
            ways = pronounce({*listed, *said_as(text)})
            alike = ([each for each in set(listed) if ways[word][0] in ways[each]] for word in said_as(text))
            result = [{"word": max(words, key=listed.count), "conf": confidence} for words in alike]
            results = iter([json.dumps({"result": result})])
            return SimpleNamespace(SetWords=bool, AcceptWaveform=lambda _: 0, FinalResult=lambda: next(results, "{}"))

        model = SimpleNamespace(vosk_model_find_word=lambda word: 0 if word.replace("'", "").isalpha() else -1)
        monkeypatch.setattr(vosk_ear.vosk, "Model", lambda folder: model)
        monkeypatch.setattr(vosk_ear.vosk, "KaldiRecognizer", decoder)
        return vosk_ear.VoskEar("folder", english_recognizer("one ear").first)

    return hearing


@pytest.mark.parametrize(
    "text", ["roll two dice", "roll four dice", "Pearl takes one wound", "Sharky bites Pearl twenty four against eight"]
)
def test_a_homophone_does_not_spoil_a_number(vosk_hearing, play, text):
    fish = vocabulary_of(play().loop.table)
    assert parse(obeyed(Recognizer(vosk_hearing(text)), fish, spoken(text)), fish) == parse(text, fish) != []


def test_the_second_ear_overrules_vosk(vosk_hearing):
    vocabulary, sound = vocabulary_from("Pearl takes {1..9:count} wounds"), spoken("Pearl takes five wounds")
    recognizer = Recognizer(vosk_hearing("Pearl takes nine wounds"), english_recognizer().second)
    assert obeyed(recognizer, vocabulary, sound) == "pearl takes five wounds"
