"""What a game offers a screen, in terms that name no game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Field:
    """One slot of a form. A `text` is a string, a `number` an int, a `toggle` a bool, a `choice` one of `options`.

    A `list` is shown as text with commas between, and is given as a list of strings.
    """

    slot: str
    label: str
    kind: Literal["text", "list", "number", "toggle", "choice"]
    value: str | int | bool = ""
    options: tuple[str, ...] = ()
    hint: str = ""


@dataclass(frozen=True)
class Form:
    """Submitting it is the command `intent`, with the `fixed` slots and a slot for each field that was changed.

    One in the group `new` or `actions` gives every field that isn't blank. A form that is `about` somebody is shown
    with their sheet, and its title is its button.
    """

    intent: str
    title: str
    fields: tuple[Field, ...]
    fixed: Mapping[str, str | int | bool] = field(default_factory=dict)
    group: Literal["new", "sheets", "actions", "options"] = "sheets"
    gm_only: bool = False
    about: str = ""


def action(intent: str, title: str, about: str, fixed: Mapping[str, str], *fields: Field) -> Form:
    """Something that the GM does to a sheet with one tap."""
    return Form(intent, title, fields, fixed, "actions", gm_only=True, about=about)


def upkeep(who: str, gm_only: bool, about: str = "") -> list[Form]:
    """For the roster kit's moves."""
    return [
        Form("rename", "Rename", (Field("name", "Name", "text", who),), {"who": who}, "sheets", gm_only, about or who),
        Form("remove", "Delete", (), {"who": who, "delete": True}, "sheets", gm_only, about or who),
    ]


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
