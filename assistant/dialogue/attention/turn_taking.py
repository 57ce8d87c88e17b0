"""Listening, speaking, waiting for an answer and muted, and every change between them.

| On                         | The box                                                                        |
| -------------------------- | ------------------------------------------------------------------------------ |
| any button, the wake word  | falls silent                                                                   |
| TALK, the wake word        | chimes and is *addressed*: any command counts, and its own replies wait        |
| Heard, Lapsed              | is no longer addressed. A tap on TALK lapses, so it only silences              |
| any words                  | is *speaking* until Spoke, and overhears nothing but "stop"                    |
| Spoke, after a question    | overhears one utterance, begun within a few seconds, and only if it answers    |
| "stop listening"           | is *muted*: no chime, no overhearing, and the wake word leads only to unmuting |
| TALK, "start listening"    | is no longer muted, and says so                                                |
| Failed, until Recovered    | shows a fault                                                                  |

Overheard speech was perhaps never meant for the box, so it draws a reply only by being a sure and legal answer.
"""

from functools import partial

from assistant.dialogue.attention import overhearing
from assistant.dialogue.attention.notes import Attention, Overheard, Told, update
from assistant.dialogue.attention.weighing import sure_words
from assistant.dialogue.box.menu import Menu
from assistant.dialogue.box.preferences import Preferences
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.language.parser import Parse, parse
from assistant.language.tokens import words_of
from assistant.language.vocabulary import Vocabulary
from assistant.messages.box import Mishap
from assistant.messages.controls import Button, Pressed, Released
from assistant.messages.play import Failed, Recovered, TimedOut, Timer
from assistant.messages.sound import (
    BeginUtterance,
    Chime,
    EndUtterance,
    Heard,
    HoldSpeech,
    Hush,
    Lapsed,
    Spoke,
    Tone,
    Way,
    Woke,
)
from assistant.rules.game import by_name
from assistant.rules.refusal import Refusal
from assistant.rules.wording import counted

_TAP_SECONDS = 0.25
_LONGEST_TIMED_MUTE = 240


def meant_for_the_box(turn: Turn, heard: Heard) -> Heard | None:
    """All that was heard if the box was addressed, and otherwise only what it was listening for."""
    attention, told = turn.table.note(Attention), turn.table.note(Told)
    if heard.way is Way.OVERHEARD:
        turn.keep(Overheard(this_step=True))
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


def stop(turn: Turn) -> None:
    turn.emit(Hush())
    update(turn, speaking=0)


def mute(turn: Turn, minutes: int = 0) -> None:
    if minutes > _LONGEST_TIMED_MUTE:
        raise Refusal("That's too long to time. Just say: stop listening.")
    update(turn, muted=True, unmuting=False, mute_timer=_timer(turn, minutes * 60) if minutes else 0)
    wake_word = turn.table.note(Preferences).wake_word
    turn.say(f"Not listening for {counted(minutes, 'minute')}" if minutes else "Not listening")
    turn.say(f"Press talk, or say: {wake_word}, start listening" if wake_word else "Press talk to bring me back")


def unmute(turn: Turn) -> None:
    attention = turn.table.note(Attention)
    turn.say("Listening again." if attention.muted or attention.unmuting else "I'm listening.")
    update(turn, muted=False, unmuting=False, mute_timer=0)


def _timer(turn: Turn, seconds: float) -> int:
    order = turn.new_order()
    turn.emit(Timer(order, seconds))
    return order


def _pressed(turn: Turn, pressed: Pressed) -> None:
    attention = turn.table.note(Attention)
    stop(turn)
    if pressed.button is not Button.TALK or turn.table.note(Menu).helping:
        return
    # A press during a reply may be a tap, which must do nothing but silence it.
    may_be_a_tap = attention.speaking and pressed.held
    if "microphone" not in turn.table.devices:
        if not attention.speaking:
            turn.say("No microphone.", "Use the other buttons." if pressed.held else "Type instead.")
        return
    turn.emit(BeginUtterance(pressed.held))
    update(turn, addressed=True)
    if may_be_a_tap:
        update(turn, chime_timer=_timer(turn, _TAP_SECONDS))
    else:
        _attend(turn)


def _attend(turn: Turn) -> None:
    turn.emit(Chime(Tone.LISTENING))
    update(turn, chimed=True, unmuting=turn.table.note(Attention).muted, muted=False, mute_timer=0, chime_timer=0)


def _released(turn: Turn, released: Released) -> None:
    if released.button is Button.TALK:
        turn.emit(EndUtterance())
        update(turn, chime_timer=0)


def _woke(turn: Turn, _: Woke) -> None:
    if not turn.table.note(Attention).muted:
        stop(turn)
        _attend(turn)
        update(turn, addressed=True)


def _heard(turn: Turn, heard: Heard) -> None:
    if heard.way is Way.OVERHEARD:
        _lapsed(turn, Lapsed(heard.order))
        return
    update(turn, addressed=False, chimed=False, asked="", chime_timer=0)
    if heard.way is Way.TALK and turn.table.note(Attention).muted:
        update(turn, muted=False, unmuting=True, mute_timer=0)


def _lapsed(turn: Turn, lapsed: Lapsed) -> None:
    window = turn.table.note(Told).overhear
    if not lapsed.order:
        if turn.table.note(Attention).chimed:
            turn.emit(Chime(Tone.DONE))
        update(turn, addressed=False, chimed=False, chime_timer=0)
    elif lapsed.order == window.order and window.seconds:
        update(turn, asked="")


def _timed_out(turn: Turn, timed_out: TimedOut) -> None:
    attention = turn.table.note(Attention)
    if timed_out.order == attention.chime_timer:
        _attend(turn)
    elif timed_out.order == attention.mute_timer:
        unmute(turn)


def _spoke(turn: Turn, spoke: Spoke) -> None:
    if spoke.order == turn.table.note(Attention).speaking:
        update(turn, speaking=0)


def _failed(turn: Turn, failed: Failed) -> None:
    attention = turn.table.note(Attention)
    update(turn, lost=attention.lost | {failed.device})
    if failed.device == "microphone":
        update(turn, addressed=False, chimed=False, chime_timer=0)


def _mishap(turn: Turn, _: Mishap) -> None:
    """The input that was lost may have been the end of an utterance, and the devices may have been told anything."""
    update(turn, addressed=False, chimed=False, chime_timer=0)
    turn.emit(HoldSpeech(held=False))


def _recovered(turn: Turn, recovered: Recovered) -> None:
    update(turn, lost=turn.table.note(Attention).lost - {recovered.device})


TOPIC = Topic(
    commands=by_name(stop, mute, unmute),
    inputs={
        Pressed: _pressed,
        Released: _released,
        Woke: _woke,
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
