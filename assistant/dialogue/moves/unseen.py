"""The table doesn't know of the GM's unseen moves, so its undo and corrections must not take them away."""

from collections.abc import Callable, Sequence
from typing import Any

from assistant.dialogue.moves.arguments import arguments_for
from assistant.dialogue.secrecy.known import public_sheets
from assistant.dialogue.secrecy.sealing import revealed
from assistant.dialogue.table import Table
from assistant.dialogue.turn import Turn
from assistant.messages.records import Entry
from assistant.rules.questions import Ask, Need
from assistant.rules.refusal import Refusal


def beneath(table: Table, entry: Entry) -> tuple[Entry, tuple[int, ...]]:
    """The latest move that the table knows of, and the unseen ones made since, oldest first."""
    moves: tuple[int, ...] = ()
    while entry.unseen_since:
        moves, entry = (*(entry.carries or [entry.id]), *moves), table.history.entry(entry.base)
    return entry, moves


def carried(turn: Turn, state: Any, moves: Sequence[int]) -> tuple[Any, tuple[int, ...]]:
    """Makes the moves again on another state, and returns it with those that still fit."""
    table, kept = turn.table, []
    for entry in (revealed(table.history.entry(each)) for each in moves):
        move: Callable[..., Any] | None = table.game.moves.get(entry.move)
        try:
            if move is None or entry.rules_version != table.game.rules_version:
                raise Refusal("It was made under other rules.")
            ask = Ask(entry.answers)
            after = move(state, ask, **arguments_for(table, move, entry.slots, ask)).state
            if public_sheets(table.game, after) != public_sheets(table.game, state):
                raise Refusal("It would no longer be unseen.")
            state = after
            kept.append(entry.id)
        except (Refusal, Need):
            turn.confide(f"The table took back a move that this depended on, so it is undone too: {entry.words}")
    return state, tuple(kept)
