"""Whom the microphone is for: the one table of its states and cues, and what attention keeps between steps."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from assistant.dialogue.turn import Turn
from assistant.language.vocabulary import Vocabulary
from assistant.messages.controls import Status
from assistant.messages.play import Timer
from assistant.messages.sound import Chime, Hush, Overhear, Tone

_TAP_SECONDS = 0.25


class Ear(Enum):
    IDLE = auto()
    """It may overhear "stop" or an answer, and nothing else."""
    TOUCHED = auto()
    """TALK is down, and may turn out to be only a tap for silence."""
    ADDRESSED = auto()
    """Any command counts."""
    MUTED = auto()
    """No chime and no overhearing. After the wake word, only "start listening" counts."""
    MUTED_AND_TOUCHED = auto()


class Cue(Enum):
    WAKE_WORD = auto()
    TALK = auto()
    """Pressed in silence, or held for longer than a tap."""
    TOUCH = auto()
    """TALK pressed during a reply."""
    WORDS_BY_TALK = auto()
    WORDS = auto()
    SILENCE = auto()
    FAULT = auto()
    """The microphone or an input was lost, so the utterance may never end."""
    MUTE = auto()
    UNMUTE = auto()


@dataclass(frozen=True)
class Attention:
    """`speaking`, `tap_timer` and `mute_timer` are orders, or 0. `asked` is a question still owed its window."""

    ear: Ear = Ear.IDLE
    speaking: int = 0
    saying: str = ""
    asked: str = ""
    unmuting: bool = False
    tap_timer: int = 0
    mute_timer: int = 0
    lost: frozenset[str] = frozenset()

    @property
    def addressed(self) -> bool:
        """While it is, the box's own replies wait."""
        return self.ear not in (Ear.IDLE, Ear.MUTED)

    @property
    def muted(self) -> bool:
        return self.ear in (Ear.MUTED, Ear.MUTED_AND_TOUCHED)


@dataclass(frozen=True)
class Told:
    """What the devices were last told, and the question that was open then."""

    vocabulary: Vocabulary | None = None
    overhear: Overhear = Overhear(0, None)  # noqa: RUF009 (frozen)
    holding: bool = False
    status: Status | None = None
    waiting_for: str = ""


def update(turn: Turn, **changes: Any) -> None:
    turn.keep(replace(turn.table.note(Attention), **changes))


def timer(turn: Turn, seconds: float) -> int:
    order = turn.new_order()
    turn.emit(Timer(order, seconds))
    return order


def hush(turn: Turn) -> None:
    turn.emit(Hush())
    update(turn, speaking=0)


def _chime(turn: Turn) -> None:
    turn.emit(Chime(Tone.LISTENING))
    update(turn, tap_timer=0)


def _chime_off(turn: Turn) -> None:
    turn.emit(Chime(Tone.DONE))


def _time_the_tap(turn: Turn) -> None:
    update(turn, tap_timer=timer(turn, _TAP_SECONDS))


def _owe_a_greeting(turn: Turn) -> None:
    """ "Listening again" waits until she has finished speaking."""
    update(turn, unmuting=True)


TRANSITIONS: dict[Ear, dict[Cue, tuple[Ear, *tuple[Callable[[Turn], None], ...]]]] = {
    Ear.IDLE: {
        Cue.WAKE_WORD: (Ear.ADDRESSED, hush, _chime),
        Cue.TALK: (Ear.ADDRESSED, _chime),
        Cue.TOUCH: (Ear.TOUCHED, _time_the_tap),
        Cue.MUTE: (Ear.MUTED,),
    },
    Ear.TOUCHED: {
        Cue.WAKE_WORD: (Ear.ADDRESSED, hush, _chime),
        Cue.TALK: (Ear.ADDRESSED, _chime),
        Cue.TOUCH: (Ear.TOUCHED, _time_the_tap),
        Cue.WORDS_BY_TALK: (Ear.IDLE,),
        Cue.WORDS: (Ear.IDLE,),
        Cue.SILENCE: (Ear.IDLE,),
        Cue.FAULT: (Ear.IDLE,),
        Cue.MUTE: (Ear.MUTED_AND_TOUCHED,),
    },
    Ear.ADDRESSED: {
        Cue.WAKE_WORD: (Ear.ADDRESSED, hush, _chime),
        Cue.TALK: (Ear.ADDRESSED, _chime),
        Cue.TOUCH: (Ear.ADDRESSED, _time_the_tap),
        Cue.WORDS_BY_TALK: (Ear.IDLE,),
        Cue.WORDS: (Ear.IDLE,),
        Cue.SILENCE: (Ear.IDLE, _chime_off),
        Cue.FAULT: (Ear.IDLE,),
        Cue.MUTE: (Ear.MUTED_AND_TOUCHED,),
    },
    Ear.MUTED: {
        Cue.TALK: (Ear.ADDRESSED, _chime, _owe_a_greeting),
        Cue.TOUCH: (Ear.MUTED_AND_TOUCHED, _time_the_tap),
        Cue.WORDS_BY_TALK: (Ear.IDLE, _owe_a_greeting),
        Cue.UNMUTE: (Ear.IDLE,),
    },
    Ear.MUTED_AND_TOUCHED: {
        Cue.TALK: (Ear.ADDRESSED, _chime, _owe_a_greeting),
        Cue.TOUCH: (Ear.MUTED_AND_TOUCHED, _time_the_tap),
        Cue.WORDS_BY_TALK: (Ear.IDLE, _owe_a_greeting),
        Cue.WORDS: (Ear.MUTED,),
        Cue.SILENCE: (Ear.MUTED,),
        Cue.FAULT: (Ear.MUTED,),
        Cue.UNMUTE: (Ear.TOUCHED,),
    },
}
"""For each state and cue: the next state, and what is done on the way. A cue that is not listed does nothing."""


def follow(turn: Turn, cue: Cue) -> None:
    was = turn.table.note(Attention)
    ear, *actions = TRANSITIONS[was.ear].get(cue, (was.ear,))
    now = replace(was, ear=ear)
    # A timer belongs to the states in which it was set.
    turn.keep(replace(now, tap_timer=now.tap_timer * now.addressed, mute_timer=now.mute_timer * now.muted))
    for action in actions:
        action(turn)
