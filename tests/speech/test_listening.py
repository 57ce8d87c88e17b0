"""Synthetic people talking to the real core, wake word, recogniser and echo canceller."""

import re
from contextlib import closing

import numpy as np
import pytest

from assistant.dialogue.attention.hearing_check import LINES
from assistant.errors import Trouble
from assistant.messages.controls import Button, Pressed, Released
from assistant.messages.play import Noticed, Typed
from assistant.messages.sound import Heard, Tone
from assistant.speech.blocks import FRAME
from assistant.speech.listening.wake import wake_word_named
from assistant.speech.speaking.synthesis import Synthesizer
from tests.support.room import Room, echo_path
from tests.support.speaking import english_recognizer
from tests.support.voices import script, speech

LONG_REPLY = Noticed("Smiley face, home, tree. Book, key, parachute. Cane, magnet, hand. Pick up to four.")


@pytest.fixture(scope="module")
def recognizer():
    return english_recognizer()


@pytest.fixture(scope="module")
def synthesizer():
    with closing(Synthesizer()) as synthesizer:
        yield synthesizer


@pytest.fixture
def room(play, recognizer):
    return Room(play(), recognizer)


@pytest.fixture
def waiting_for_dice(room):
    room.send(Typed("we'll call out our own rolls"))
    room.send(Typed("Sharky bites Flounder"))
    room.reports.clear()
    return room


@pytest.mark.parametrize(("voice", "pause"), [("rms", 0.02), ("rms", 0.15), ("awb", 2)])
def test_a_command_follows_the_wake_word_at_once_or_after_a_pause(room, voice, pause):
    room.hear(1.5, "hey jarvis", pause, "Sharky bites Flounder", 1, voice=voice)
    assert room.intents == ["bite"]
    assert room.tones == [Tone.LISTENING]


def test_a_voice_that_the_spotter_misses_wakes_it_by_its_phones(room, monkeypatch):
    monkeypatch.setattr("assistant.speech.listening.wake.Spotter.hear", lambda *_: None)
    room.hear(1.5, "they have his keys", 0.2, "undo", 1, "hey jarvis", 0.15, "Sharky bites Flounder", 1)
    assert (room.intents, room.tones) == (["bite"], [Tone.LISTENING])


def test_the_spotter_rests_in_a_still_room_and_misses_nothing(room, monkeypatch):
    room.hear(3)
    with monkeypatch.context() as patch:
        patch.setattr("assistant.speech.listening.wake.Spotter.hear", lambda *_: pytest.fail("it is still working"))
        room.hear(2)
    room.hear("hey jarvis", 0.15, "Sharky bites Flounder", 1)
    assert room.intents == ["bite"]


def test_another_wake_word_can_be_chosen(play, recognizer):
    room = Room(play(), recognizer, wake_word=wake_word_named("Hey_Mycroft"))
    room.hear(1.5, "hey jarvis", 0.2, "undo", 1, "hey mycroft", 0.2, "roll three dice", 1)
    assert room.intents == ["roll"]
    with pytest.raises(Trouble, match="hey jarvis"):
        wake_word_named("computer")


def test_a_command_without_the_wake_word_is_table_talk(room):
    room.hear(1, "Sharky bites Flounder", 1.5)
    assert not room.reports


def test_the_wake_word_alone_lapses_without_a_word(room):
    room.hear(1.5, "hey jarvis", 6, "roll three dice", 1)
    assert (room.replies, room.tones) == ([], [Tone.LISTENING, Tone.DONE])


def test_it_waits_in_the_middle_of_a_command(room):
    room.hear(1.5, "hey jarvis", 0.2, "roll three dice plus", 1, "two", 1.2)
    assert [report.slots for _, report in room.reports if report.intent] == [{"dice": "3d6+2"}]


def test_a_list_may_have_pauses_in_it(waiting_for_dice):
    waiting_for_dice.hear(0.5, "I rolled a six and a five", 0.6, "and a three", 1.5)
    [heard] = [report.cause.text for _, report in waiting_for_dice.reports if isinstance(report.cause, Heard)]
    assert "six" in heard
    assert heard.endswith("three")


def test_an_answer_is_heard_over_talk_that_never_stops(waiting_for_dice):
    talk = script("we went to the market on saturday and there was nobody there at all so we came home", voice="slt")
    sound = np.tile(talk // 16, 2)
    answer = script(2, "twenty four")
    sound[: len(answer)] += answer // 2
    waiting_for_dice.hear(sound[:24_000])
    waiting_for_dice.send(Typed("repeat"))
    waiting_for_dice.hear(sound[24_000:])
    assert [report.slots for _, report in waiting_for_dice.reports if report.intent][-1] == {"total": 24}


def test_other_people_talking_do_not_hold_the_command_open(room):
    murmur = np.tile(speech("we got stuck at the airport for six hours", "awb") // 10, 4)
    command = script(3, "hey jarvis", 0.2, "roll three dice", 2)
    room.hear(command + murmur[: len(command)])
    [(moment, report)] = [each for each in room.reports if each[1].words]
    assert "three dice" in report.cause.text
    assert moment < room.seconds - 1


@pytest.mark.parametrize(("command", "intents"), [(["roll three dice"], ["roll"]), ([], [])])
def test_talk_after_the_wake_word_is_not_taken_for_the_speaker(room, command, intents):
    murmur = np.tile(speech("we got stuck at the airport for six hours", "awb") // 6, 8)
    sound = script(3, "hey jarvis", 2.5, *command, 4)
    room.hear(sound + murmur[: len(sound)])
    assert room.intents == intents
    assert intents or (room.replies, room.tones) == ([], [Tone.LISTENING, Tone.DONE])


@pytest.mark.parametrize("gain", [0.02, 3])
def test_a_quiet_or_clipping_microphone_still_works(room, gain):
    room.hear(script(1.5, "hey jarvis", 0.2, "roll three dice", 1, hiss=0) * float(gain), hiss=1)
    assert room.intents == ["roll"]


def test_held_talk_outlasts_any_pause_and_catches_the_last_syllable(room):
    command = script("Sharky bites", 2.5, "Flounder", 0.6)
    room.send(Pressed(Button.TALK, held=True))
    room.hear(0.3, command[:-11_500])
    room.send(Released(Button.TALK))
    room.hear(command[-11_500:])
    assert [report.slots.get("defender") for _, report in room.reports if report.intent == "bite"] == ["Flounder"]


@pytest.mark.parametrize(("seconds", "reply"), [(0.15, ""), (1.5, "The microphone is")])
def test_a_tap_draws_no_reply_but_a_long_press_finds_a_dead_microphone(room, seconds, reply):
    room.send(Pressed(Button.TALK, held=True))
    room.hear(seconds, hiss=0)
    room.send(Released(Button.TALK))
    room.hear(0.5, hiss=0)
    assert [reply in each for each in room.replies] == [True] * bool(reply)


def test_an_utterance_with_a_gap_is_discarded(room):
    room.send(Pressed(Button.TALK))
    room.hear(0.3, "roll three dice plus two", 1.5, gap_at=35)
    assert room.intents == []
    assert "fell behind" in room.replies[0]


@pytest.mark.parametrize("frames_later", [0, 4, 8])
def test_a_gap_just_after_the_wake_word_spoils_the_command_too(room, frames_later):
    gap_at = len(script(1.5, "hey jarvis")) // FRAME + frames_later
    room.hear(1.5, "hey jarvis", 0.05, "Sharky bites Flounder", 1.5, gap_at=gap_at)
    assert room.intents == []
    assert "fell behind" in room.replies[0]


def test_a_prompt_answer_needs_no_wake_word(waiting_for_dice):
    waiting_for_dice.hear(1, "twenty four", 1.5)
    assert waiting_for_dice.replies[0].startswith("Twenty-four.")


@pytest.mark.parametrize("words", ["cancel", "never mind"])
def test_a_question_is_withdrawn_without_the_wake_word(waiting_for_dice, words):
    waiting_for_dice.hear(1, words, 1.5)
    assert waiting_for_dice.intents == ["cancel"]


def test_the_hearing_check_scores_ten_lines_and_obeys_none(room):
    room.send(Typed("check your hearing"))
    for line in LINES:
        room.hear(0.6, line, 1.2)
    assert room.intents == ["check_hearing"]
    assert re.search("got (nine|ten) out of ten. The microphone is near enough.$", room.replies[-1])


@pytest.mark.parametrize(
    "talk",
    [
        ("okay",),
        ("twelve fifty each",),
        ("twelve", 0.4, "including the tip"),
        ("roll three dice",),
        ("is there any more tea", 1, "twenty"),
        (6, "twenty"),
    ],
)
def test_table_talk_after_a_question_draws_no_reply(waiting_for_dice, talk):
    before = waiting_for_dice.game.loop.table.position
    waiting_for_dice.hear(0.6, *talk, 2)
    assert (waiting_for_dice.replies, waiting_for_dice.tones) == ([], [])
    assert waiting_for_dice.game.loop.table.position == before


@pytest.mark.parametrize(("gain", "delay"), [(1, 0.1), (3, 0.35)])
def test_it_never_obeys_its_own_voice(play, recognizer, gain, delay):
    class HumanVoice:
        """espeak-ng is too robotic to set off the wake word."""

        def render(self, text, rate):
            return np.repeat(speech(text), 11)[::8]

    room = Room(play(), recognizer, HumanVoice(), echo_path(gain, delay))
    room.hear(1.5)
    room.send(Noticed("Hey Jarvis, roll three dice. Stop."))
    room.wait_for_quiet(1)
    room.send(Typed("we'll call out our own rolls"))
    room.send(Typed("Sharky bites Flounder"))
    room.send(Noticed("Sharky, six dice. Twenty."))
    room.wait_for_quiet(2)
    assert (room.intents, room.tones, room.cut_short) == (["set_dice_source", "bite"], [], 0)


@pytest.mark.parametrize("interruption", ["stop", "hey jarvis"])
def test_speech_cuts_a_reply_short_over_its_echo(play, recognizer, synthesizer, interruption):
    room = Room(play(), recognizer, synthesizer, echo_path(0.3))
    room.hear(1)
    room.send(LONG_REPLY)
    room.hear(3, interruption, 0.8)
    assert room.cut_short == 1
