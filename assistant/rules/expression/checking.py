"""Refuses an expression that is past a limit, or that can't mean what was intended."""

from assistant.rules.dice import check_pool, dice_name
from assistant.rules.expression.terms import Expression, Joined, Named, Pool, Term, is_among, leaves, pools_in
from assistant.rules.limits import (
    MAX_BONUS,
    MAX_DICE_IN_ALL,
    MAX_EXPLOSIONS,
    MAX_NAME,
    MAX_REPEATS,
    MAX_TERMS,
    MAX_TOTAL,
)
from assistant.rules.refusal import Refusal
from assistant.rules.wording import spoken

TOO_MANY_TERMS = f"A roll has at most {spoken(MAX_TERMS)} parts."


def check(expression: Expression) -> None:
    rolls = expression.rolls
    if sum(roll.times for roll in rolls) > MAX_REPEATS or not all(roll.times for roll in rolls):
        raise Refusal(f"I make from one to {spoken(MAX_REPEATS)} rolls at a time.")
    for roll in rolls:
        if len(list(leaves(roll.term))) > MAX_TERMS:
            raise Refusal(TOO_MANY_TERMS)
        if _checked_size(Named(roll.term, roll.label)) > MAX_TOTAL:
            raise Refusal("That could come to over a billion, which is more than I count.")
    if sum(roll.times * pool.count for roll in rolls for pool in pools_in(roll.term)) > MAX_DICE_IN_ALL:
        raise Refusal(f"I roll at most {spoken(MAX_DICE_IN_ALL)} dice in all.")


def _checked_size(term: Term) -> int:
    """No total of the term is further from zero than this."""
    match term:
        case Named():
            if len(term.label) > MAX_NAME:
                raise Refusal(f"A label has at most {spoken(MAX_NAME)} letters.")
            return _checked_size(term.term)
        case Joined():
            if term.operator in ("/", "ceil") and not (isinstance(term.right, int) and term.right > 0):
                raise Refusal("I divide only by a whole number above zero.")
            left, right = _checked_size(term.left), _checked_size(term.right)
            return left * right if term.operator == "*" else left + right
        case Pool():
            _check_pool(term)
            return term.count * abs(term.sides) * (1 + MAX_EXPLOSIONS * bool(term.explodes))
    if abs(term) > MAX_BONUS:
        raise Refusal(f"I add, take away or multiply by at most {MAX_BONUS}.")
    return abs(term)


def _check_pool(pool: Pool) -> None:
    check_pool(pool.count, pool.sides)
    dice = dice_name(pool.count, pool.sides)
    if not pool.count:
        raise Refusal("That's no dice. For the worse of two, say: two dice, keep the lowest.")
    for faces, verb in ((pool.rerolls, "be rerolled"), (pool.explodes, "explode"), (pool.drops, "be dropped")):
        if all(is_among(face, faces) for face in pool.faces):
            raise Refusal(f"Every face of {dice} would {verb}.")
    for span in (
        *pool.rerolls,
        *pool.explodes,
        *(() if pool.compound else pool.drops + pool.successes + pool.failures),
    ):
        if not any(face in span for face in pool.faces):
            missing = span.low if span.low > pool.faces[0] else span.high
            raise Refusal(f"No face of {dice} shows {spoken(missing)}.")
    for bound in (pool.least, pool.most):
        if bound is not None and bound not in pool.faces:
            raise Refusal(f"No face of {dice} shows {spoken(bound)}.")
    if pool.failures and not pool.successes:
        raise Refusal("Say which faces are successes too.")
    keeps = [each for each in (pool.keep_highest, pool.keep_lowest) if each is not None]
    dropped = [each for each in (pool.drop_lowest, pool.drop_highest) if each is not None]
    if len(keeps) + bool(dropped) + bool(pool.drops) > 1:
        raise Refusal("Say either which dice to keep or which to drop.")
    if keeps and (not keeps[0] or (keeps[0] > pool.count and (pool.compound or not pool.explodes))):
        raise Refusal(f"I can't keep {spoken(keeps[0])} of {dice}.")
    if dropped and not (all(dropped) and sum(dropped) < pool.count):
        raise Refusal(f"I can't drop {spoken(sum(dropped))} of {dice}.")
