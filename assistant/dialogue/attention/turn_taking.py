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

from dataclasses import dataclass, replace
from typing import Any

from assistant.dialogue.attention import overhearing
from assistant.dialogue.attention.preferences import Preferences
from assistant.dialogue.menu import Menu
from assistant.dialogue.table import Table
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.language.tokens import words_of
from assistant.language.vocabulary import Vocabulary
from assistant.messages.box import Mishap
from assistant.messages.controls import Button, Light, Pressed, Released, Status
from assistant.messages.play import Failed, Recovered, TimedOut, Timer, Understood
from assistant.messages.sound import (
    BeginUtterance,
    Chime,
    EndUtterance,
    Heard,
    HoldSpeech,
    Hush,
    Lapsed,
    Listen,
    Overhear,
    Say,
    Spoke,
    Tone,
    Way,
    Woke,
)
from assistant.rules.game import by_name
from assistant.rules.refusal import Refusal
from assistant.rules.wording import counted

ANSWER_SECONDS = 6.0
_TAP_SECONDS = 0.25
_LONGEST_TIMED_MUTE = 240
_ASIDES = frozenset(
    {"mute", "unmute", "step_speech_rate", "set_speech_rate", "step_volume", "set_volume", "set_voice", "next_voice"}
    | {"set_detail", "step_detail"}
)
"""Replies that "repeat" passes over, so that "slower", then "repeat", gives the result again."""


@dataclass(frozen=True)
class Attention:
    """`speaking`, `chime_timer` and `mute_timer` are orders, or 0. `asked` is a question still owed its window."""

    addressed: bool = False
    chimed: bool = False
    speaking: int = 0
    saying: str = ""
    asked: str = ""
    muted: bool = False
    unmuting: bool = False
    chime_timer: int = 0
    mute_timer: int = 0
    lost: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Told:
    """What the devices were last told, and the question that was open then."""

    vocabulary: Vocabulary | None = None
    overhear: Overhear = Overhear(0, None)  # noqa: RUF009 (frozen)
    holding: bool = False
    status: Status | None = None
    waiting_for: str = ""


@dataclass(frozen=True)
class Overheard:
    """Marks the one step that takes overheard speech."""

    this_step: bool = False


def is_for_the_box(turn: Turn, heard: Heard) -> bool:
    attention, told = turn.table.note(Attention), turn.table.note(Told)
    if heard.way is Way.OVERHEARD:
        turn.keep(Overheard(this_step=True))
        window = turn.before.note(Told).overhear
        own_words = attention.speaking and set(words_of(heard.text)) <= set(words_of(attention.saying))
        is_fresh = heard.order == window.order and not own_words
        return is_fresh and overhearing.is_an_answer(turn.table, heard, window.vocabulary)
    if attention.muted:
        return overhearing.sure_intent(heard, told.vocabulary) == "unmute"
    if not heard.text:
        turn.missed = True
        turn.say("I didn't catch that.", heard.advice)
    return bool(heard.text)


def closing_effects(turn: Turn, vocabulary: Vocabulary, waiting_for: str) -> None:
    """Says the step's words, and tells the microphone, the voice and the light what has changed."""
    if turn.table.note(Overheard).this_step:
        turn.keep(Overheard())
        if turn.refused or turn.missed:
            turn.words.clear()
            turn.effects[:] = [effect for effect in turn.effects if not isinstance(effect, Understood)]
    _speak(turn, waiting_for)
    attention, told = turn.table.note(Attention), turn.table.note(Told)
    if vocabulary != told.vocabulary:
        turn.emit(Listen(vocabulary, question_open=bool(waiting_for)))
    if attention.addressed != told.holding:
        turn.emit(HoldSpeech(attention.addressed))
    overhear = _overhear(turn, vocabulary, waiting_for)
    status = _status(turn.table, overhear)
    if status != told.status:
        turn.emit(Light(status))
    turn.keep(Told(vocabulary, overhear, attention.addressed, status, waiting_for))


def stop(turn: Turn) -> None:
    turn.emit(Hush())
    _update(turn, speaking=0)


def mute(turn: Turn, minutes: int = 0) -> None:
    if minutes > _LONGEST_TIMED_MUTE:
        raise Refusal("That's too long to time. Just say: stop listening.")
    _update(turn, muted=True, unmuting=False, mute_timer=_timer(turn, minutes * 60) if minutes else 0)
    wake_word = turn.table.note(Preferences).wake_word
    turn.say(f"Not listening for {counted(minutes, 'minute')}" if minutes else "Not listening")
    turn.say(f"Press talk, or say: {wake_word}, start listening" if wake_word else "Press talk to bring me back")


def unmute(turn: Turn) -> None:
    attention = turn.table.note(Attention)
    turn.say("Listening again." if attention.muted or attention.unmuting else "I'm listening.")
    _update(turn, muted=False, unmuting=False, mute_timer=0)


def _speak(turn: Turn, waiting_for: str) -> None:
    attention = turn.table.note(Attention)
    intents = {effect.intent for effect in turn.effects if isinstance(effect, Understood)}
    if turn.words and not (turn.missed or intents & _ASIDES):
        turn.change(last_said=" ".join(turn.words))
    if attention.unmuting and not attention.addressed and not turn.awaits_roll:
        turn.words.insert(0, "Listening again.")
        _update(turn, unmuting=False)
    if not (text := " ".join(turn.words)):
        return
    if turn.missed and "microphone" in turn.table.devices:
        turn.emit(Chime(Tone.NOT_UNDERSTOOD))
    order = turn.new_order()
    turn.emit(Say(order, text))
    is_new = turn.must_pose or waiting_for != turn.table.note(Told).waiting_for
    asks = is_new or waiting_for in text or text.endswith("?") or turn.refused or turn.missed or attention.asked
    _update(turn, speaking=order * ("voice" in turn.table.devices), saying=text, asked=waiting_for if asks else "")


def _overhear(turn: Turn, vocabulary: Vocabulary, waiting_for: str) -> Overhear:
    table = turn.table
    attention, before = table.note(Attention), table.note(Told).overhear
    wanted: tuple[Vocabulary | None, float | None] = (None, None)
    if "microphone" in table.devices and not (attention.addressed or attention.muted):
        if attention.speaking:
            wanted = (overhearing.while_speaking(vocabulary), None)
        elif waiting_for and attention.asked == waiting_for:
            answers = overhearing.after_a_question(table, vocabulary, waiting_for)
            wanted = (answers, ANSWER_SECONDS) if answers else wanted
    if wanted == (before.vocabulary, before.seconds) and not (turn.words and before.seconds):
        return before
    overhear = Overhear(turn.new_order(), *wanted)
    turn.emit(overhear)
    return overhear


def _status(table: Table, overhear: Overhear) -> Status:
    attention = table.note(Attention)
    if attention.addressed or overhear.seconds:
        return Status.LISTENING
    if attention.muted:
        return Status.MUTED
    if (attention.lost | table.note(Preferences).absent) - table.devices:
        return Status.FAULT
    return Status.BUSY if attention.speaking else Status.IDLE


def _update(turn: Turn, **changes: Any) -> None:
    turn.keep(replace(turn.table.note(Attention), **changes))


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
    _update(turn, addressed=True)
    if may_be_a_tap:
        _update(turn, chime_timer=_timer(turn, _TAP_SECONDS))
    else:
        _attend(turn)


def _attend(turn: Turn) -> None:
    turn.emit(Chime(Tone.LISTENING))
    _update(turn, chimed=True, unmuting=turn.table.note(Attention).muted, muted=False, mute_timer=0, chime_timer=0)


def _released(turn: Turn, released: Released) -> None:
    if released.button is Button.TALK:
        turn.emit(EndUtterance())
        _update(turn, chime_timer=0)


def _woke(turn: Turn, _: Woke) -> None:
    if not turn.table.note(Attention).muted:
        stop(turn)
        _attend(turn)
        _update(turn, addressed=True)


def _heard(turn: Turn, heard: Heard) -> None:
    if heard.way is Way.OVERHEARD:
        _lapsed(turn, Lapsed(heard.order))
        return
    _update(turn, addressed=False, chimed=False, asked="", chime_timer=0)
    if heard.way is Way.TALK and turn.table.note(Attention).muted:
        _update(turn, muted=False, unmuting=True, mute_timer=0)


def _lapsed(turn: Turn, lapsed: Lapsed) -> None:
    window = turn.table.note(Told).overhear
    if not lapsed.order:
        if turn.table.note(Attention).chimed:
            turn.emit(Chime(Tone.DONE))
        _update(turn, addressed=False, chimed=False, chime_timer=0)
    elif lapsed.order == window.order and window.seconds:
        _update(turn, asked="")


def _timed_out(turn: Turn, timed_out: TimedOut) -> None:
    attention = turn.table.note(Attention)
    if timed_out.order == attention.chime_timer:
        _attend(turn)
    elif timed_out.order == attention.mute_timer:
        unmute(turn)


def _spoke(turn: Turn, spoke: Spoke) -> None:
    if spoke.order == turn.table.note(Attention).speaking:
        _update(turn, speaking=0)


def _failed(turn: Turn, failed: Failed) -> None:
    attention = turn.table.note(Attention)
    _update(turn, lost=attention.lost | {failed.device})
    if failed.device == "microphone":
        _update(turn, addressed=False, chimed=False, chime_timer=0)


def _mishap(turn: Turn, _: Mishap) -> None:
    """The input that was lost may have been the end of an utterance, and the devices may have been told anything."""
    _update(turn, addressed=False, chimed=False, chime_timer=0)
    turn.emit(HoldSpeech(held=False))


def _recovered(turn: Turn, recovered: Recovered) -> None:
    _update(turn, lost=turn.table.note(Attention).lost - {recovered.device})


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
