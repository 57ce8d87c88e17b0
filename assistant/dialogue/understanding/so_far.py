"""A line that is being made into commands, clause by clause."""

from dataclasses import dataclass, field
from typing import Any

from assistant.dialogue.table import Command, Table
from assistant.language.clauses import Clause, Cut
from assistant.language.line import Line
from assistant.language.parser import Parse


class Misfit(Exception):
    """The clauses don't go together."""


@dataclass
class SoFar:
    """What has been made of a line before this clause: its `commands`, and the fragments still `waiting` for one.

    A clause that names nobody has this `subject`. The story since the last command named those in `scene`; it was
    `told_of` one of them, and had another for its `object`.
    """

    table: Table
    line: Line
    cut: Cut
    commands: list[tuple[Command, Clause]] = field(default_factory=list)
    waiting: list[tuple[Parse, Clause]] = field(default_factory=list)
    subject: Any = ""
    scene: tuple[str, ...] = ()
    told_of: Any = ""
    object: str = ""
