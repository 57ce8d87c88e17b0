"""Listening, speaking and idling, and every change between them.

| On           | The box                                                         |
| ------------ | --------------------------------------------------------------- |
| any button   | falls silent                                                    |
| TALK pressed | listens until it is released (or, from a key, until a pause)    |
| Heard        | stops listening                                                 |
| any words    | speaks, until Spoke repeats the order                           |
"""

from dataclasses import dataclass, replace

from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.language.vocabulary import Vocabulary
from assistant.messages.controls import Button, Light, Pressed, Released, Status
from assistant.messages.sound import BeginUtterance, EndUtterance, Heard, Hush, Listen, Say, Spoke
from assistant.rules.game import by_name


@dataclass(frozen=True)
class Attention:
    listening: bool = False
    speaking: int = 0
    vocabulary: Vocabulary | None = None
    status: Status | None = None


def is_for_the_box(turn: Turn, heard: Heard) -> bool:
    """Speech only arrives after TALK, so any words count. With none, the box says that it missed them."""
    if not heard.text:
        turn.say("I didn't catch that.")
    return bool(heard.text)


def closing_effects(turn: Turn, vocabulary: Vocabulary, waiting_for: str) -> None:
    """Says the step's words, and tells the microphone and the light what has changed."""
    attention = turn.table.note(Attention)
    if text := " ".join(turn.words):
        order = turn.new_order()
        turn.emit(Say(order, text))
        turn.change(last_said=text)
        attention = replace(attention, speaking=order if "voice" in turn.table.devices else 0)
    if vocabulary != attention.vocabulary:
        turn.emit(Listen(vocabulary))
    status = Status.LISTENING if attention.listening else Status.BUSY if attention.speaking else Status.IDLE
    if status != attention.status:
        turn.emit(Light(status))
    turn.keep(replace(attention, vocabulary=vocabulary, status=status))


def stop(turn: Turn) -> None:
    turn.emit(Hush())
    _update(turn, speaking=0)


def _update(turn: Turn, **changes: bool | int) -> None:
    turn.keep(replace(turn.table.note(Attention), **changes))  # type: ignore[arg-type]


def _pressed(turn: Turn, pressed: Pressed) -> None:
    stop(turn)
    if pressed.button is not Button.TALK:
        return
    if "microphone" in turn.table.devices:
        turn.emit(BeginUtterance(pressed.held))
        _update(turn, listening=True)
    elif pressed.held:
        turn.say("No microphone. Use the other buttons.")


def _released(turn: Turn, released: Released) -> None:
    if released.button is Button.TALK:
        turn.emit(EndUtterance())
        _update(turn, listening=False)


def _spoke(turn: Turn, spoke: Spoke) -> None:
    if spoke.order == turn.table.note(Attention).speaking:
        _update(turn, speaking=0)


TOPIC = Topic(
    commands=by_name(stop),
    inputs={
        Pressed: _pressed,
        Released: _released,
        Spoke: _spoke,
        Heard: lambda turn, _: _update(turn, listening=False),
    },
    press=lambda _, button: button is Button.TALK,
)
