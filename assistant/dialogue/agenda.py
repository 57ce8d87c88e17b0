"""The queue: commands that were said in one breath with another, and have yet to be obeyed.

Each gets a step of its own, and so a save and an undo of its own. Those behind a move that asks something `wait`
until it is finished. The queue is stored with the position.
"""

from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue.table import Command, Table
from assistant.dialogue.turn import Turn
from assistant.rules.wording import counted


def put_first(turn: Turn, commands: Sequence[Command]) -> None:
    if commands:
        turn.change(queue=(*commands, *turn.table.queue))


def make_wait(turn: Turn) -> None:
    turn.change(queue=tuple(replace(command, waits=True) for command in turn.table.queue))


def waiting(table: Table) -> tuple[Command, ...]:
    """Those that the open exchange holds up."""
    return tuple(command for command in table.queue if command.waits and table.exchange)


def ready(table: Table) -> tuple[Command, ...]:
    return table.queue[: len(table.queue) - len(waiting(table))]


def go_on(turn: Turn) -> None:
    first, *rest = (replace(command, waits=False) for command in ready(turn.table))
    turn.change(queue=(*rest, *waiting(turn.table)))
    turn.is_going_on = True
    turn.do(first)


def drop(turn: Turn, commands: Sequence[Command]) -> None:
    """Nothing that was said is dropped in silence."""
    if commands:
        turn.change(queue=tuple(each for each in turn.table.queue if not any(each is other for other in commands)))
        turn.say(f"I've dropped {in_words(commands)}")


def in_words(commands: Sequence[Command]) -> str:
    if len(commands) == 1 and commands[0].said:
        return f"'{commands[0].said}'"
    return f"the other {counted(len(commands), 'move')}".replace(" one ", " ")
