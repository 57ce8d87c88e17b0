"""Messages of the keyboard, the box's own dice, the journal and the program itself."""

from dataclasses import dataclass

from assistant.messages.base import Effect, Input
from assistant.messages.records import Entry, Position
from assistant.rules.game import Json


@dataclass(frozen=True)
class Started(Input):
    """A campaign is open. `notices` are sentences about what is missing or was mended."""

    notices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Typed(Input):
    text: str


@dataclass(frozen=True)
class Commanded(Input):
    """A command that needs no parsing, such as a form's."""

    intent: str
    slots: Json


@dataclass(frozen=True)
class Rolled(Input):
    order: int
    faces: tuple[int, ...]


@dataclass(frozen=True)
class Continued(Input):
    """The answer to Continue."""


@dataclass(frozen=True)
class TimedOut(Input):
    order: int


@dataclass(frozen=True)
class Failed(Input):
    """A device stopped working. `notice` says so, with the remedy."""

    device: str
    notice: str


@dataclass(frozen=True)
class Recovered(Input):
    device: str
    notice: str


@dataclass(frozen=True)
class Noticed(Input):
    """Something at the edge that the table should be told."""

    notice: str


@dataclass(frozen=True)
class Unreadable(Input):
    """A file that stands in for a device could not be read."""

    file: str
    notice: str


@dataclass(frozen=True)
class Understood(Effect):
    intent: str
    slots: Json


@dataclass(frozen=True)
class Save(Effect):
    """Always the first effect. The rest are carried out only once it is on disk."""

    position: Position
    entry: Entry | None = None


@dataclass(frozen=True)
class Roll(Effect):
    """One die for each number of sides."""

    order: int
    sides: tuple[int, ...]


@dataclass(frozen=True)
class Continue(Effect):
    """The queue's next command wants a step of its own."""


@dataclass(frozen=True)
class Timer(Effect):
    order: int
    seconds: float


@dataclass(frozen=True)
class Open(Effect):
    """Go to another campaign: the named one, or else the latest of this game."""

    campaign: str = ""
    game: str = ""


@dataclass(frozen=True)
class Remember(Effect):
    """Write one value to the settings file."""

    section: str
    key: str
    value: str | int | float | bool


@dataclass(frozen=True)
class Quit(Effect):
    """End the program once the last words are out."""

    power_off: bool = False
