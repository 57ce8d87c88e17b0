"""The odds of the roll under way, of the last one, or of one that somebody is thinking about."""

from dataclasses import dataclass, replace
from fractions import Fraction

from assistant.dialogue import exchange
from assistant.dialogue.corrections import correctable
from assistant.dialogue.table import Command, Table
from assistant.dialogue.topic import Topic
from assistant.dialogue.turn import Turn
from assistant.messages.records import Exchange
from assistant.rules.dice import check_pool
from assistant.rules.game import by_name
from assistant.rules.odds import Side, chances, per_cent
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import dice_count, spoken


@dataclass(frozen=True)
class Wondered:
    """The move whose odds were asked, which "go for it" makes for as long as the campaign stays at `head`."""

    move: Command | None = None
    head: int = 0


def go_ahead(turn: Turn) -> None:
    if move := turn.table.note(Wondered).move:
        turn.keep(Wondered())
        turn.do(move)


def odds(turn: Turn, count: int = 0, at_least: int = 0, exactly: int = 0) -> None:
    table = turn.table
    if count and exactly:
        check_pool(count)
        chance = chances(Side("", count), Side("", 0, exactly))[1]
        turn.say(f"{per_cent(chance)} for exactly {spoken(exactly)} on {dice_count(count)}")
    elif count:
        check_pool(count)
        chance = sum(chances(Side("", count), Side("", 0, at_least)), Fraction())
        turn.say(f"{per_cent(chance)} for {spoken(at_least)} or more on {dice_count(count)}")
    elif table.exchange:
        tell(turn, correctable(table))
    elif table.head.throws:
        last = correctable(table)
        turn.say("For the last roll")
        tell(turn, replace(last, answers=tuple(answer for answer in last.answers if not answer.throw)))
    else:
        raise Refusal(_how_to_ask(turn))


def tell(turn: Turn, move: Exchange) -> None:
    """Dice that have already been thrown count as they fell."""
    ask = exchange.rehearse(turn.table, move)[1]
    if (stakes := ask.stakes) is None:
        raise Refusal(_how_to_ask(turn))
    thrown = Ask((*ask.called, *move.answers))
    higher, tied = chances(_still_to_throw(stakes.first, thrown), _still_to_throw(stakes.second, thrown))
    turn.say(f"{per_cent(higher + tied * stakes.wins_ties)} that {stakes.wins}")
    if stakes.ties_matter:
        turn.say(f"A tie, {per_cent(tied)}")


def are_known(table: Table, move: Exchange) -> bool:
    try:
        return exchange.rehearse(table, move)[1].stakes is not None
    except Refusal:
        return False


def _still_to_throw(side: Side, ask: Ask) -> Side:
    throw = ask.thrown_so_far(side.key, side.dice)
    return Side(side.key, side.dice - throw.count, side.bonus + throw.total)


def _how_to_ask(turn: Turn) -> str:
    example = turn.table.game.examples(turn.table.state)[0]
    return f"Odds need two sides. Ask like this: what are the odds if {example}?"


TOPIC = Topic(commands=by_name(go_ahead), lookups=by_name(odds))
