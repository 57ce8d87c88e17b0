"""Correcting a move without losing its dice."""

import inspect
from collections.abc import Callable
from dataclasses import replace
from typing import Any, get_args

from assistant.dialogue import exchange
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.records import Exchange
from assistant.rules.dice import throw_of_total
from assistant.rules.game import by_name
from assistant.rules.questions import Answer, DiceQuestion
from assistant.rules.refusal import Refusal


def correctable(table: Table) -> Exchange:
    """The open exchange, or else the last move opened again, with every die so far among its answers."""
    head, target = table.head, table.exchange
    if target is None:
        if not head.move or head.rules_version != table.game.rules_version:
            raise Refusal("There is nothing to correct.")
        target = Exchange(head.move, head.slots, head.rules_version, head.id, head.answers, corrects=head.id)
    called = exchange.rehearse(table, target)[1].called
    keys = {answer.key for answer in called}
    answers = (*called, *(answer for answer in target.answers if answer.key not in keys))
    unused = {} if called else target.slots  # a total for a pool that has not been reached yet must stay
    slots = {slot: value for slot, value in target.slots.items() if not slot.endswith("_called") or slot in unused}
    return replace(target, slots=slots, answers=answers)


def correct(turn: Turn, **changes: Any) -> None:
    """Changes some slots of the open or the last move. `target` is whichever slot names the one acted on."""
    old = correctable(turn.table)
    accepted = slots_of(turn.table, old.move)
    if "target" in changes:
        slot = next((slot for slot in ("defender", "targets", "who", "caster") if slot in accepted), "target")
        name = changes.pop("target")
        changes[slot] = [name] if slot == "targets" else name
    if "number" in changes and (key := _pool_to_mend(turn.table, old, changes.pop("roller", ""))):
        old = _with_total(old, key, changes.pop("number"))
    elif "number" in changes:
        slot = next((slot for slot in ("amount", "count", "days", "difficulty") if slot in accepted), "number")
        changes[slot] = changes.pop("number")
    if not changes.keys() <= accepted:
        raise Refusal(f"That doesn't fit {exchange.describe(turn.table, old)}.")
    kept = {slot: value for slot, value in old.slots.items() if slot != "resister" or "defender" not in changes}
    _rerun(turn, replace(old, slots=kept | changes))


def restate(turn: Turn, command: Command) -> bool:
    """Puts a move in the place of the last one, if that was of the same kind."""
    table = turn.table
    if command.intent != (table.exchange.move if table.exchange else table.head.move):
        return False
    old, new = correctable(table), exchange.new_exchange(table, command)
    dice: tuple[Answer, ...] = tuple(answer for answer in old.answers if answer.throw or answer.key == "cubes")
    _rerun(turn, replace(new, answers=dice, corrects=old.corrects, source=new.source or old.source))
    return True


def _pool_to_mend(table: Table, move: Exchange, roller: str) -> str:
    """The key of the pool that a corrected number is about: that roller's, or the last one thrown by hand."""
    thrown = {answer.key: answer.throw for answer in move.answers if answer.throw}
    if roller:
        rollers = exchange.rehearse(table, move)[1].rollers
        for key in thrown:
            if roller.casefold() in rollers.get(key, "").casefold():
                return key
        raise Refusal(f"I have no roll for {roller} to correct.")
    key = next(reversed(thrown), "")
    return key if key and ((move.source or table.dice_source) != "box" or not thrown[key].faces) else ""


def _with_total(move: Exchange, key: str, total: int) -> Exchange:
    """For someone who added up wrongly: the pool, with all its batches, gets another total."""
    batches = [answer.throw for answer in move.answers if answer.key == key and answer.throw]
    throw = throw_of_total(total, sum(batch.count for batch in batches), batches[0].sides)
    return replace(move, answers=(*(answer for answer in move.answers if answer.key != key), Answer(key, throw)))


def _rerun(turn: Turn, corrected: Exchange) -> None:
    asked = turn.table.question
    exchange.advance(turn, corrected)
    if isinstance(asked, DiceQuestion) and turn.table.question == asked:
        turn.say("Corrected.")
    if asked and turn.table.question == asked and not isinstance(asked, DiceQuestion):
        turn.must_pose = False
        turn.say("" if turn.words else "Noted.")


def slots_of(table: Table, move_name: str) -> set[str]:
    move = exchange.move_named(table, move_name)
    return slots_taken_by(move) if move else set()


def slots_taken_by(handler: Callable[..., object]) -> set[str]:
    slots: set[str] = set()
    for parameter in inspect.signature(handler).parameters.values():
        if parameter.kind is parameter.VAR_KEYWORD:  # **slots: Unpack[SomeTypedDict]
            slots.update(get_args(parameter.annotation)[0].__annotations__)
        else:
            slots.add(parameter.name)
    return slots


TOPIC = Topic(commands=by_name(correct))
