"""A slot's value that points at somebody without naming them: "him", "the wounded nipper", "all of us".

It is a string, so that a command that holds one can be stored until its turn comes.
"""

from collections.abc import Sequence
from typing import NamedTuple

_MARK = "@"


class Reference(NamedTuple):
    """`kind` says how to find them, `of` in which group, and `among` on which of the game's lists they must be."""

    kind: str
    of: str = ""
    among: str = ""

    def __str__(self) -> str:
        return _MARK + "|".join(self)


def reference_in(value: object) -> Reference | None:
    if isinstance(value, str) and value.startswith(_MARK) and value.count("|") == 2:
        return Reference(*value.removeprefix(_MARK).split("|"))
    return None


def is_among(name: str, values: Sequence[str]) -> bool:
    """A group and one of its members count as the same."""
    group = reference_in(name)
    stem = (group.of if group else name).casefold().rstrip("s0123456789 ")
    return any(stem in value.casefold() for value in values)
