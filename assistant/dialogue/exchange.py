"""Runs a move until it has all its answers, then makes it an entry of the campaign."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from assistant.dialogue import plain_rolls
from assistant.dialogue.table import Command, Table
from assistant.dialogue.turn import Turn
from assistant.messages.records import DiceSource, Entry, Exchange
from assistant.rules.game import Outcome, Reply
from assistant.rules.questions import Answer, Ask, Need, Question
from assistant.rules.refusal import Refusal
from assistant.rules.wording import sentences


class DeadEnd(Refusal):
    """The open exchange can never finish, so it is dropped."""


def move_named(table: Table, name: str) -> Callable[..., Outcome[Any]] | None:
    return plain_rolls.MOVES.get(name) or table.game.moves.get(name)


def describe(table: Table, exchange: Exchange) -> str:
    """The move as a noun: "Pearl's spell"."""
    if exchange.move in plain_rolls.MOVES:
        return "the roll"
    return table.game.describe_move(exchange.move, exchange.slots)


def new_exchange(table: Table, command: Command) -> Exchange:
    slots = dict(command.slots)
    source = slots.pop("source", None)
    return Exchange(command.intent, slots, table.game.rules_version, table.head.id, source=source)


def needs(table: Table, exchange: Exchange) -> Question | None:
    """The exchange's next question, or None if it is ready to finish."""
    return rehearse(table, exchange)[0]


def rehearse(table: Table, exchange: Exchange) -> tuple[Question | None, Ask]:
    """Runs the move without keeping its outcome, to learn what it asks and what is at stake."""
    ask = Ask(exchange.answers)
    try:
        _run(table, exchange, ask)
    except Need as need:
        return need.question, ask
    return None, ask


def advance(turn: Turn, exchange: Exchange) -> None:
    """Makes this the open exchange and takes it as far as its answers go."""
    ask = Ask(exchange.answers)
    try:
        outcome = _run(turn.table, exchange, ask)
    except Need as need:
        exchange = _remark(turn, exchange, ask)
        turn.change(exchange=replace(exchange, head=turn.table.head.id), question=need.question)
        turn.must_pose = True
    else:
        close(turn)
        _record(turn, exchange, ask, outcome)
        _remark(turn, exchange, ask)


def answer(turn: Turn, given: Answer) -> None:
    exchange = open_exchange(turn.table)
    advance(turn, replace(exchange, answers=(*exchange.answers, given), draft=()))


def set_draft(turn: Turn, draft: tuple[int, ...]) -> None:
    turn.change(exchange=replace(open_exchange(turn.table), draft=draft, head=turn.table.head.id))


def set_source(turn: Turn, source: DiceSource | None) -> None:
    """Changes where the open exchange's remaining dice come from, and asks for them again."""
    turn.change(exchange=replace(open_exchange(turn.table), source=source))
    turn.must_pose = True


def open_exchange(table: Table) -> Exchange:
    if table.exchange is None:
        raise Refusal("Nothing is waiting.")
    return table.exchange


def close(turn: Turn) -> None:
    turn.change(exchange=None, question=None)


def recheck(turn: Turn) -> None:
    """After the state has changed beneath the open exchange: keeps it if its move is still possible."""
    if (exchange := turn.table.exchange) is None:
        return
    try:
        question = None if exchange.corrects else needs(turn.table, exchange)
    except Refusal:
        question = None
    if question is None:
        close(turn)
        turn.say(f"{describe(turn.table, exchange)} is off")
    elif question != turn.table.question:
        turn.change(question=question)
        turn.must_pose = True


def _base(table: Table, exchange: Exchange) -> Entry:
    return table.history.entry(table.history.entry(exchange.corrects).base) if exchange.corrects else table.head


def _run(table: Table, exchange: Exchange, ask: Ask) -> Outcome[Any]:
    move = move_named(table, exchange.move)
    if move is None:
        raise DeadEnd("That move is not part of this game.")
    return move(_base(table, exchange).state, ask, **exchange.slots)


def _remark(turn: Turn, exchange: Exchange, ask: Ask) -> Exchange:
    remarks = tuple(turn.table.game.word(fact).result for fact in ask.remarks)
    turn.say(*(remark for remark in remarks if remark not in exchange.remarked))
    return replace(exchange, remarked=remarks)


def _record(turn: Turn, exchange: Exchange, ask: Ask, outcome: Outcome[Any]) -> None:
    table = turn.table
    word: Callable[[Any], Reply] = plain_rolls.word if exchange.move in plain_rolls.MOVES else table.game.word
    replies = [word(fact) for fact in outcome.facts]
    label = next((reply.label for reply in replies if reply.label), "change")
    entry = Entry(
        id=table.newest + 1,
        parent=table.head.id,
        base=_base(table, exchange).id,
        state=outcome.state,
        rules_version=table.game.rules_version,
        move=exchange.move,
        slots=exchange.slots,
        answers=exchange.answers,
        throws=tuple(ask.throws),
        facts=tuple(outcome.facts),
        label="correction" if exchange.corrects else label,
        gist=sentences(describe(table, exchange) if ask.throws else "", *map(_gist, replies)),
        words=_in_words(replies, "normal"),
        why=sentences(*(reply.why for reply in sorted(replies, key=lambda reply: not reply.why_first))),
    )
    turn.change(head=entry, newest=entry.id)
    turn.say("Corrected" if exchange.corrects else "")
    turn.say(_in_words(replies, table.detail), entry.why if table.detail == "full" else "")


def _gist(reply: Reply) -> str:
    """A closing with a label and no result is an event told after the numbers, such as a death roll."""
    return reply.result or (reply.closing if reply.label else "")


def _in_words(replies: list[Reply], detail: str) -> str:
    numbers = [reply.numbers for reply in replies if detail != "brief"]
    return sentences(*(reply.result for reply in replies), *numbers, *(reply.closing for reply in replies))
