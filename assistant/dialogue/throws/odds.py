"""The odds of the roll under way, of the last one, or of one that somebody is thinking about."""

from dataclasses import dataclass, replace
from typing import TypedDict, Unpack

from assistant.dialogue.moves import exchange
from assistant.dialogue.moves.corrections import correctable, without_dice
from assistant.dialogue.secrecy import confiding, guessing
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.records import Exchange
from assistant.rules.expression import amended, read
from assistant.rules.expression.forecast import odds_in_words, odds_of_alike
from assistant.rules.expression.terms import ENDLESS, Pool, Span
from assistant.rules.game import by_name
from assistant.rules.odds import Side, chances, per_cent
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal


class _Bounds(TypedDict, total=False):
    at_least: int
    at_most: int
    above: int
    below: int
    exactly: int


@dataclass(frozen=True)
class Wondered:
    """The move whose odds were asked, which "go for it" makes for as long as the campaign stays at `head`."""

    move: Command | None = None
    head: int = 0


def go_ahead(turn: Turn) -> None:
    if move := turn.table.note(Wondered).move:
        turn.keep(Wondered())
        turn.do(move)


def odds(
    turn: Turn,
    dice: str = "",
    change: str = "",
    every: int | None = None,
    natural: bool = False,
    alike: int = 0,
    or_a_face: bool = False,
    **bounds: Unpack[_Bounds],
) -> None:
    """The `bounds` are on the total, or on how many dice show the face `every`. A `natural` total has no bonus.

    "A six on three dice" may be a total `or_a_face`, so it gets both answers.
    """
    table = turn.table
    if dice or bounds or alike:
        dice = dice or _dice_in_question(table)
        expression = read(amended(dice, change) if change else dice)
        if alike:
            turn.say(odds_of_alike(expression, alike))
            return
        turn.say(*odds_in_words(expression, _span(bounds) if bounds else None, every, natural))
        pool = expression.rolls[0].term
        if (
            or_a_face
            and isinstance(pool, Pool)
            and pool.is_plain
            and pool.count > 1
            and bounds["exactly"] in pool.faces
        ):
            turn.say(*odds_in_words(expression, Span(low=1), bounds["exactly"]))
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
        turn.say(*(each for dice in ask.expressions.values() for each in odds_in_words(read(dice))))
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


def _span(bounds: _Bounds) -> Span:
    low = bounds["above"] + 1 if "above" in bounds else bounds.get("at_least", -ENDLESS)
    high = bounds["below"] - 1 if "below" in bounds else bounds.get("at_most", ENDLESS)
    return Span(bounds.get("exactly", low), bounds.get("exactly", high))


def _still_to_throw(side: Side, ask: Ask) -> Side:
    throw = ask.thrown_so_far(side.key, side.dice)
    return Side(side.key, side.dice - throw.count, side.bonus + throw.total)


def _how_to_ask(turn: Turn) -> str:
    example = turn.table.game.examples(turn.table.state)[0]
    return f"Odds need two sides. Ask like this: what are the odds if {example}?"


TOPIC = Topic(commands=by_name(go_ahead), lookups=by_name(odds))
