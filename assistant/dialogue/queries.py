"""The box's own short questions ("Doug or Dinsdale?"). They stand beside the open exchange, never in it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from assistant.dialogue import agenda
from assistant.dialogue.moves import exchange
from assistant.dialogue.moves.choices import option_names, stepped
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topic import Lists, Topic
from assistant.dialogue.turn import Turn
from assistant.messages.controls import Button
from assistant.rules.game import by_name
from assistant.rules.wording import ORDINALS

Options = Sequence[tuple[str, Command]]


@dataclass(frozen=True)
class Query:
    """One option makes it a question of yes or no.

    If it `holds` up a line, the command that it is about is first in the queue, so a power cut only asks again.
    The `unlisted` options are secret: they are never offered, but may be named.
    """

    prompt: str = ""
    options: tuple[tuple[str, Command], ...] = ()
    cursor: int | None = None
    holds: bool = False
    unlisted: tuple[tuple[str, Command], ...] = ()


def confirm(turn: Turn, prompt: str, command: Command) -> None:
    choose(turn, prompt, [("yes", command)])


def choose(turn: Turn, prompt: str, options: Options, unlisted: Options = ()) -> None:
    lapse(turn)
    turn.keep(Query(prompt, tuple(options), unlisted=tuple(unlisted)))
    turn.say(prompt)


def ask_first(turn: Turn, meant: str, question: str, **slots: Any) -> None:
    """For a wording that is as often story or small talk as it is the command `meant`. The question may name a slot."""
    confirm(turn, question.format_map(slots), Command(meant, slots))


def drop(turn: Turn) -> None:
    turn.keep(Query())


def hold(turn: Turn, command: Command, *, always: bool = False) -> None:
    if always or turn.is_going_on or agenda.ready(turn.table):
        agenda.put_first(turn, [command])
        turn.keep(replace(turn.table.note(Query), holds=True))


def lapse(turn: Turn) -> None:
    if turn.table.note(Query).holds:
        agenda.drop(turn, agenda.ready(turn.table))
    if turn.table.note(Query).options:
        drop(turn)


def answer_query(turn: Turn, option: int = 0) -> None:
    query = turn.table.note(Query)
    turn.change(queue=turn.table.queue[query.holds :])
    turn.is_going_on = query.holds
    turn.do((*query.options, *query.unlisted)[option][1])
    drop(turn)


def dismiss_query(turn: Turn) -> None:
    turn.say("All right" if turn.table.note(Query).holds else "All right, nothing changes.")
    lapse(turn)


def drop_and(turn: Turn, command: Command) -> None:
    exchange.abandon(turn)
    turn.do(command)


def _press(turn: Turn, button: Button) -> bool:
    query = turn.table.note(Query)
    if not query.options or button is Button.SWAP:
        return False
    if button is Button.BACK:
        dismiss_query(turn)
    elif button is Button.OK and (query.cursor is not None or len(query.options) == 1):
        answer_query(turn, query.cursor or 0)
    elif len(query.options) == 1:
        turn.say(query.prompt, "OK for yes, back for no.")
    else:
        cursor = stepped(query.cursor, button, len(query.options))
        turn.keep(replace(query, cursor=cursor))
        turn.say(f"{query.options[cursor][0]}?")
    return True


def _lists(table: Table) -> Lists:
    query = table.note(Query)
    labels = [label for label, _ in (*query.options, *query.unlisted)]
    names = option_names(labels) if len(labels) > 1 else []
    return {"query_option": [(said, at) for said, at in names if at < len(query.options) or said not in ORDINALS]}


def _situations(table: Table) -> list[str]:
    count = len(table.note(Query).options)
    return ["query", *["yes_no"] * (count == 1)] if count else []


def settle(turn: Turn) -> None:
    """A query lapses once the table has moved on, so that a late "yes" can't act on it."""
    query = turn.table.note(Query)
    has_moved = (turn.table.head.id, turn.table.exchange) != (turn.before.head.id, turn.before.exchange)
    if query.options and query is turn.before.note(Query) and has_moved:
        lapse(turn)


TOPIC = Topic(
    commands=by_name(ask_first, answer_query, dismiss_query, drop_and),
    press=_press,
    lists=_lists,
    situations=_situations,
    prompt=lambda table: table.note(Query).prompt,
    settle=settle,
)
