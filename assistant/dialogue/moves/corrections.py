"""Correcting a move without losing its dice."""

from dataclasses import replace
from typing import Any

from assistant.dialogue import queries
from assistant.dialogue.moves import arguments, exchange
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.records import Entry, Exchange
from assistant.rules.dice import throw_of_total
from assistant.rules.game import Json, by_name
from assistant.rules.intents import PEOPLE, Actor, Intent, Role, Subject, declared, intent
from assistant.rules.questions import Answer, DiceQuestion
from assistant.rules.references import Reference, reference_in
from assistant.rules.refusal import Refusal
from assistant.rules.wording import singular_of, spoken

_OF_THE_CUBES = ("cubes", "pick", "swap")


def correctable(table: Table) -> Exchange:
    """The open exchange, or else the last move opened again, with every die so far among its answers."""
    head, target = table.head, table.exchange
    if target is None:
        if not can_run_again(table, head):
            raise Refusal("There is nothing to correct.")
        target = Exchange(head.move, head.slots, head.rules_version, head.id, head.answers, corrects=head.id)
    called = exchange.rehearse(table, target)[1].called
    keys = {answer.key for answer in called}
    answers = (*called, *(answer for answer in target.answers if answer.key not in keys))
    # A total for a pool that has not been reached yet must stay.
    return replace(
        target, slots=without_dice(table, target.move, target.slots) if called else target.slots, answers=answers
    )


def can_run_again(table: Table, entry: Entry) -> bool:
    move = exchange.move_named(table, entry.move)
    return entry.rules_version == table.game.rules_version and move is not None and arguments.suit(move, entry.slots)


def as_a_command(table: Table, entry: Entry) -> Command:
    """A move as a command, with whoever or whatever the box had to ask for, and none of its dice or rulings."""
    roles = _intent(table, entry.move)
    named = set(roles.slots_as(*PEOPLE, Role.THING)) - roles.several
    asked = {answer.key: answer.words[0] for answer in entry.answers if answer.key in named}
    once = roles.slots_as(Role.DICE, Role.RULING)
    return Command(entry.move, asked | {slot: value for slot, value in entry.slots.items() if slot not in once})


def as_given(move: Exchange | Entry) -> Json:
    """Its slots, with whatever the box had to ask for."""
    return {answer.key: answer.words[0] for answer in move.answers if answer.words} | move.slots


def without_dice(table: Table, move: str, slots: Json) -> Json:
    return {slot: value for slot, value in slots.items() if _intent(table, move).roles.get(slot) is not Role.DICE}


@intent(offered=True)
def correct(turn: Turn, target: Subject = "", doer: Subject = "", stand_in: Subject = "", **changes: Any) -> None:
    """Changes some slots of the open or the last move. `target` and `doer` stand for whichever slots name those."""
    old = correctable(turn.table)
    move = _intent(turn.table, old.move)
    changes |= {"stand_in": stand_in} if stand_in else {}
    changes |= {move.slot_as(Role.ACTOR): doer} if doer else {}
    if _asks_which(turn, old, changes):
        return
    mended = _turned_round(move, old, changes.pop("is_reversed", False))
    if "cubes" in changes:  # those that are called take the place of any that were rolled, and of what was picked
        mended = replace(mended, answers=tuple(each for each in old.answers if each.key not in _OF_THE_CUBES))
    if target:
        slot = move.slot_as(Role.OPPONENT, Role.RIVAL, Role.PATIENT, Role.SUBJECT, Role.ACTOR)
        changes[slot] = [target] if slot in move.several and isinstance(target, str) else target
        mended = replace(mended, slots={slot: value for slot, value in mended.slots.items() if slot != "resister"})
    was, roller = changes.pop("was", None), changes.pop("roller", "")
    roller = singular_of(group.of) if (group := reference_in(roller)) else roller  # "the ruffian had sixteen"
    if "number" in changes:
        mended = _renumbered(turn.table, mended, changes.pop("number"), was, roller)
    if not (changes.keys() | mended.slots.keys() - old.slots.keys()) <= move.slots:
        raise Refusal(f"That doesn't fit {exchange.describe(turn.table, old)}.")
    if target and mended.slots | changes == old.slots:
        raise Refusal("That is how I have it already.")
    _rerun(turn, replace(mended, slots=mended.slots | changes))


def _asks_which(turn: Turn, move: Exchange, changes: Json) -> bool:
    if changes.get("is_reversed") is True and len(_called_totals(move)) == 2:
        options = [(what, Command("correct", {"is_reversed": what})) for what in ("the totals", "who attacks")]
        queries.choose(turn, "The totals, or who attacks?", options)
        return True
    is_bare = "number" in changes and not changes.get("roller") and changes.get("was") is None
    if whose := _rollers_in_doubt(turn.table, move, changes["number"]) if is_bare else []:
        options = [(f"for {name}", Command("correct", changes | {"roller": name})) for name in whose]
        queries.choose(turn, f"For {whose[0]}, or for {whose[1]}?", options)
    return bool(whose)


def _called_totals(move: Exchange) -> dict[str, int]:
    return {each.key: each.throw.total for each in move.answers if each.throw and not each.throw.faces}


def _turned_round(intent: Intent, move: Exchange, what: str | bool) -> Exchange:
    if what == "the totals":
        totals = _called_totals(move)
        for key, total in zip(totals, reversed(totals.values()), strict=True):
            move = _with_total(move, key, total)
        return move
    # Each side's dice were for the other part.
    return replace(move, slots=_reversed(intent, as_given(move)), answers=()) if what else move


def _renumbered(table: Table, move: Exchange, number: int, was: int | None, roller: str) -> Exchange:
    """The number is a total, or else whatever `was` so, or else the move's amount."""
    if key := _pool_to_mend(table, move, roller, was):
        was_misplaced = roller and key not in _called_totals(move)
        return _with_total(_without_total(move, key, number) if was_misplaced else move, key, number)
    holding = [slot for slot, value in move.slots.items() if type(value) is int and value == was]
    slot = holding[0] if len(holding) == 1 else _intent(table, move.move).slot_as(Role.AMOUNT)
    if was is not None and was != move.slots.get(slot, was):
        raise Refusal(f"The last move had no {spoken(was)}.")
    return replace(move, slots=arguments.without_amount(move.slots) | {slot: number})


def _reversed(move: Intent, slots: Json) -> Json:
    actor, opponent = move.slot_as(Role.ACTOR), move.slot_as(Role.OPPONENT)
    if not all(isinstance(slots.get(slot), str) for slot in (actor, opponent)):
        raise Refusal("The last move has no two sides to turn round.")
    return {actor: slots[opponent], opponent: slots[actor]}


def is_somebody_elses(table: Table, command: Command) -> bool:
    """Whether the last move was of the same kind, but about another person."""
    last = table.exchange or table.head
    if command.intent != last.move:
        return False
    first = _intent(table, last.move).slot_as(*PEOPLE)
    return bool(first in last.slots and last.slots[first] != command.slots.get(first))


def restate(turn: Turn, command: Command) -> bool:
    """Puts a move in the place of the last one, if that was of the same kind.

    Aimed at somebody else, it keeps its bonuses with its dice.
    """
    table = turn.table
    if command.intent != (table.exchange or table.head).move:
        return False
    old, new = correctable(table), exchange.new_exchange(table, command)
    intent = _intent(table, old.move)
    is_reaimed = any(new.slots.get(slot) != old.slots.get(slot) for slot in intent.slots_as(*PEOPLE))
    if intent.slot_as(Role.DICE) and is_reaimed and not is_somebody_elses(table, command):
        bonuses = {slot: value for slot, value in old.slots.items() if type(value) is int and slot not in intent.roles}
        new = replace(new, slots=bonuses | new.slots)
    dice: tuple[Answer, ...] = tuple(answer for answer in old.answers if answer.throw or answer.key == "cubes")
    _rerun(turn, replace(new, answers=dice, corrects=old.corrects, source=new.source or old.source))
    return True


@intent(offered=True)
def strike_back(turn: Turn, move: str, change: Json, who: Actor = "", cue: str = "") -> None:
    """ "Doug bites back" is a `change` to the attack on him, or a new `move`. With no `cue` to say which, it asks."""
    table = turn.table
    last, roles = table.exchange or table.head, _intent(table, move)
    actor, opponent = roles.slot_as(Role.ACTOR), roles.slot_as(Role.OPPONENT)
    given = as_given(last)
    who = who or given.get(opponent, "")
    is_the_victim = last.move == move and who in ("", given.get(opponent))
    afresh = Command(move, {actor: who or given.get(opponent, ""), opponent: str(Reference("foe"))}, again=True)
    instead = Command("correct", change)
    if is_the_victim and (table.exchange or cue == "instead"):
        turn.do(instead)
    elif cue == "instead":
        raise Refusal(f"The last move was no {move} on {who or 'anybody'}.")
    elif cue or not is_the_victim:
        turn.do(afresh)
    else:
        options = [(f"a new {move}", afresh), ("instead", instead)]
        queries.choose(turn, f"A new {move}, or instead of the last defence?", options)


def _pool_to_mend(table: Table, move: Exchange, roller: str, was: int | None) -> str:
    """The pool that a corrected number is about: the one that `was` so, that roller's, or the last by hand."""
    thrown = {answer.key: answer.throw for answer in move.answers if answer.throw}
    if key := next((key for key, throw in thrown.items() if throw.total == was), ""):
        return key
    if roller and (thrown or not _is_about(move, roller)):  # with no dice, "Ida got forty" mends her score
        rollers = exchange.rehearse(table, move)[1].rollers
        for key in thrown:
            if roller.casefold() in rollers.get(key, "").casefold():
                return key
        raise Refusal(f"I have no roll for {roller} to correct.")
    if was is not None:
        return ""
    is_by_hand = (move.source or table.dice_source) != "box"
    return next((key for key in reversed(thrown) if is_by_hand or not thrown[key].faces), "")


def _rollers_in_doubt(table: Table, move: Exchange, number: int) -> list[str]:
    """A bare number is for the last dice to be called. If both came in one breath, or neither, it may be either."""
    given = (table.exchange or table.head).slots
    called = [slot for slot in given.keys() - without_dice(table, move.move, given) if type(given[slot]) is int]
    people = [name for name in as_given(move).values() if isinstance(name, str)]
    rollers = exchange.rehearse(table, move)[1].rollers.values()
    names = [next((name for name in people if who.startswith(name)), who) for who in rollers]
    has_no_place = not (_pool_to_mend(table, move, "", None) or _intent(table, move.move).slot_as(Role.AMOUNT))
    is_in_doubt = called[1:] or has_no_place or number in _called_totals(move).values()
    return names if len({*names}) == 2 and not table.exchange and is_in_doubt else []


def _is_about(move: Exchange, name: str) -> bool:
    return any(value in (name, [name]) for value in move.slots.values())


def _without_total(move: Exchange, key: str, total: int) -> Exchange:
    """In "no, Pearl rolled the nine" that total was given to the wrong side, whose dice are then still to be rolled."""
    misplaced = [each for each in move.answers if each.throw and not each.throw.faces and each.throw.total == total]
    return replace(move, answers=tuple(each for each in move.answers if each.key == key or each not in misplaced))


def _with_total(move: Exchange, key: str, total: int) -> Exchange:
    """For someone who added up wrongly: the pool, with all its batches, gets another total."""
    batches = [answer.throw for answer in move.answers if answer.key == key and answer.throw]
    throw = throw_of_total(total, sum(batch.count for batch in batches), batches[0].sides)
    return replace(move, answers=(*(answer for answer in move.answers if answer.key != key), Answer(key, throw)))


def _rerun(turn: Turn, corrected: Exchange) -> None:
    asked, was = turn.table.question, turn.table.head
    exchange.advance(turn, corrected)
    now = turn.table.head
    if corrected.corrects and now is not was and (now.state, now.words, now.why) == (was.state, was.words, was.why):
        raise Refusal(f"That changes nothing in {exchange.describe(turn.table, corrected)}, which was the last move.")
    if isinstance(asked, DiceQuestion) and turn.table.question == asked:
        turn.say("Corrected.")
    if asked and turn.table.question == asked and not isinstance(asked, DiceQuestion):
        turn.must_pose = False
        turn.say("" if turn.words else "Noted.")


def _intent(table: Table, move_name: str) -> Intent:
    move = exchange.move_named(table, move_name)
    if move is None:
        raise exchange.DeadEnd("That move is not part of this game.")
    return declared(move)


TOPIC = Topic(commands=by_name(correct, strike_back))
