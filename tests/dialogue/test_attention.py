"""The core's side of listening and speaking, with the devices' messages sent by hand."""

from dataclasses import replace

import pytest

from assistant.dialogue.attention.states import TRANSITIONS, Attention, Cue, Ear
from assistant.dialogue.box.preferences import Preferences
from assistant.messages.controls import Button, Light, Pressed, Released, Status
from assistant.messages.play import Failed, Recovered, TimedOut, Timer
from assistant.messages.sound import (
    BeginUtterance,
    Chime,
    Heard,
    HoldSpeech,
    Hush,
    Lapsed,
    Overhear,
    Say,
    Spoke,
    Tone,
    Way,
    Woke,
)
from assistant.settings.file import load_settings


@pytest.fixture
def box(play):
    game = play()
    game.loop.table = replace(game.loop.table, devices=game.loop.table.devices | {"microphone", "voice"})
    return game


def every(game, kind):
    return [effect for effect in game.recorder.effects if isinstance(effect, kind)]


def last(game, kind):
    return every(game, kind)[-1]


def finish_speaking(game):
    game.send(Spoke(last(game, Say).order))


def overhear(game, text, confidence=1.0):
    return game.send(Heard(text, confidence, Way.OVERHEARD, last(game, Overhear).order))


@pytest.fixture
def waiting_for_dice(box):
    box("we'll call out our own rolls", "Sharky bites Flounder")
    finish_speaking(box)
    return box


def test_the_window_opens_only_once_the_question_has_been_spoken(box):
    box("we'll call out our own rolls", "Sharky bites Flounder")
    assert last(box, Overhear).seconds is None
    assert overhear(box, "twenty four") == ""
    finish_speaking(box)
    assert last(box, Light).status is Status.LISTENING
    assert overhear(box, "twenty four").startswith("Twenty-four.")


@pytest.mark.parametrize(
    ("text", "confidence"),
    [("okay", 1), ("twelve fifty each", 1), ("fifty", 1), ("twenty four", 0.4), ("undo", 1), ("roll three dice", 1)],
)
def test_anything_but_a_sure_legal_answer_draws_no_reply(waiting_for_dice, text, confidence):
    before = waiting_for_dice.loop.table.position
    assert overhear(waiting_for_dice, text, confidence) == ""
    assert waiting_for_dice.loop.table.position == before
    assert not every(waiting_for_dice, Chime)


def test_counting_aloud_is_not_a_throw_but_all_the_faces_are(waiting_for_dice):
    assert overhear(waiting_for_dice, "one two three one") == ""
    waiting_for_dice("repeat")
    finish_speaking(waiting_for_dice)
    assert overhear(waiting_for_dice, "two sixes and four ones").startswith("Sixteen.")


def test_an_answer_padded_with_filler_is_taken_for_a_remark(waiting_for_dice):
    assert overhear(waiting_for_dice, "well it's a nine anyway now") == ""


@pytest.mark.parametrize(("text", "is_taken"), [("take five", False), ("one two three", False), ("pick five", True)])
def test_an_overheard_pick_needs_its_key_word(box, text, is_taken):
    box("Pearl casts a spell")
    finish_speaking(box)
    assert bool(overhear(box, text)) == is_taken


def test_the_question_stays_open_after_its_window(waiting_for_dice):
    window = last(waiting_for_dice, Overhear)
    waiting_for_dice.send(Lapsed(window.order))
    assert last(waiting_for_dice, Light).status is Status.IDLE
    assert waiting_for_dice.send(Heard("twenty", 1, Way.OVERHEARD, window.order)) == ""
    assert waiting_for_dice.send(Heard("twenty", 1, Way.WAKE_WORD)).startswith("Twenty.")


def test_a_reply_that_asks_nothing_opens_no_window(box):
    box("roll three dice")
    finish_speaking(box)
    assert last(box, Overhear).vocabulary is None


def test_stop_cuts_a_reply_short_and_keeps_its_result(box):
    box("Sharky bites Flounder")
    head = box.loop.table.head
    assert overhear(box, "stop") == ""
    assert every(box, Hush)
    assert box.loop.table.head == head


@pytest.mark.parametrize("button", Button)
def test_every_button_silences_first(box, button):
    box("roll three dice")
    box.recorder.effects.clear()
    box.send(Pressed(button, held=True))
    assert next(effect for effect in box.recorder.effects if isinstance(effect, Hush | Say)) == Hush()


def test_a_tap_on_talk_only_silences(box):
    box("roll three dice")
    box.recorder.effects.clear()
    box.send(Pressed(Button.TALK, held=True))
    timer = last(box, Timer)
    for happening in (Released(Button.TALK), Lapsed(), TimedOut(timer.order)):
        box.send(happening)
    assert every(box, Hush)
    assert not every(box, Say | Chime)
    assert last(box, Light).status is Status.IDLE


def test_talk_held_over_a_reply_chimes_once_it_is_no_tap(box):
    box("roll three dice")
    box.send(Pressed(Button.TALK, held=True))
    box.send(TimedOut(last(box, Timer).order))
    assert every(box, Chime) == [Chime(Tone.LISTENING)]


def test_each_tone_has_its_moment(box):
    for happening in (Woke(), Lapsed(), Woke(), Heard("", way=Way.WAKE_WORD)):
        box.send(happening)
    tones = [chime.tone for chime in every(box, Chime)]
    assert tones == [Tone.LISTENING, Tone.DONE, Tone.LISTENING, Tone.NOT_UNDERSTOOD]


def test_replies_wait_while_someone_is_addressing_the_box(box):
    box.send(Woke())
    assert last(box, HoldSpeech).held
    box.send(Failed("microphone", "Lost."))
    assert not last(box, HoldSpeech).held


@pytest.mark.parametrize("held", [True, False])
def test_talk_without_a_microphone_says_so(play, held):
    game = play()
    assert game.send(Pressed(Button.TALK, held)).startswith("No microphone.")
    assert not every(game, BeginUtterance)


def test_repeat_passes_over_misses_and_changes_of_voice(box):
    result = box("Sharky bites Flounder")
    box.send(Heard("", 0))
    box("flibber the gibbet", "slower")
    assert box("repeat") == result


def test_muted_it_ignores_all_but_the_way_back(box):
    assert "hey jarvis, start listening" in box("stop listening for a while")
    assert last(box, Light).status is Status.MUTED
    box.send(Woke())
    assert box.send(Heard("roll three dice", way=Way.WAKE_WORD)) == ""
    assert box.send(Heard("", way=Way.WAKE_WORD)) == ""
    assert not every(box, Chime)
    assert box.send(Heard("start listening", way=Way.WAKE_WORD)) == "Listening again."
    assert last(box, Light).status is not Status.MUTED


@pytest.mark.parametrize("ear", Ear)
def test_in_any_state_every_ending_frees_the_voice_and_only_talk_or_asking_ends_a_mute(ear):
    after = {cue: Attention(TRANSITIONS[ear].get(cue, [ear])[0]) for cue in Cue}
    assert not any(after[cue].addressed for cue in (Cue.WORDS_BY_TALK, Cue.WORDS, Cue.SILENCE, Cue.FAULT))
    unmuted = {Cue.TALK, Cue.WORDS_BY_TALK, Cue.UNMUTE} if Attention(ear).muted else set(Cue) - {Cue.MUTE}
    assert {cue for cue in Cue if not after[cue].muted} == unmuted


def test_muted_it_opens_no_window(box):
    box("mute", "we'll call out our own rolls", "Sharky bites Flounder")
    finish_speaking(box)
    assert box.loop.table.question
    assert not [window for window in every(box, Overhear) if window.vocabulary]


@pytest.mark.parametrize("ending", [Lapsed(), Heard("start listening"), Heard("roll three dice")])
def test_talk_ends_a_mute_and_says_so_once(box, ending):
    box("mute")
    finish_speaking(box)
    box.send(Pressed(Button.TALK, held=True))
    assert box.send(ending).count("Listening again.") == 1
    assert last(box, Light).status is not Status.MUTED


def test_a_timed_mute_ends_aloud(box):
    box("stop listening for ten minutes")
    timer = last(box, Timer)
    assert timer.seconds == 600
    assert box.send(TimedOut(timer.order)) == "Listening again."


def test_the_light_shows_a_fault_until_every_device_is_back(box):
    box.send(Failed("camera", "Lost."))
    box.send(Failed("microphone", "Lost."))
    box.send(Recovered("microphone", "Back."))
    assert last(box, Light).status is Status.FAULT
    box.send(Recovered("camera", "Back."))
    finish_speaking(box)
    assert last(box, Light).status is Status.IDLE


@pytest.mark.parametrize(
    ("line", "key", "value"),
    [
        ("Talk faster", "rate", 200),
        ("could you slow down a bit", "rate", 150),
        ("you're talking too fast", "rate", 150),
        ("speak at 320 words per minute", "rate", 320),
        ("set the speech rate to three hundred", "rate", 300),
        ("Louder please", "volume", 90),
        ("turn the volume down", "volume", 70),
        ("volume seven", "volume", 70),
        ("set the volume to 45 percent", "volume", 45),
        ("use a woman's voice", "voice", "female"),
        ("change your voice", "voice", "female"),
        ("Keep your answers short", "detail", "brief"),
        ("give me more detail", "detail", "full"),
    ],
)
def test_a_preference_is_remembered(play, data_dir, line, key, value):
    first = play()
    assert first(line)
    first.close()
    assert getattr(load_settings(data_dir)[0].voice, key) == value
    table = play().loop.table
    assert getattr(table if key == "detail" else table.note(Preferences), key) == value


@pytest.mark.parametrize("line", ["speak at 9000 words a minute", "volume 0", "volume 500", "use the natural voice"])
def test_an_impossible_preference_changes_nothing(play, data_dir, line):
    game = play()
    before = game.loop.table.note(Preferences)
    assert "catch" not in game(line)
    assert game.loop.table.note(Preferences) == before


def test_steps_stop_at_the_ends(play):
    assert "loudest" in play()("louder", "louder", "louder")
