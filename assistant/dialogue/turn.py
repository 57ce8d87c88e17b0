"""The scratch pad of one step. It never leaves `step`, which is why the core is pure from outside."""

from dataclasses import replace
from typing import Any

from assistant.dialogue.table import Command, Table
from assistant.messages.base import Effect, Input
from assistant.messages.play import Understood
from assistant.messages.view import Unfinished
from assistant.rules.wording import sentences


class Turn:
    """Set `must_pose` to have the open question put. A step that `is_going_on` took its command from the queue.

    `awaits_roll` marks a step that is finished at once by the box's own dice, and so needs no save.
    `missed` marks a line that was not understood, and `refused` one that a rule turned down.
    A command that is `handed_over` is obeyed in the other conversation: the GM's, or from there the table's.
    A reply `for_the_gms_ears` goes to the GM's view, or else is offered aloud; the line that led to it
    `is_secret`. A form that is `unfinished` goes back to its phone.
    """

    def __init__(self, table: Table, cause: Input) -> None:
        self.cause = cause
        self.before = table
        self.table = table
        self.words: list[str] = []
        self.confided: list[str] = []
        self.for_the_gms_ears = ""
        self.handed_over: Command | None = None
        self.effects: list[Effect] = []
        self.next_command: Command | None = None
        self.is_going_on = False
        self.must_pose = False
        self.awaits_roll = False
        self.missed = False
        self.refused = False
        self.is_secret = False
        self.unfinished: Unfinished | None = None

    @property
    def understood(self) -> set[str]:
        """The intents of this step's commands."""
        return {effect.intent for effect in self.effects if isinstance(effect, Understood)} - {"press"}

    @property
    def has_moved_on(self) -> bool:
        """Whether this step has made a move, or taken one further."""
        return (self.table.head.id, self.table.exchange) != (self.before.head.id, self.before.exchange)

    def change(self, **changes: Any) -> None:
        self.table = replace(self.table, **changes)

    def do(self, command: Command) -> None:
        """Has it obeyed in this same step."""
        self.next_command = command

    def keep(self, *notes: object) -> None:
        self.table = self.table.keeping(*notes)

    def say(self, *parts: str) -> None:
        if text := sentences(*parts):
            self.words.append(text)

    def confide(self, *parts: str) -> None:
        """For the GM's view alone."""
        if text := sentences(*parts):
            (self.words if self.table.audience == "gm" else self.confided).append(text)

    def emit(self, effect: Effect) -> None:
        self.effects.append(effect)

    def new_order(self) -> int:
        self.change(last_order=self.table.last_order + 1)
        return self.table.last_order
