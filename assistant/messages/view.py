"""What a screen shows, and what a tap on it does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from assistant.messages.base import Effect, Input
from assistant.messages.play import Commanded
from assistant.messages.records import History
from assistant.rules.dice import Throw
from assistant.rules.display import Chart, Form
from assistant.rules.game import Sheet

Mark = Literal["", "picked", "out", "in"]
DownloadKind = Literal["campaign", "log", "gm-log"]


@dataclass(frozen=True)
class Offer:
    """Something that one tap does at this moment."""

    label: str
    command: Commanded


@dataclass(frozen=True)
class Cube:
    """`taught` is the set and name of the face whose picture it shows."""

    name: str
    mark: Mark = ""
    offer: Offer | None = None
    taught: tuple[str, str] | None = None


@dataclass(frozen=True)
class Scene:
    """What only the page shows. `moment` grows whenever a tap could come to mean something else.

    `forms` and `chart(for_gm)` are pure, and are worked out only if somebody is looking at them.
    """

    moment: int
    throws: tuple[tuple[str, Throw], ...]
    cubes: tuple[Cube, ...]
    answers: tuple[Offer, ...]
    examples: tuple[str, ...]
    initiative: str
    can_listen: bool
    forms: Callable[[], Sequence[Form]] = field(compare=False)
    chart: Callable[[bool], Chart] | None = field(compare=False)


@dataclass(frozen=True)
class View:
    """There is no `scene` without a page, nor in the instant while the box rolls its own dice."""

    title: str
    campaign: str
    sheets: tuple[Sheet, ...]
    waiting_for: str
    scene: Scene | None = None


@dataclass(frozen=True)
class Show(Effect):
    view: View


@dataclass(frozen=True)
class Caption(Effect):
    """What the box took in. It comes before the words said in answer."""

    how: Literal["heard", "typed", "pressed", "tapped"]
    text: str


@dataclass(frozen=True)
class Tapped(Input):
    """An `action` from a page that was showing `moment`. A command's `label` is its caption.

    The reply to one that `is_secret` goes to its own phone alone.
    """

    ticket: int
    moment: int
    action: Input
    label: str = ""
    is_secret: bool = False


@dataclass(frozen=True)
class Handled(Effect):
    """What came of a tap. A `stale` one did nothing. `recorded` says that it added to the campaign."""

    ticket: int
    stale: bool
    recorded: bool
    reply: str


@dataclass(frozen=True)
class DownloadAsked(Input):
    ticket: int
    kind: DownloadKind


@dataclass(frozen=True)
class Download(Effect):
    """The `history` may be read only while this is being carried out."""

    ticket: int
    kind: DownloadKind
    campaign: str
    history: History


@dataclass(frozen=True)
class TellAddress(Effect):
    """Say where the page is, and its pairing code."""


@dataclass(frozen=True)
class GmAsked(Input):
    """The phone that shows this number wants the GM's view."""

    number: int


@dataclass(frozen=True)
class AdmitGm(Effect):
    number: int
