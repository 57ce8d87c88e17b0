"""The queue: commands that were said in one breath with another, and have yet to be obeyed.

Each gets a step of its own, and so a save and an undo of its own. Those behind a move that asks something `wait`
until it is finished. The queue is stored with the position.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.dialogue.table import Command, Table
from assistant.dialogue.turn import Turn
from assistant.rules.wording import counted

_JOINS_KEPT = 50


@dataclass(frozen=True)
class _Joined:
    """The ids of recent moves that were said in one line with the move before."""

    campaign: str = ""
    moves: tuple[int, ...] = ()


def put_first(turn: Turn, commands: Sequence[Command]) -> None:
    if commands:
        turn.change(queue=(*commands, *turn.table.queue))


def put_last(turn: Turn, commands: Sequence[Command]) -> None:
    turn.change(queue=(*ready(turn.table), *commands, *waiting(turn.table)))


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
        _join_the_next(turn, is_joined=False)
        turn.say(f"I've dropped {in_words(commands)}")


def join_moves(turn: Turn) -> None:
    """At the end of a step, notes whether the next move will belong to the same line as the last."""
    table = turn.table
    if table.newest != turn.before.newest and ready(table):
        _join_the_next(turn, is_joined=True)
    elif not (table.queue or table.exchange) and table.newest + 1 in joined(table):
        _join_the_next(turn, is_joined=False)


def joined(table: Table) -> tuple[int, ...]:
    note = table.note(_Joined)
    return note.moves if note.campaign == table.campaign else ()


def _join_the_next(turn: Turn, *, is_joined: bool) -> None:
    following = turn.table.newest + 1
    earlier = [each for each in joined(turn.table)[-_JOINS_KEPT:] if each != following]
    turn.keep(_Joined(turn.table.campaign, (*earlier, *[following] * is_joined)))


def in_words(commands: Sequence[Command]) -> str:
    if len(commands) == 1 and commands[0].said:
        return f"'{commands[0].said}'"
    return f"the other {counted(len(commands), 'move')}".replace(" one ", " ")
