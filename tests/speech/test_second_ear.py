"""The real Moonshine behind the built-in ear, in a real game."""

import shutil

import pytest

from assistant.dialogue.topics import vocabulary_of
from assistant.downloads import moonshine
from assistant.downloads.moonshine import MOONSHINE, STEP
from assistant.speech.listening import wake
from assistant.speech.recognising.choice import choose_recognizer
from assistant.speech.recognising.phones.spotting import spot
from tests.support.speaking import MODELS, english_recognizer, hear, spoken


@pytest.fixture
def game(play):
    return play()


def say(game, text, voice="rms"):
    return game.send(hear(english_recognizer(), vocabulary_of(game.loop.table), spoken(text, voice)))


def test_it_writes_down_speech_and_rates_other_sentences():
    listening = english_recognizer().second.listen(spoken("Open the window").astype("float32"))
    assert listening.transcript().rstrip(".") == "Open the window"
    right, near, far = listening.costs(["Open the window", "Open the cupboard", "Roll three dice"])
    assert right + 5 < near < far
    assert listening.cost_of_ending("Open the window") + 3 < listening.cost_of_ending("Open")


@pytest.mark.parametrize("voice", ["rms", "slt"])
def test_story_round_a_command_is_understood_as_if_typed(game, voice):
    say(game, "Pearl swims out from behind the rock and bites Flounder", voice)
    assert (game.last.intent, game.last.slots) == ("bite", {"attacker": "Pearl", "defender": "Flounder"})


@pytest.mark.parametrize("name", ["dunkleosteus", "doug"])
def test_a_name_that_the_second_ear_misspells_is_put_right(game, name):
    text = f"the water goes dark and {name} bites sharky"
    assert hear(english_recognizer(), vocabulary_of(game.loop.table), spoken(text)).text == text


@pytest.mark.parametrize("text", ["Sharky bites Flounder with advantage", "Pearl almost takes three wounds"])
def test_a_command_with_more_to_it_is_not_obeyed_in_part(game, text):
    before = game.loop.table.head
    say(game, text)
    assert game.loop.table.head == before


def test_a_new_name_is_read_back_before_it_is_used(game):
    assert "Barnaby" in (question := say(game, "Change Flounder's name to Barnaby")).title()
    assert question.endswith("?")
    assert "Flounder" in game.last.health
    game("yes")
    assert "Barnaby" in game.last.health


def test_commands_that_sound_the_same_are_not_rivals(game):
    heard = hear(english_recognizer(), vocabulary_of(game.loop.table), spoken("Heal Pearl two"))
    assert heard.text == "heal pearl two"
    assert "heal pearl too" not in dict(heard.hypotheses)


@pytest.mark.parametrize(("text", "is_asked"), [("Roll three dice", False), ("Undo", True)])
def test_it_is_spared_a_plain_command_but_never_a_lone_word(game, text, is_asked):
    recognizer = english_recognizer()
    recognizer.begin(vocabulary_of(game.loop.table))
    recognizer.feed(spoken(text))
    assert bool(recognizer.opinions()) == is_asked


def test_the_same_evidence_counts_for_less_behind_a_lone_word(game, monkeypatch):
    recognizer = english_recognizer()
    recognizer.begin(vocabulary_of(game.loop.table))
    recognizer.feed(spoken("Undo"))
    evidence, chances = dict(recognizer.opinions())["undo"], []
    for text in ("undo", "undo that"):
        monkeypatch.setattr(recognizer, "opinions", lambda text=text: [(text, evidence)])
        chances.append(recognizer.finish().confidence)
    assert 0.8 < chances[0] < chances[1]


@pytest.mark.parametrize(("text", "wakes"), [("Hey Jarvis", True), ("Hey Travis", False)])
def test_it_decides_on_a_wake_word_whose_phones_only_nearly_fit(monkeypatch, text, wakes):
    monkeypatch.setattr(wake.Spotter, "hear", lambda *_: None)
    monkeypatch.setattr(wake, "spot", lambda *arguments: spot(*arguments)._replace(misfit=2.0))
    assert wake.WakeWord("hey jarvis", english_recognizer().second).is_in(spoken(text)) == wakes
    assert not wake.WakeWord("hey jarvis").is_in(spoken(text))


def test_files_made_with_another_adaptation_are_outdated(monkeypatch, tmp_path):
    english_recognizer()
    (other := tmp_path / moonshine.ADAPTATION.name).write_bytes(b"other")
    monkeypatch.setattr(moonshine, "ADAPTATION", other)
    assert not MOONSHINE.is_present(MODELS)


def test_a_spoilt_byte_is_noticed_every_time_and_the_first_ear_goes_on(data_dir):
    english_recognizer()
    folder = shutil.copytree(MOONSHINE.folder(MODELS), MOONSHINE.folder(data_dir))
    with (folder / STEP).open("r+b") as file:
        file.seek(10**7)
        file.write(b"spoilt")
    for _ in range(2):
        recognizer, news = choose_recognizer("auto", "", data_dir)
        assert (recognizer.name, recognizer.second) == ("pocketsphinx", None)
        assert "damaged" in news
        assert "tablehand models fetch moonshine" in news
