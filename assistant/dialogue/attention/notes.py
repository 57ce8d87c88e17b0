"""What turn-taking keeps on the table between steps."""

from dataclasses import dataclass, replace
from typing import Any

from assistant.dialogue.turn import Turn
from assistant.language.vocabulary import Vocabulary
from assistant.messages.controls import Status
from assistant.messages.sound import Overhear


@dataclass(frozen=True)
class Attention:
    """`speaking`, `chime_timer` and `mute_timer` are orders, or 0. `asked` is a question still owed its window."""

    addressed: bool = False
    chimed: bool = False
    speaking: int = 0
    saying: str = ""
    asked: str = ""
    muted: bool = False
    unmuting: bool = False
    chime_timer: int = 0
    mute_timer: int = 0
    lost: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Told:
    """What the devices were last told, and the question that was open then."""

    vocabulary: Vocabulary | None = None
    overhear: Overhear = Overhear(0, None)  # noqa: RUF009 (frozen)
    holding: bool = False
    status: Status | None = None
    waiting_for: str = ""


@dataclass(frozen=True)
class Overheard:
    """Marks the one step that takes overheard speech."""

    this_step: bool = False


def update(turn: Turn, **changes: Any) -> None:
    turn.keep(replace(turn.table.note(Attention), **changes))
