"""Messages of the camera."""

from dataclasses import dataclass
from typing import Literal

from assistant.messages.base import Effect, Input

TENS = 100
"""Stands for the sides of a percentile pair's tens die, whose values run from 0 to 90."""
READ_SIDES = (6, 8, 10, 12, 20, TENS)

Subject = Literal["dice", "cubes"]
Doubt = Literal["", "unclear", "tilted", "cut off", "no pips"]
"""A die with "no pips" has nothing that can be read: pictures, an emblem, or the numbers of a kind that is not read."""
Age = Literal["new", "seen", "old"]
"""Since the last look; reported earlier in this throw; or lying there from before it."""


@dataclass(frozen=True)
class SeenDie:
    """`x` and `y` run from 0 to 1 across the picture, from its top left, and `size` is a share of its width.

    A die with a `doubt` is never announced: its `value` and `sides` are guesses, or None and 0.
    """

    value: int | None
    x: float
    y: float
    confidence: float
    size: float = 0.0
    doubt: Doubt = ""
    age: Age = "new"
    sides: int = 6

    def shows_the_same(self, other: "SeenDie") -> bool:
        return (self.value, self.sides) == (other.value, other.sides)


@dataclass(frozen=True)
class Seen(Input):
    """`trouble` is a sentence, given when there was no picture to read. Dice are in reading order."""

    order: int
    dice: tuple[SeenDie, ...] = ()
    trouble: str = ""


@dataclass(frozen=True)
class CameraChanged(Input):
    """A live camera was lost, or is back."""

    works: bool


@dataclass(frozen=True)
class Look(Effect):
    """Read the `subject` once something in the tray has changed if `new_throw`, or else as they lie now.

    A look that `goes_on` continues the last one's throw, so the dice that it saw are not old. One that is `unasked`
    waits in case somebody throws, so a single photo answers it only once. `sides` is of the dice that are expected,
    if any are. A cube's picture that was taught in several sets takes its name from `sets`.
    The answer is Seen for dice, and CubesSeen for cubes.
    """

    order: int
    new_throw: bool = True
    goes_on: bool = False
    unasked: bool = False
    subject: Subject = "dice"
    sides: int = 0
    sets: tuple[str, ...] = ()


@dataclass(frozen=True)
class LookAway(Effect):
    """What was being watched for is no longer wanted."""

    subject: Subject = "dice"
