"""Rolls that belong to no game: "roll three dice", "4d6 minus 2", "read the dice"."""

from dataclasses import dataclass

from assistant.rules.dice import Throw, read_out
from assistant.rules.game import Outcome, Reply, State, by_name
from assistant.rules.intents import Amount, intent
from assistant.rules.limits import MAX_BONUS
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import dice_count, sentences, signed, spoken


@dataclass(frozen=True)
class PlainRoll:
    throw: Throw
    bonus: int = 0


@dataclass(frozen=True)
class TrayRead:
    throws: tuple[Throw, ...]


@intent(exact=True)
def roll(state: State, ask: Ask, count: Amount = 0, sides: int = 6, plus: int = 0, minus: int = 0) -> Outcome[State]:
    count = count or ask.number("count", "How many dice?", 1, 100)
    if max(plus, minus) > MAX_BONUS:
        raise Refusal(f"I add or take away at most {MAX_BONUS}.")
    return Outcome(state, [PlainRoll(ask.dice("roll", "", count, sides=sides), plus - minus)])


@intent(exact=True)
def read_dice(state: State, ask: Ask) -> Outcome[State]:
    return Outcome(state, [TrayRead(ask.tray())])


MOVES = by_name(roll, read_dice)


def word(fact: PlainRoll | TrayRead) -> Reply:
    if isinstance(fact, TrayRead):
        kinds = sentences(*(f"{dice_count(each.count, each.sides)}: {read_out(each)}" for each in fact.throws))
        total = sum(each.total for each in fact.throws)
        return Reply(spoken(total), kinds, why=", ".join(map(read_out, fact.throws)), label="roll")
    throw, numbers = fact.throw, ""
    bonus = f", {signed(fact.bonus)}" if fact.bonus else ""
    if fact.bonus:
        numbers = f"{spoken(throw.total)} on {dice_count(throw.count, throw.sides)}{bonus}"
    return Reply(spoken(throw.total + fact.bonus), numbers, why=read_out(throw) + bonus, label="roll")
