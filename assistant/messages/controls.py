"""Messages of the buttons and the status light."""

from dataclasses import dataclass
from enum import StrEnum

from assistant.messages.base import Effect, Input


class Button(StrEnum):
    TALK = "talk"
    PREV = "prev"
    NEXT = "next"
    OK = "ok"
    SWAP = "swap"
    BACK = "back"


BUTTON_LINES = {f"/{button.value}": button for button in Button}
"""What is typed to press each button."""


class Status(StrEnum):
    IDLE = "idle"
    LISTENING = "listening"
    BUSY = "busy"
    MUTED = "muted"
    FAULT = "fault"


@dataclass(frozen=True)
class Pressed(Input):
    """`held` says that a Released will follow. A key can't be held, so its TALK lasts one utterance."""

    button: Button
    held: bool = False


@dataclass(frozen=True)
class Released(Input):
    button: Button


@dataclass(frozen=True)
class LongPress(Input):
    """The button is still down, a few seconds after its Pressed."""

    button: Button


@dataclass(frozen=True)
class Light(Effect):
    status: Status
