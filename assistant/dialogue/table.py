"""Everything that the core knows, as one frozen value."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, TypeVar

from assistant.language.grammar import Grammar
from assistant.messages.records import Command, DiceSource, Entry, Exchange, History, Position
from assistant.rules.cubes import Face
from assistant.rules.game import Game, Names
from assistant.rules.intents import Audience
from assistant.rules.questions import Question

__all__ = ["Command", "HandsFree", "Seat", "Table", "remembered"]
Note = TypeVar("Note")
Result = TypeVar("Result")


class _Same:
    """Lets a frozen value that holds dicts be the key of a cache."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.value is self.value


def remembered(function: Callable[..., Result]) -> Callable[..., Result]:
    """For what is slow to work out from frozen values that most steps leave alone, such as the state."""
    cached = lru_cache(maxsize=4)(lambda *keys: function(*(key.value for key in keys)))
    return lambda *values: cached(*map(_Same, values))


@remembered
def _names(game: Game[Any], state: Any) -> Names:
    return {name: tuple(entries) for name, entries in game.names(state).items()}


class HandsFree:
    """Stands for that setting where a topic says what it is awake `during`."""


@dataclass(frozen=True)
class Seat:
    """The GM's own conversation, between its steps. `roll` is the order of its last dice."""

    exchange: Exchange | None = None
    question: Question | None = None
    queue: tuple[Command, ...] = ()
    last_said: str = ""
    notes: Mapping[type, Any] = field(default_factory=dict)
    waiting_for: str = ""
    roll: int = 0


@dataclass(frozen=True)
class Table:
    """`question` is what the open `exchange` needs next. `saved` is the position as it stands on disk.

    `devices` names those that work. `notes` holds each topic's own frozen record, keyed by its class; notes
    are never stored, and a blank one is not kept.

    `head` is the last move that the `audience` knows of, with the present state. If the GM has made moves since,
    the latest is `unseen`.
    """

    game: Game[Any]
    grammar: Grammar
    history: History
    campaign: str
    head: Entry
    newest: int
    saved: Position
    exchange: Exchange | None = None
    question: Question | None = None
    chosen_source: DiceSource | None = None
    cube_source: DiceSource | None = None
    hands_free: bool = False
    queue: tuple[Command, ...] = ()
    claimed: tuple[str, ...] = ()
    campaigns: tuple[str, ...] = ()
    kept: bool = True
    faces: tuple[Face, ...] = ()
    devices: frozenset[str] = frozenset()
    detail: str = "normal"
    last_said: str = ""
    last_order: int = 0
    audience: Audience = "table"
    unseen: Entry | None = None
    gm: Seat = field(default_factory=Seat)
    gm_is_watching: bool = False
    notes: Mapping[type, Any] = field(default_factory=dict)

    @property
    def state(self) -> Any:
        return self.head.state

    @property
    def names(self) -> Names:
        """The game's own word lists."""
        return _names(self.game, self.state)

    @property
    def position(self) -> Position:
        return Position(
            self.top.id,
            self.exchange,
            self.chosen_source,
            self.cube_source,
            self.hands_free,
            self.queue,
            self.claimed,
            self.gm.exchange,
            self.gm.queue,
        )

    @property
    def top(self) -> Entry:
        """Where the campaign stands."""
        return self.unseen or self.head

    def at(self, top: Entry) -> "Table":
        if not top.unseen_since:
            return replace(self, head=top, unseen=None)
        return replace(self, head=replace(self.history.entry(top.unseen_since), state=top.state), unseen=top)

    @property
    def dice_source(self) -> DiceSource:
        """Where the next dice come from. The box stands in for a missing camera."""
        source = (self.exchange and self.exchange.source) or self.chosen_source or "box"
        return "box" if source == "camera" and "camera" not in self.devices else source

    def note(self, kind: type[Note]) -> Note:
        return self.notes[kind] if kind in self.notes else kind()

    def keeping(self, *notes: object) -> "Table":
        kept = dict(self.notes)
        for note in notes:
            kept[type(note)] = note
            if note == type(note)():
                del kept[type(note)]
        return replace(self, notes=kept)

    def has(self, kind: type) -> bool:
        """Whether a note of that class is kept, or a question of that class is open."""
        return kind in self.notes or kind is type(self.question) or (kind is HandsFree and self.hands_free)
