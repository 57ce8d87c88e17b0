"""What a screen shows, and what a tap on it does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from assistant.messages.base import Effect, Input
from assistant.messages.play import Commanded
from assistant.messages.records import History
from assistant.rules.dice import Throw
from assistant.rules.display import Chart, Form
from assistant.rules.game import Json, Sheet
from assistant.rules.intents import Audience
from assistant.rules.questions import Question

Mark = Literal["", "picked", "out", "in"]
DownloadKind = Literal["campaign", "log", "gm-log"]


@dataclass(frozen=True)
class Offer:
    """Something that one tap does at this moment."""

    label: str
    command: Commanded


@dataclass(frozen=True)
class Cube:
    """`taught` is the set and name of the face whose picture it shows. The buttons stand on the one `on_offer`."""

    name: str
    mark: Mark = ""
    offer: Offer | None = None
    taught: tuple[str, str] | None = None
    on_offer: bool = False


@dataclass(frozen=True)
class Side:
    """What differs between the players' view and the GM's. The functions are pure, and run only if somebody looks.

    `moment` grows whenever a tap on one of the `answers` could come to mean something else. The buttons
    stand on the one `on_offer`.
    """

    moment: int
    waiting_for: str
    answers: tuple[Offer, ...]
    on_offer: str
    sheets: Callable[[], Sequence[Sheet]] = field(compare=False)
    off_stage: Callable[[], Sequence[Sheet]] = field(compare=False)
    forms: Callable[[], Sequence[Form]] = field(compare=False)
    chart: Callable[[], Chart | None] = field(compare=False)


@dataclass(frozen=True)
class View:
    """What the page shows. All but the `gm` side is fit for the players. `result` is what the `throws` came to."""

    title: str
    campaign: str
    table: Side
    gm: Side
    throws: tuple[tuple[str, Throw], ...]
    result: str
    cubes: tuple[Cube, ...]
    examples: tuple[str, ...]
    initiative: str
    can_listen: bool


@dataclass(frozen=True)
class Show(Effect):
    view: View


@dataclass(frozen=True)
class Caption(Effect):
    """What the box took in. It comes before the words said in answer."""

    how: Literal["heard", "typed", "pressed", "tapped"]
    text: str
    audience: Audience = "table"


@dataclass(frozen=True)
class Confide(Effect):
    """Words for the GM's view alone."""

    text: str


@dataclass(frozen=True)
class GmWatching(Input):
    """Whether the GM's view is open anywhere."""

    is_watching: bool


@dataclass(frozen=True)
class Submitted(Input):
    """A form, with the `answers` to what it was asked before, by the questions' keys."""

    intent: str
    slots: Json
    answers: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Unfinished:
    """Why a form did nothing, and what it must ask."""

    reason: str
    question: Question | None = None


@dataclass(frozen=True)
class Tapped(Input):
    """An `action` from a page that was showing `moment`. A command's `label` is its caption.

    The `audience` says whose conversation it belongs to, and `speaker` whom "I" means.
    """

    ticket: int
    moment: int
    action: Input
    label: str = ""
    audience: Audience = "table"
    speaker: str = ""


@dataclass(frozen=True)
class Handled(Effect):
    """What came of a tap. A `stale` one did nothing. `recorded` says that it added to the campaign.

    `claimed` is the character that the speaker said she is.
    """

    ticket: int
    stale: bool
    recorded: bool
    reply: str
    unfinished: Unfinished | None = None
    claimed: str = ""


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
