from dataclasses import replace

import pytest

from assistant.speech.recognising.likeness import sound_alikes
from assistant.speech.recognising.name_check import NameCheck
from assistant.speech.recognising.pronunciation import pronounce
from tests.support.speaking import english_recognizer, hear, spoken, vocabulary_from, with_lists

VOCABULARY = vocabulary_from("heal {who}")


def news_after(*casts):
    check = NameCheck("type it")
    return [check.news(with_lists(VOCABULARY, who=cast), frozenset()) for cast in casts]


def test_an_invented_name_gets_a_pronunciation_beside_one_that_cannot():
    assert pronounce(["龍", "zorblax"])["zorblax"] == [("Z", "AO", "R", "B", "L", "AE", "K", "S")]


def test_an_unknown_word_is_spelled_from_known_ones():
    known = {"frog", "fog", "lings", "rings", "hell", "hounds", "sharkey", "shark", "key"}
    assert sound_alikes(["froglings", "hellhounds", "sharky", "dunkleosteus"], known.__contains__) == {
        "froglings": ("frog", "lings"),
        "hellhounds": ("hell", "hounds"),
        "sharky": ("sharkey",),
    }


@pytest.mark.parametrize(("old", "new"), [("Boris", "Morris"), ("Pearl", "Earl"), ("Sharky", "Sharkie")])
def test_a_newcomer_who_sounds_like_someone_is_mentioned_once(old, new):
    warning = f"{new} sounds like {old}, so I may have to ask which you mean."
    assert news_after([old], [old, new], [old], [old, new]) == [[], [warning], [], []]


def test_distinct_names_and_an_old_cast_pass_without_a_word():
    assert news_after(["Boris", "Morris"], ["Boris", "Morris", "Flounder"]) == [[], []]


def test_without_espeak_an_invented_name_is_reported(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert english_recognizer.__wrapped__("one ear").prepare(with_lists(VOCABULARY, who=["Pearl", "Quibnarth"])) == [
        "I can't listen for quibnarth, so check that espeak-ng is installed, or use another name."
    ]


def test_a_name_in_another_script_sounds_as_its_latin_spelling_does():
    ways = pronounce(["наташа", "natasha", "さくら", "sakura", "שרה"])
    assert ways["наташа"] == ways["natasha"] != [] and ways["さくら"] == ways["sakura"] != []
    assert ways["שרה"] == []
    assert news_after(["Pearl"], ["Pearl", "Наташа"])[1] == [
        "I listen for Наташа as Natasha. Add a nickname if that is not how it sounds."
    ]


def test_the_news_never_names_someone_who_is_still_secret():
    check = NameCheck("type it")
    for cast in (["Morris", "Vexmaw"], ["Morris", "Vexmaw", "Boris"]):
        vocabulary = with_lists(VOCABULARY, who=cast)
        vocabulary = replace(vocabulary, secrets=frozenset(vocabulary.entries("who")[:2]))
        assert check.news(vocabulary, frozenset({"vexmaw", "vexmaw's"})) == []


@pytest.mark.parametrize(("name", "said"), [("Наташа", "Natasha"), ("さくら", "Sakura")])
def test_a_name_in_another_script_is_heard(name, said):
    vocabulary = vocabulary_from("{who} takes {1..9:count} wounds", who=["Pearl", "Flounder", name])
    heard = hear(english_recognizer("pocketsphinx"), vocabulary, spoken(f"{said} takes two wounds"))
    assert heard.text == f"{name.casefold()} takes two wounds"
