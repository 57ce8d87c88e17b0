"""Work on the last roll: counting its dice, rolling some of them again, and changing what is done with them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypedDict, Unpack

from assistant.dialogue import queries
from assistant.dialogue.moves import corrections, exchange
from assistant.dialogue.moves.plain_rolls import HELD
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.records import Entry, Exchange
from assistant.rules.dice import Throw, face_name, read_out, throw_of_faces
from assistant.rules.expression import amended, notation_of, throw
from assistant.rules.expression.telling import plural, span_words
from assistant.rules.expression.terms import Expression, Joined, Pool, Roll, Span, Term
from assistant.rules.expression.throwing import Fallen, Result, pool_key
from assistant.rules.game import Json, by_name
from assistant.rules.intents import Subjects, intent
from assistant.rules.questions import Answer, Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import counted, dice_count, listed, spoken

_Die = tuple[str, int]
"""A die's pool, and its place there."""


@dataclass(frozen=True)
class Holding:
    """Dice set aside from the roll at `head`, until the rest are rolled."""

    dice: frozenset[_Die] = frozenset()
    head: int = 0


@dataclass(frozen=True)
class _Last:
    """The last move, opened again. If it did nothing but roll, it is a new plain roll with the same dice."""

    move: Exchange
    ask: Ask

    @property
    def pools(self) -> dict[str, Throw]:
        return {key: pool for key, pool in self.ask.pools.items() if pool.count}

    @property
    def results(self) -> list[Result]:
        thrown = (throw(Ask(self.move.answers), key, "", dice) for key, dice in self.ask.expressions.items())
        return [result for whole in thrown for result in whole.results]

    @property
    def fallen(self) -> list[Fallen]:
        return [each for result in self.results for each in result.fallen]


def last_roll_made(table: Table) -> Entry:
    """The last move, unless that used no dice and followed a mere roll: a point may be spent to change a roll."""
    head = table.head
    if table.exchange or head.throws or not head.base:
        return head
    earlier = table.history.entry(head.base)
    return earlier if earlier.throws and _changed_nothing(table, earlier) else head


def _last(table: Table) -> _Last:
    roll = last_roll_made(table)
    if not (table.exchange or (roll.throws and corrections.can_run_again(table, roll))):
        raise Refusal("The last move used no dice.")
    is_earlier = roll.id != table.head.id
    move = _opened(table, roll) if is_earlier else corrections.correctable(table)
    ask = exchange.rehearse(table, move)[1]
    if move.move == "read_dice" and not table.exchange:
        move = _tray_as_a_roll(table, [each for _, each in ask.throws])
    elif not table.exchange and len(ask.expressions) == 1 and _changed_nothing(table, roll):
        ((key, dice),) = ask.expressions.items()
        answers = (replace(each, key="roll" + each.key[len(key) :]) for each in move.answers if each.key in ask.pools)
        source = roll.slots.get("source")
        move = replace(
            exchange.new_exchange(table, Command("roll", {"dice": dice, "source": source})), answers=(*answers,)
        )
    elif is_earlier:
        raise Refusal("The last move used no dice.")
    return _Last(move, exchange.rehearse(table, move)[1])


def _opened(table: Table, entry: Entry) -> Exchange:
    """As a new move, with the dice that it had."""
    move = Exchange(entry.move, entry.slots, entry.rules_version, table.head.id, entry.answers)
    called = exchange.rehearse(table, move)[1].called
    slots = corrections.without_dice(table, move.move, move.slots)
    return replace(move, slots=slots, answers=(*called, *move.answers))


def _changed_nothing(table: Table, entry: Entry) -> bool:
    return bool(entry.state == table.history.entry(entry.base).state)


def _tray_as_a_roll(table: Table, throws: Sequence[Throw]) -> Exchange:
    term: Term = Pool(throws[0].count, throws[0].sides)
    for each in throws[1:]:
        term = Joined("+", term, Pool(each.count, each.sides))
    roll = Command("roll", {"dice": notation_of(Expression((Roll(term),))), "source": "camera"})
    answers = tuple(Answer(pool_key("roll", 0, place), each) for place, each in enumerate(throws))
    return replace(exchange.new_exchange(table, roll), answers=answers)


@intent(exact=True)
def change_roll(turn: Turn, change: str) -> None:
    """ "Half that", "add three", "with advantage": the dice already thrown stand."""
    if change in ("halved", "doubled") and last_roll_made(turn.table).id != turn.table.head.id:
        raise Refusal("The last move used no dice.")  # it is more likely about a score or a wound
    last = _last(turn.table)
    slot = next((slot for slot, dice in last.move.slots.items() if dice in last.ask.expressions.values()), "")
    if not slot:
        raise Refusal(f"I can't do that to {exchange.describe(turn.table, last.move)}.")
    slots = last.move.slots | {slot: amended(last.move.slots[slot], change)}
    exchange.advance(turn, replace(last.move, slots=slots))


@intent(exact=True)
def use_total(turn: Turn, meant: str, targets: Subjects, divisor: int = 1, counter: str = "") -> None:
    """ "Mira takes half": the move `meant`, for what was rolled. With no such roll, the move asks how much."""
    slots: Json = {"targets": targets} | ({"counter": counter} if counter else {})
    if (total := _total_to_use(turn.table, meant)) is not None:
        slots["amount"] = total // divisor
    elif divisor > 1:
        raise Refusal("Say the number too, like: takes half of fourteen damage.")
    turn.do(Command(meant, slots))


def _total_to_use(table: Table, meant: str) -> int | None:
    """It may have been used for others since. A roll with a d20 or a target is a test, not an amount."""
    entry = table.head
    while entry.base and entry.move == meant and not entry.throws:
        entry = table.history.entry(entry.base)
    if table.exchange or not (entry.throws and corrections.can_run_again(table, entry)):
        return None
    if not _changed_nothing(table, entry):
        return None
    move = _opened(table, entry)
    results = _Last(move, exchange.rehearse(table, move)[1]).results
    amounts = [each for each in results if not (each.roll.target or any(f.pool.sides == 20 for f in each.fallen))]
    return amounts[0].total if len(amounts) == 1 else None


class Picked(TypedDict, total=False):
    """`single` dice by their faces, `every` die with a face, `how_many` `alike`, or those at some `places`.

    Or else `count` dice from one `end`, or the `matching` ones: "the pair".
    """

    single: Sequence[int]
    every: Sequence[int]
    how_many: Sequence[int]
    alike: Sequence[int]
    places: Sequence[int]
    end: str
    count: int
    matching: int


@intent(exact=True)
def reroll_some(turn: Turn, but: str = "", others: int = 0, roller: str = "", **picked: Unpack[Picked]) -> None:
    """`but` turns it about: those dice are kept, and the `others` are rolled "now", or "later" when asked for."""
    last = _last(turn.table)
    if any(each.throws[1:] for each in ([] if turn.table.exchange else last.fallen)):
        raise Refusal("Some of those dice were rerolled or exploded already. Say: roll that again.")
    if not roller and len(rollers := _rollers(turn.table, last)) > 1:
        slots = {**picked, "but": but, "others": others}
        options = [(who, Command("reroll_some", slots | {"roller": who})) for who in rollers]
        queries.choose(turn, f"Whose dice: {listed(rollers, 'or')}?", options)
        return
    pools = _pools_of(last, roller)
    dice = {(key, place): face for key, pool in pools.items() for place, face in enumerate(pool.faces)}
    named = _named(pools, dice, picked)
    holding = turn.table.note(Holding)
    if but and holding.head == turn.table.head.id:
        named |= holding.dice & dice.keys()
    if but and not named:
        raise Refusal("Say which to keep, like: keep the sixes and roll the rest.")
    going = dice.keys() - named if but else named
    if not going:
        raise Refusal("That keeps every die, so there is nothing to roll.")
    if others and others != len(going):
        raise Refusal(f"That leaves {dice_count(len(going))}, not {spoken(others)}.")
    if but == "later":
        turn.keep(Holding(frozenset(named), turn.table.head.id))
        kept = listed(face_name(face, pools[key].sides) for (key, place), face in dice.items() if (key, place) in named)
        rest = Command("reroll_some", {"but": "now", "roller": roller})
        queries.confirm(turn, f"Keeping {kept}. Roll the other {spoken(len(going))}?", rest)
    else:
        _roll_again(turn, last, pools, going)


def _rollers(table: Table, last: _Last) -> list[str]:
    """By name alone, where a move asked with more: "Flounder swims"."""
    names = sorted((figure.name for figure in table.game.figures(table.state)), key=len, reverse=True)
    asked = (last.ask.rollers[key] for key in last.pools)
    return list(dict.fromkeys(next((name for name in names if who.startswith(name)), who) for who in asked))


def _pools_of(last: _Last, roller: str) -> dict[str, Throw]:
    rollers = last.ask.rollers
    pools = {key: pool for key, pool in last.pools.items() if roller.casefold() in rollers[key].casefold()}
    if not pools:
        raise Refusal(f"I have no dice of {roller}'s in that move." if roller else "No dice have been thrown yet.")
    if not all(pool.faces for pool in pools.values()):
        raise Refusal("I only know the total. Next time, call each die.")
    return pools


def _named(pools: dict[str, Throw], dice: dict[_Die, int], picked: Picked) -> set[_Die]:
    def lacking(what: str) -> Refusal:
        return Refusal(f"That throw has {what}. I have {', '.join(map(read_out, pools.values()))}.")

    every, places, shown = picked.get("every", ()), picked.get("places", ()), Counter(dice.values())
    wanted = Counter(picked.get("single", ()))
    wanted += Counter(dict(zip(picked.get("alike", ()), picked.get("how_many", ()), strict=True)))
    if (size := picked.get("matching")) and len(every := [face for face in shown if shown[face] == size]) != 1:
        raise lacking(f"{'more than one' if every else 'no'} set of {spoken(size)}")
    if max(places, default=0) > len(dice):
        raise lacking("no such die")
    named = {list(dice)[place - 1] for place in places}
    for face in (*wanted, *every):
        if shown[face] < wanted[face] or not any(shown[each] for each in (*wanted, *every)):
            raise lacking(_so_many(shown[face], face, pools))
        named.update([die for die in dice if dice[die] == face][: None if face in every else wanted[face]])
    if end := picked.get("end"):
        named.update(sorted(dice, key=dice.__getitem__, reverse=end == "highest")[: picked.get("count", 1)])
    return named


def _so_many(count: int, face: int, pools: dict[str, Throw]) -> str:
    sides = next(iter(pools.values())).sides
    return counted(count, face_name(face, sides), plural(face, sides)) if count else f"no {plural(face, sides)}"


def _roll_again(turn: Turn, last: _Last, pools: dict[str, Throw], going: set[_Die]) -> None:
    answers = [answer for answer in last.move.answers if answer.key not in (*pools, HELD)]
    held = []
    for key, pool in pools.items():
        faces = [face for place, face in enumerate(pool.faces) if (key, place) not in going]
        answers += [Answer(key, throw_of_faces(faces, pool.sides))] * bool(faces)
        held.append(len(faces))
    answers += [Answer(HELD, numbers=tuple(held))] * (last.move.move == "roll")
    turn.keep(Holding())
    exchange.advance(turn, replace(last.move, answers=tuple(answers)))


def count_dice(turn: Turn, every: Sequence[int] = (), at_least: int = 0, at_most: int = 0, roller: str = "") -> None:
    """With no faces, the successes of a roll that counted them."""
    last = _last(turn.table)
    if not (every or at_least or at_most):
        if turn.table.exchange or not any(each.pool.successes for each in last.fallen):
            raise Refusal("Say which faces count, like: how many fives and sixes?")
        turn.say(counted(sum(each.worth for each in last.fallen), "success", "successes"))
        return
    span = Span(low=at_least) if at_least else Span(high=at_most)
    for who, pools, faces in _lying(turn.table, last, roller):
        counts = [_so_many(faces.count(face), face, pools) for face in every]
        together = f"{spoken(sum(face in every for face in faces))} in all" if every[1:] else ""
        within = f"{dice_count(sum(face in span for face in faces))} at {span_words(span)}"
        turn.say(f"{who}{listed(counts) or within}", together)


def add_up(turn: Turn, every: Sequence[int]) -> None:
    for who, pools, faces in _lying(turn.table, _last(turn.table), ""):
        counts = listed(_so_many(faces.count(face), face, pools) for face in every)
        turn.say(f"{who}{spoken(sum(face for face in faces if face in every))}, from {counts}")


def extreme_die(turn: Turn, end: str, roller: str = "") -> None:
    for who, pools, faces in _lying(turn.table, _last(turn.table), roller):
        face = max(faces) if end == "highest" else min(faces)
        several = f", and there are {_so_many(faces.count(face), face, pools)}" * (faces.count(face) > 1)
        turn.say(f"{who}the {end} is {face_name(face, next(iter(pools.values())).sides)}{several}")


def _lying(table: Table, last: _Last, roller: str) -> list[tuple[str, dict[str, Throw], list[int]]]:
    """Each side's dice as they lie: without those that were rerolled."""
    rollers = [roller] if roller else _rollers(table, last) or [""]
    sides = []
    for who in rollers:
        pools = _pools_of(last, who)
        faces = Counter(face for pool in pools.values() for face in pool.faces)
        if not (table.exchange or rollers[1:]):
            faces -= Counter(face for each in last.fallen for face in each.rerolled)
        sides.append((f"{who}: " if rollers[1:] else "", pools, list(faces.elements())))
    return sides


def is_holding(table: Table) -> bool:
    return table.note(Holding).head == table.head.id


def _let_go(turn: Turn) -> None:
    """A "no" to "roll the other three?" puts the held dice back."""
    is_dismissed = turn.before.note(queries.Query).options and not turn.table.note(queries.Query).options
    if is_holding(turn.table) and is_dismissed and not (turn.refused or turn.missed):
        turn.keep(Holding())


TOPIC = Topic(
    commands=by_name(change_roll, reroll_some, use_total),
    lookups=by_name(count_dice, add_up, extreme_die),
    during=(Holding,),
    settle=_let_go,
)
