"""Messages of the cube reader, and of what it is taught."""

from dataclasses import dataclass, field

from assistant.messages.base import Effect, Input
from assistant.rules.cubes import Face

MAX_SET_BYTES = 20_000_000


@dataclass(frozen=True)
class TaughtFace(Face):
    """A face that the camera can recognise."""


@dataclass(frozen=True)
class Crop:
    """One cube as the camera saw it. `x` and `y` run from 0 to 1 from the far left, and `row` from 0.

    `name` is None unless it is known for sure. `flaw` says why `picture`, a JPEG, would make a poor example.
    """

    picture: bytes = field(repr=False)
    x: float
    y: float
    row: int = 0
    name: str | None = None
    set: str = ""
    tilted: bool = False
    flaw: str = ""


@dataclass(frozen=True)
class CubesSeen(Input):
    """In reading order. A picture that isn't `live` is a file, which no second look can better."""

    order: int
    cubes: tuple[Crop, ...] = ()
    dice: int = 0
    live: bool = False
    trouble: str = ""


@dataclass(frozen=True)
class TeachFace(Effect):
    """Is refused if the set has another picture of that name, unless it may `replace` it."""

    order: int
    set: str
    name: str
    picture: bytes = field(repr=False)
    replace: bool = False


@dataclass(frozen=True)
class CorrectFace(Effect):
    """The table's word in play, which overrules earlier teaching. A name that no set has joins `set`."""

    order: int
    set: str
    name: str
    picture: bytes = field(repr=False)


@dataclass(frozen=True)
class RenameFace(Effect):
    order: int
    set: str
    name: str
    new_name: str


@dataclass(frozen=True)
class ForgetFace(Effect):
    order: int
    set: str
    name: str


@dataclass(frozen=True)
class FacesChanged(Input):
    """All the faces now known, and how the change went if the core ordered it. `clash` is a name used twice."""

    faces: tuple[Face, ...]
    order: int = 0
    words: str = ""
    failed: bool = False
    clash: bool = False
