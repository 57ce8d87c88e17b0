"""Turns what the buttons, the microphone and the voice report into the cues of `states.TRANSITIONS`.

Overheard speech was perhaps never meant for the box, so it draws a reply only by being a sure and legal answer.
"""

from functools import partial

from assistant.dialogue.attention import overhearing
from assistant.dialogue.attention.states import Attention, Cue, Told, follow, hush, timer, update
from assistant.dialogue.attention.weighing import sure_words
from assistant.dialogue.box.menu import Menu
from assistant.dialogue.box.preferences import Preferences
from assistant.dialogue.topic import Topic, for_the_table
from assistant.dialogue.turn import Turn
from assistant.language.parser import Parse, parse
from assistant.language.tokens import words_of
from assistant.language.vocabulary import Vocabulary
from assistant.messages.box import Mishap
from assistant.messages.controls import Button, Pressed, Released
from assistant.messages.play import Failed, Recovered, TimedOut
from assistant.messages.sound import (
    BeginUtterance,
    EndUtterance,
    Heard,
    HoldSpeech,
    Lapsed,
    Spoke,
    Way,
    Woke,
)
from assistant.rules.intents import intent
from assistant.rules.refusal import Refusal
from assistant.rules.wording import counted

_LONGEST_TIMED_MUTE = 240


def meant_for_the_box(turn: Turn, heard: Heard) -> Heard | None:
    """All that was heard if the box was addressed, and otherwise only what it was listening for."""
    attention, told = turn.table.note(Attention), turn.table.note(Told)
    if heard.way is Way.OVERHEARD:
        window = turn.before.note(Told).overhear
        if heard.order != window.order or not window.vocabulary:
            return None
        words = overhearing.answer_in(turn.table, heard, window.vocabulary)
        own_words = attention.speaking and set(words_of(words)) <= set(words_of(attention.saying))
        return Heard(words) if words and not own_words else None
    if attention.muted:
        words = sure_words(heard, partial(_unmuting, told.vocabulary))
        return Heard(words) if words else None
    return heard


def _unmuting(vocabulary: Vocabulary | None, text: str) -> list[Parse]:
    return [reading for reading in parse(text, vocabulary) if reading.intent == "unmute"] if vocabulary else []


@intent(aside=True)
def stop(turn: Turn) -> None:
    hush(turn)


@intent(repeatable=False)
def mute(turn: Turn, minutes: int = 0) -> None:
    if minutes > _LONGEST_TIMED_MUTE:
        raise Refusal("That's too long to time. Just say: stop listening.")
    follow(turn, Cue.MUTE)
    update(turn, unmuting=False, mute_timer=timer(turn, minutes * 60) if minutes else 0)
    wake_word = turn.table.note(Preferences).wake_word
    turn.say(f"Not listening for {counted(minutes, 'minute')}" if minutes else "Not listening")
    turn.say(f"Press talk, or say: {wake_word}, start listening" if wake_word else "Press talk to bring me back")


@intent(repeatable=False)
def unmute(turn: Turn) -> None:
    attention = turn.table.note(Attention)
    turn.say("Listening again." if attention.muted or attention.unmuting else "I'm listening.")
    follow(turn, Cue.UNMUTE)
    update(turn, unmuting=False)


def _pressed(turn: Turn, pressed: Pressed) -> None:
    attention = turn.table.note(Attention)
    hush(turn)
    if pressed.button is not Button.TALK or turn.table.note(Menu).helping:
        return
    if "microphone" not in turn.table.devices:
        if not attention.speaking:
            turn.say("No microphone.", "Use the other buttons." if pressed.held else "Type instead.")
        return
    turn.emit(BeginUtterance(pressed.held))
    follow(turn, Cue.TOUCH if attention.speaking and pressed.held else Cue.TALK)


def _released(turn: Turn, released: Released) -> None:
    if released.button is Button.TALK:
        turn.emit(EndUtterance())
        update(turn, tap_timer=0)


def _heard(turn: Turn, heard: Heard) -> None:
    if heard.way is Way.OVERHEARD:
        _lapsed(turn, Lapsed(heard.order))
        return
    follow(turn, Cue.WORDS_BY_TALK if heard.way is Way.TALK else Cue.WORDS)
    update(turn, asked="")


def _lapsed(turn: Turn, lapsed: Lapsed) -> None:
    window = turn.table.note(Told).overhear
    if not lapsed.order:
        follow(turn, Cue.SILENCE)
    elif lapsed.order == window.order and window.seconds:
        update(turn, asked="")


def _timed_out(turn: Turn, timed_out: TimedOut) -> None:
    attention = turn.table.note(Attention)
    if timed_out.order == attention.tap_timer:
        follow(turn, Cue.TALK)
    elif timed_out.order == attention.mute_timer:
        unmute(turn)


def _spoke(turn: Turn, spoke: Spoke) -> None:
    if spoke.order == turn.table.note(Attention).speaking:
        update(turn, speaking=0)


def _failed(turn: Turn, failed: Failed) -> None:
    attention = turn.table.note(Attention)
    update(turn, lost=attention.lost | {failed.device})
    if failed.device == "microphone":
        follow(turn, Cue.FAULT)


def _mishap(turn: Turn, _: Mishap) -> None:
    """The devices may have been told anything."""
    follow(turn, Cue.FAULT)
    turn.emit(HoldSpeech(held=False))


def _recovered(turn: Turn, recovered: Recovered) -> None:
    update(turn, lost=turn.table.note(Attention).lost - {recovered.device})


TOPIC = Topic(
    commands=for_the_table(stop, mute, unmute),
    inputs={
        Pressed: _pressed,
        Released: _released,
        Woke: lambda turn, _: follow(turn, Cue.WAKE_WORD),
        Heard: _heard,
        Lapsed: _lapsed,
        TimedOut: _timed_out,
        Spoke: _spoke,
        Mishap: _mishap,
        Failed: _failed,
        Recovered: _recovered,
    },
    press=lambda _, button: button is Button.TALK,
)
