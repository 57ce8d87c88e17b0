"""What a campaign stores. A change of shape here is a change of the campaign format."""

from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from assistant.rules.dice import Throw
from assistant.rules.game import Json
from assistant.rules.intents import Audience
from assistant.rules.questions import Answer

DiceSource = Literal["box", "camera", "called"]


@dataclass(frozen=True)
class Entry:
    """One finished move and the whole state after it. Entry 1 is the start of the campaign.

    Undo leads to `parent`. `base` is the entry whose state the move ran on: the parent, unless this move
    corrects that one. `gist` is the move and its result, for a recap. `at` is stamped by storage.

    If its `audience` is the GM, the other fields hold only what the table saw. The true words are in `secret`, and the
    move is `hidden`. If the table saw nothing, `unseen_since` is the last entry that it knows of. An open move
    whose `why` leaves out a secret has a `hidden` twin too. An entry `carries`
    the unseen moves that were made again for it, after the table took back a move beneath them; `redo` is where play
    stood before that undo.
    """

    id: int
    parent: int
    base: int
    state: Any
    rules_version: int
    move: str = ""
    slots: Json = field(default_factory=dict)
    answers: tuple[Answer, ...] = ()
    throws: tuple[tuple[str, Throw], ...] = ()
    facts: tuple[Any, ...] = ()
    label: str = ""
    words: str = ""
    gist: str = ""
    why: str = ""
    at: float = 0.0
    audience: Audience = "table"
    secret: str = ""
    hidden: "Entry | None" = None
    unseen_since: int = 0
    carries: tuple[int, ...] = ()
    redo: int = 0


@dataclass(frozen=True)
class Exchange:
    """A move that is still asking questions.

    `draft` holds places picked but not yet final. `head` is the latest entry when it last moved on, and
    `corrects` the entry that it will replace. `source` overrides the table's dice for this move.
    `remarked` has been said already.
    """

    move: str
    slots: Json
    rules_version: int
    head: int
    answers: tuple[Answer, ...] = ()
    draft: tuple[int, ...] = ()
    corrects: int = 0
    source: DiceSource | None = None
    remarked: tuple[str, ...] = ()


@dataclass(frozen=True)
class Command:
    """`then` is the rest of its line, and `rivals` are other readings of the same words.

    Until it is obeyed, its slots may hold references. To settle them it keeps the `scene` of names told before it,
    whether it was said to happen `again`, and dice given for somebody whose side is not yet known, in `sides`.
    An answer holds only `when` one of its situations does. In the queue, it `waits` for the open exchange.
    Its `audience` is the GM if it was said to be secret, and "aloud" once somebody has allowed that.
    """

    intent: str
    slots: Json = field(default_factory=dict)
    then: "tuple[Command, ...]" = ()
    rivals: "tuple[Command, ...]" = ()
    sides: tuple[tuple[str, Json], ...] = ()
    scene: tuple[str, ...] = ()
    again: bool = False
    waits: bool = False
    audience: Literal[Audience, "aloud"] = "table"
    when: tuple[str, ...] = field(default=(), compare=False)
    said: str = field(default="", compare=False)


@dataclass(frozen=True)
class Position:
    """Where play stands. A source of None means that the table has not chosen one.

    `queue` holds the commands still to be obeyed, and `claimed` the characters that somebody has called "I".
    The GM's view has an exchange and a queue of its own.
    """

    head: int
    exchange: Exchange | None = None
    dice_source: DiceSource | None = None
    cube_source: DiceSource | None = None
    hands_free: bool = False
    queue: tuple[Command, ...] = ()
    claimed: tuple[str, ...] = ()
    gm_exchange: Exchange | None = None
    gm_queue: tuple[Command, ...] = ()


class History(Protocol):
    """Read access to entries. They never change, so the core stays a function of its arguments."""

    def entry(self, entry_id: int) -> Entry: ...

    def latest_child(self, entry_id: int) -> Entry | None: ...
