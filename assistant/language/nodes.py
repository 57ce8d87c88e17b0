"""A compiled template. Nodes compare by identity, so that walks over them can be cached."""

import copyreg
from dataclasses import dataclass
from typing import Literal, get_args


@dataclass(frozen=True, eq=False, slots=True)
class Words:
    """`said` is for the recognisers ("what's", "two"); `tokens` is for the parser ("what", "is", "2")."""

    said: tuple[str, ...]
    tokens: tuple[str, ...]


@dataclass(frozen=True, eq=False, slots=True)
class InOrder:
    parts: tuple["Node", ...]


@dataclass(frozen=True, eq=False, slots=True)
class OneOf:
    options: tuple["Node", ...]


@dataclass(frozen=True, eq=False, slots=True)
class Means:
    """Whatever matches `node` puts `value` in the slot. A None, alone or in a list, stands for the words as said."""

    node: "Node"
    slot: str
    value: object


@dataclass(frozen=True, eq=False, slots=True)
class Number:
    slot: str
    values: range


@dataclass(frozen=True, eq=False, slots=True)
class Name:
    """An entry of a list that is only known in play, such as the cast."""

    slot: str
    list_name: str


@dataclass(frozen=True, eq=False, slots=True)
class FreeText:
    """Anything typed. In speech it stands for the play-time list of the same name, if there is one.

    It stops before any word of `ends_at`. A `name` holds no pronoun, `plain` text nothing that could change a
    command's meaning, an `action` no verb of talk or of another move either, a `reason` no number and no second
    clause, and `verbatim` text is the whole rest of the line. A `deed` is plain, and opens with a verb of action.
    The other kinds are new names, which `wildcards.py` describes.
    """

    slot: str
    list_name: str
    ends_at: frozenset[str] = frozenset()
    kind: Literal["name", "plain", "action", "deed", "reason", "verbatim", "person", "owner", "people", "capitals"] = (
        "name"
    )

    @property
    def stops_at_a_pause(self) -> bool:
        return bool(self.ends_at) or self.kind in ("plain", "action", "deed", "reason")


DiceKind = Literal["sum", "named", "any", "change"]


@dataclass(frozen=True, eq=False, slots=True)
class Dice:
    """A dice expression, whose notation goes in the slot. The recognisers listen only for those of `node`."""

    node: "Node"
    slot: str
    kind: DiceKind


@dataclass(frozen=True, eq=False, slots=True)
class Rare:
    """Wordings that are understood, but left out of the word graph."""

    node: "Node"


@dataclass(frozen=True, eq=False, slots=True)
class Repeated:
    """One or more, with or without "and" between."""

    node: "Node"


Node = Words | InOrder | OneOf | Means | Number | Name | FreeText | Dice | Rare | Repeated

# A grammar is unpickled at every start, and a dataclass with slots has a slow way of its own.
for _kind in get_args(Node):
    copyreg.pickle(_kind, lambda node: (type(node), tuple(getattr(node, slot) for slot in node.__slots__)))
