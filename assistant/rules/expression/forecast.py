"""The odds of an expression, in words."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import TypedDict, Unpack

from assistant.rules.dice import COIN, face_name
from assistant.rules.expression.chances import chance_of_alike, spreads_of
from assistant.rules.expression.checking import check
from assistant.rules.expression.reading import amended, read
from assistant.rules.expression.telling import describe_term, plural, span_words
from assistant.rules.expression.terms import ENDLESS, Expression, Pool, Roll, Span, Term, is_a_contest, pools_in
from assistant.rules.odds import per_cent
from assistant.rules.refusal import Refusal
from assistant.rules.wording import spoken

_RAREST_SAID = 10**6


class Asked(TypedDict, total=False):
    """The bounds are on the total, or on how many dice show the face `every`. A `natural` total has no bonus.

    "A six on three dice" may be a total `or_a_face`, so it gets both answers.
    """

    at_least: int
    at_most: int
    above: int
    below: int
    exactly: int
    every: int
    natural: bool
    alike: int
    or_a_face: bool
    change: str


def forecast(dice: str, **asked: Unpack[Asked]) -> Iterator[str]:
    expression = read(amended(dice, asked["change"]) if asked.get("change") else dice)
    if "alike" in asked:
        yield _odds_of_alike(expression, asked["alike"])
        return
    yield from _odds_in_words(expression, _span(asked), asked.get("every"), asked.get("natural", False))
    pool = expression.rolls[0].term
    is_several = isinstance(pool, Pool) and pool.is_plain and pool.count > 1
    if asked.get("or_a_face") and is_several and asked["exactly"] in pools_in(pool)[0].faces:
        yield from _odds_in_words(expression, Span(low=1), asked["exactly"])


def _span(asked: Asked) -> Span | None:
    low = asked["above"] + 1 if "above" in asked else asked.get("at_least", -ENDLESS)
    high = asked["below"] - 1 if "below" in asked else asked.get("at_most", ENDLESS)
    span = Span(asked.get("exactly", low), asked.get("exactly", high))
    return None if span == Span(-ENDLESS, ENDLESS) else span


def _odds_in_words(
    expression: Expression, wanted: Span | None, face: int | None, natural: bool = False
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


def _odds_of_alike(expression: Expression, alike: int) -> str:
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
