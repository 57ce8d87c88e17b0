"""What a game offers a screen, in terms that name no game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Field:
    """One slot of a form. A `text` is a string, a `number` an int, a `toggle` a bool, a `choice` one of `options`."""

    slot: str
    label: str
    kind: Literal["text", "number", "toggle", "choice"]
    value: str | int | bool = ""
    options: tuple[str, ...] = ()
    hint: str = ""


@dataclass(frozen=True)
class Form:
    """Submitting it is the command `intent`, with the `fixed` slots and one slot for each field."""

    intent: str
    title: str
    fields: tuple[Field, ...]
    fixed: Mapping[str, str | int | bool] = field(default_factory=dict)
    group: Literal["new", "sheets", "options"] = "sheets"
    gm_only: bool = False


@dataclass(frozen=True)
class Hex:
    """Counted from 1. Hexes have flat tops, and even columns sit half a hex lower than odd ones."""

    column: int
    row: int
    terrain: str
    place: str = ""


@dataclass(frozen=True)
class Chart:
    """A map. `text` says in words what it shows. `notes` are (heading, text), for the GM's chart only."""

    title: str
    columns: int
    rows: int
    hexes: tuple[Hex, ...]
    party: tuple[int, int]
    text: str
    notes: tuple[tuple[str, str], ...] = ()
