"""Rolls that belong to no game: "roll three dice", "4d6 minus 2", "read the dice"."""

from dataclasses import dataclass

from assistant.rules.dice import Throw, read_out
from assistant.rules.expression import Thrown, tell, throw
from assistant.rules.game import Outcome, Reply, State, by_name
from assistant.rules.intents import intent
from assistant.rules.limits import MAX_DICE
from assistant.rules.questions import Ask
from assistant.rules.wording import dice_count, sentences, spoken


@dataclass(frozen=True)
class TrayRead:
    throws: tuple[Throw, ...]


@intent(exact=True)
def roll(
    state: State, ask: Ask, dice: str = "", count: int = 0, sides: int = 6, plus: int = 0, minus: int = 0
) -> Outcome[State]:
    """The other slots are how campaigns stored a roll before it had a notation."""
    dice = dice or f"{count or ask.number('count', 'How many dice?', 1, MAX_DICE)}d{sides}"
    return Outcome(state, [throw(ask, "roll", "", dice + f"{plus - minus:+}" * (plus != minus))])


@intent(exact=True)
def read_dice(state: State, ask: Ask) -> Outcome[State]:
    return Outcome(state, [TrayRead(ask.tray())])


MOVES = by_name(roll, read_dice)


def word(fact: Thrown | TrayRead) -> Reply:
    if isinstance(fact, TrayRead):
        kinds = sentences(*(f"{dice_count(each.count, each.sides)}: {read_out(each)}" for each in fact.throws))
        total = sum(each.total for each in fact.throws)
        return Reply(spoken(total), kinds, why=", ".join(map(read_out, fact.throws)), label="roll")
    return tell(fact)
