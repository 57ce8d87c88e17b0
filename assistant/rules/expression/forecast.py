"""The odds of an expression, in words."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from assistant.rules.dice import COIN, face_name
from assistant.rules.expression.chances import chance_of_alike, spreads_of
from assistant.rules.expression.checking import check
from assistant.rules.expression.telling import describe_term, plural, span_words
from assistant.rules.expression.terms import Expression, Pool, Roll, Span, Term, is_a_contest, pools_in
from assistant.rules.odds import per_cent
from assistant.rules.refusal import Refusal
from assistant.rules.wording import spoken

_RAREST_SAID = 10**6


def odds_in_words(
    expression: Expression, wanted: Span | None = None, face: int | None = None, natural: bool = False
) -> Iterator[str]:
    """Those of a total within `wanted`, or of each roll's own target. With neither, its average and range.

    With a `face`, the total is how many dice show it. A `natural` total is the d20's alone.
    """
    rolls = expression.rolls
    terms = [_the_d20(roll.term) if natural else roll.term for roll in rolls]
    terms = terms if face is None else [_counting(term, face) for term in terms]
    for roll, term, spread in zip(rolls, terms, spreads_of(terms), strict=True):
        span, dice = wanted or roll.target, describe_term(term if natural else roll.term)
        if span is None and is_a_contest(term):
            wins, ties = (spread.chance(lead.__contains__) for lead in (Span(low=1), Span(0, 0)))
            yield f"{per_cent(wins)} that the first wins. A tie, {per_cent(ties)}"
            continue
        if span is None:
            top = "up" if any(pool.explodes for pool in pools_in(term)) else f"to {spoken(spread.highest)}"
            yield f"{_to_a_tenth(spread.mean)} on average, from {spoken(spread.lowest)} {top}, on {dice}"
            continue
        chance = spread.chance(span.__contains__)
        yield f"{_likelihood(chance)} for {_outcome(span, term, face)} on {dice}"
        if roll.times > 1:
            yield f"{_likelihood(1 - (1 - chance) ** roll.times)} for at least once in {spoken(roll.times)} rolls"


def odds_of_alike(expression: Expression, alike: int) -> str:
    pool = expression.rolls[0].term
    if not (expression.is_one_number and isinstance(pool, Pool) and pool.is_plain):
        raise Refusal("I match dice of one kind, like: the odds of doubles on two dice.")
    return f"{_likelihood(chance_of_alike(pool, alike))} for {spoken(alike)} or more alike on {describe_term(pool)}"


def _counting(term: Term, face: int) -> Term:
    pools = pools_in(term)
    if pools[1:] or pools[0].successes:
        raise Refusal("I count a face on one kind of dice, like: the odds of two sixes on five dice.")
    counting = replace(pools[0], successes=(Span(face, face),))
    check(Expression((Roll(counting),)))
    return counting


def _the_d20(term: Term) -> Term:
    twenties = [pool for pool in pools_in(term) if pool.sides == 20]
    if len(twenties) != 1 or len(twenties[0].kept_of(twenties[0].count)) != 1:
        raise Refusal("A natural roll needs one d twenty.")
    return twenties[0]


def _outcome(span: Span, term: Term, face: int | None) -> str:
    pools, is_one = pools_in(term), span == Span(1, 1)
    if face is not None:
        unit = face_name(face, pools[0].sides) if is_one else plural(face, pools[0].sides)
    elif all(pool.successes for pool in pools):
        unit = "success" if is_one else "successes"
    else:
        unit = ("head" if is_one else "heads") if pools[0].sides == COIN else ""
    return f"{span_words(span)} {unit}".strip()


def _likelihood(chance: Fraction) -> str:
    is_rare = Fraction(1, _RAREST_SAID) < chance < Fraction(1, 200)
    return per_cent(chance) + (f", one in {spoken(round(1 / chance))}," if is_rare else "")


def _to_a_tenth(number: Fraction) -> str:
    whole, tenths = divmod(int(abs(number) * 10 + Fraction(1, 2)), 10)
    return "minus " * (number < 0 and bool(whole or tenths)) + spoken(whole) + f" point {spoken(tenths)}" * bool(tenths)
