"""The odds of the roll under way, of the last one, or of one that somebody is thinking about."""

from dataclasses import dataclass, replace
from typing import Unpack

from assistant.dialogue.moves import exchange
from assistant.dialogue.moves.corrections import correctable, without_dice
from assistant.dialogue.secrecy import confiding, guessing
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.records import Exchange
from assistant.rules.expression.forecast import Asked, forecast
from assistant.rules.game import by_name
from assistant.rules.intents import intent
from assistant.rules.odds import Side, chances, per_cent
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal


@dataclass(frozen=True)
class Wondered:
    """The move whose odds were asked, which "go for it" makes for as long as the campaign stays at `head`."""

    move: Command | None = None
    head: int = 0


def go_ahead(turn: Turn) -> None:
    if move := turn.table.note(Wondered).move:
        turn.keep(Wondered())
        turn.do(move)


@intent(exact=True)
def odds(turn: Turn, dice: str = "", **asked: Unpack[Asked]) -> None:
    table = turn.table
    if dice or asked:
        turn.say(*forecast(dice or _dice_in_question(table), **asked))
    elif table.exchange or table.head.throws:
        _tell_of_this_roll(turn)
    else:
        raise Refusal(_how_to_ask(turn))


def _tell_of_this_roll(turn: Turn) -> None:
    """How many dice it takes is seen, but a bonus may be secret."""
    table, move, said = turn.table, correctable(turn.table), len(turn.words)
    answers = tuple(answer for answer in move.answers if not answer.throw)
    unrolled = replace(move, slots=without_dice(table, move.move, move.slots), answers=answers)

    def bonuses(guess: Table) -> object:
        stakes = exchange.rehearse(guess, unrolled)[1].stakes
        return stakes and (stakes.first.bonus, stakes.second.bonus)

    turn.say("" if table.exchange else "For the last roll")
    tell(turn, move if table.exchange else unrolled)
    if guessing.depends_on_a_secret(table, bonuses):
        confiding.keep_back(turn, said)


def tell(turn: Turn, move: Exchange) -> None:
    """Dice that have already been thrown count as they fell."""
    ask = exchange.rehearse(turn.table, move)[1]
    if (stakes := ask.stakes) is None:
        if not ask.expressions:
            raise Refusal(_how_to_ask(turn))
        turn.say("Before any dice" if any(answer.throw for answer in move.answers) else "")
        turn.say(*(each for dice in ask.expressions.values() for each in forecast(dice)))
        return
    thrown = Ask((*ask.called, *move.answers))
    higher, tied = chances(_still_to_throw(stakes.first, thrown), _still_to_throw(stakes.second, thrown))
    turn.say(f"{per_cent(higher + tied * stakes.wins_ties)} that {stakes.wins}")
    if stakes.ties_matter:
        turn.say(f"A tie, {per_cent(tied)}")


def are_known(table: Table, move: Exchange) -> bool:
    try:
        ask = exchange.rehearse(table, move)[1]
    except Refusal:
        return False
    return bool(ask.stakes or ask.expressions)


def _dice_in_question(table: Table) -> str:
    """Those last wondered about, or else those of the open or the last roll."""
    wondered = table.note(Wondered)
    if wondered.move and wondered.head == table.head.id:
        expressions = exchange.rehearse(table, exchange.new_exchange(table, wondered.move))[1].expressions
    else:
        expressions = (
            exchange.rehearse(table, correctable(table))[1].expressions if table.exchange or table.head.throws else {}
        )
    if not expressions:
        raise Refusal("Say the dice too, like: the odds of ten or more on two dice.")
    return next(iter(expressions.values()))


def _still_to_throw(side: Side, ask: Ask) -> Side:
    throw = ask.thrown_so_far(side.key, side.dice)
    return Side(side.key, side.dice - throw.count, side.bonus + throw.total)


def _how_to_ask(turn: Turn) -> str:
    example = turn.table.game.examples(turn.table.state)[0]
    return f"Odds need two sides. Ask like this: what are the odds if {example}?"


TOPIC = Topic(commands=by_name(go_ahead), lookups=by_name(odds))
