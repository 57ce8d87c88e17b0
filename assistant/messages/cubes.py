"""Messages of the cube reader, and of what it is taught."""

from dataclasses import dataclass, field
from typing import Literal

from assistant.messages.base import Effect, Input
from assistant.rules.cubes import Face

MAX_SET_BYTES = 20_000_000


@dataclass(frozen=True)
class TaughtFace(Face):
    """A face that the camera can recognise."""


@dataclass(frozen=True)
class Crop:
    """One cube as the camera saw it. `x` and `y` run from 0 to 1 from the far left, and `row` from 0.

    `name` is None unless it matches a taught face. `flaw` says why `picture`, a JPEG, would make a poor example.
    One that `is_strange` is not even near a taught face.
    `key` stands for its face once it has been gathered, whatever it comes to be called.
    """

    picture: bytes = field(repr=False)
    x: float
    y: float
    row: int = 0
    name: str | None = None
    set: str = ""
    tilted: bool = False
    flaw: str = ""
    is_strange: bool = False
    key: str = ""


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


@dataclass(frozen=True)
class LearnFaces(Effect):
    """Keep one throw's new faces, and name them unaided. FacesGathered answers at once, and FacesNamed follows."""

    order: int
    cubes: tuple[Crop, ...]
    live: bool


@dataclass(frozen=True)
class FacesGathered(Input):
    """The same cubes with their keys. A face whose key is `waiting` has only a number so far."""

    order: int
    cubes: tuple[Crop, ...]
    new: int
    waiting: frozenset[str]


@dataclass(frozen=True)
class Naming:
    key: str
    set: str
    name: str
    was: str
    is_new: bool = False


@dataclass(frozen=True)
class FacesNamed(Input):
    """What each of the box's own faces is now called, or else the `trouble` that stopped the work."""

    namings: tuple[Naming, ...] = ()
    trouble: str = ""


@dataclass(frozen=True)
class FetchNamer(Effect):
    """She has agreed to the download."""


@dataclass(frozen=True)
class NamerState(Input):
    """Of the picture model. "offline" is absent, with no leave to fetch it. `quarters` of a download are done."""

    stage: Literal["ready", "absent", "offline", "fetching"] = "offline"
    megabytes: int = 0
    quarters: int = 0
    trouble: str = ""


@dataclass(frozen=True)
class RemoveSet(Effect):
    order: int
    set: str
