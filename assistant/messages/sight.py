"""Messages of the camera."""

from dataclasses import dataclass

from assistant.messages.base import Effect, Input


@dataclass(frozen=True)
class SeenDie:
    """`x` and `y` run from 0 to 1 across the picture, from its top left."""

    value: int
    x: float
    y: float
    confidence: float


@dataclass(frozen=True)
class Seen(Input):
    """`trouble` is a sentence, given when there was no picture to read."""

    order: int
    dice: tuple[SeenDie, ...] = ()
    sure: bool = False
    trouble: str = ""


@dataclass(frozen=True)
class Look(Effect):
    """Read the dice: those of the next throw if `new_throw`, or else those lying there now."""

    order: int
    new_throw: bool = True
