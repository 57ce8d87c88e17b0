"""What each phrase about the dice does to a term. Each takes the phrase's match, and whether it is for all the dice."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import reduce

from assistant.rules.dice import FATE
from assistant.rules.expression import phrases
from assistant.rules.expression.checking import TOO_MANY_TERMS
from assistant.rules.expression.notation import ranked
from assistant.rules.expression.phrases import faces_in
from assistant.rules.expression.terms import (
    Joined,
    Pool,
    Span,
    Term,
    bonus_of,
    leaves,
    pools_in,
    with_bonus,
    with_pools,
)
from assistant.rules.limits import MAX_TERMS
from assistant.rules.refusal import Refusal
from assistant.rules.wording import spoken

Said = re.Match[str]


def _each(term: Term, is_for_all: bool, change: Callable[[Pool], Pool]) -> Term:
    *others, last = pools_in(term)
    return with_pools(term, iter([*(map(change, others) if is_for_all else others), change(last)]))


def _is_high(said: Said) -> bool:
    return bool(re.fullmatch(phrases.HIGH, said["end"] or "high"))


def _how_many(said: Said) -> int:
    return int(said["before"] or said["after"] or 1)


def advantage(term: Term, said: Said, is_for_all: bool = True) -> Term:
    """It is about the d20, if there is one. Games differ on what it does to several dice."""
    pools = pools_in(term)
    meant = [pool for pool in pools if pool.sides == 20] or pools
    if len(meant) != 1 or meant[0].is_ranked or meant[0].count > 1 + (meant[0].sides == 20):
        raise Refusal("Advantage is for one die. Say which to keep, like: three d six, keep the highest two.")
    field = "keep_lowest" if said["worse"] or said["dis"] else "keep_highest"
    pair = ranked(replace(meant[0], count=2, compound=bool(meant[0].explodes)), field, 1)
    return with_pools(term, (pair if pool is meant[0] else pool for pool in pools))


def keep(term: Term, said: Said, is_for_all: bool) -> Term:
    pools, field = pools_in(term), "keep_highest" if _is_high(said) else "keep_lowest"
    if len(pools) == 1 or (pools[-1].count > 1 and not is_for_all):
        return _each(term, False, lambda pool: ranked(pool, field, _how_many(said)))
    if _how_many(said) > 1 or not _is_a_sum(term):
        raise Refusal("Of mixed dice I keep only the highest or the lowest one.")
    singles: list[Term] = [ranked(pool, field, 1) if pool.count > 1 else pool for pool in pools]
    best = reduce(lambda left, right: Joined("max" if _is_high(said) else "min", left, right), singles)
    return with_bonus(best, bonus_of(term))


def _is_a_sum(term: Term) -> bool:
    if isinstance(term, Joined):
        is_added = term.operator == "+" or (term.operator == "-" and isinstance(term.right, int))
        return is_added and _is_a_sum(term.left) and _is_a_sum(term.right)
    return isinstance(term, int | Pool)


def better_of_two(term: Term, said: Said) -> Term:
    if _how_many(said) > 1:
        raise Refusal("Of two rolls I keep only one.")
    if 2 * len(list(leaves(term))) > MAX_TERMS:
        raise Refusal(TOO_MANY_TERMS)
    return Joined("max" if _is_high(said) else "min", term, term)


def drop(term: Term, said: Said, is_for_all: bool) -> Term:
    if is_for_all and pools_in(term)[1:]:
        raise Refusal("I can't drop from mixed dice. Say it straight after the dice that it is for.")
    field = "drop_highest" if _is_high(said) else "drop_lowest"
    return _each(term, False, lambda pool: ranked(pool, field, _how_many(said)))


def _reroll(term: Term, said: Said, is_for_all: bool) -> Term:
    faces, once = faces_in(said["faces"]), not (said["always"] or said["until"])
    return _each(term, is_for_all, lambda pool: replace(pool, rerolls=pool.rerolls + faces, only_once=once))


def _explode(term: Term, said: Said, is_for_all: bool) -> Term:
    def exploding(pool: Pool) -> Pool:
        highest = (Span(pool.faces[-1], pool.faces[-1]),)
        is_a_least = said[0].endswith("again") and (said["faces"] or "").isdigit()  # "nine again" takes in the tens
        faces = faces_in(said["faces"], upwards=is_a_least) if said["faces"] else highest
        return replace(
            pool, explodes=faces, compound=bool(said["compound"]) or 1 in (pool.keep_highest, pool.keep_lowest)
        )

    return _each(term, is_for_all, exploding)


def _count(term: Term, said: Said, is_for_all: bool) -> Term:
    faces = faces_in(said["faces"], upwards="upwards" in said.groupdict())
    return _each(term, True, lambda pool: replace(pool, successes=pool.successes + faces))


def _cancel(term: Term, said: Said, is_for_all: bool) -> Term:
    return _each(term, True, lambda pool: replace(pool, failures=pool.failures + faces_in(said["faces"])))


def _drop_faces(term: Term, said: Said, is_for_all: bool) -> Term:
    return _each(term, is_for_all, lambda pool: replace(pool, drops=pool.drops + faces_in(said["faces"])))


def _bound(term: Term, said: Said, is_for_all: bool) -> Term:
    """A minimum is the total's, unless it is said to be each die's."""
    bound, is_least = int(said["at"]), said["bound"] == "min"
    if not said["each"]:
        return Joined("max" if is_least else "min", term, bound)
    return _each(term, is_for_all, lambda pool: replace(pool, least=bound) if is_least else replace(pool, most=bound))


def _twice_the_dice(term: Term, said: Said, is_for_all: bool) -> Term:
    return _each(term, True, lambda pool: replace(pool, count=2 * pool.count))


def _more_dice(term: Term, said: Said, is_for_all: bool) -> Term | None:
    """They join the pool, so that "add a die" is one more to pick the highest from."""
    pool, *others = pools_in(term)
    if others or not (said["extra"] or pool.sides == 6):
        return None
    more = (int(said["by"]) if said["by"].isdigit() else 1) * (-1 if said["fewer"] or said["less"] else 1)
    if pool.is_plain and said["fewer"] and not said["extra"]:
        return None  # "three dice minus one die" may be a subtraction
    return with_pools(term, iter([replace(pool, count=max(pool.count + more, 0))]))


_AN_END = "high|best|better|top|larg|big|low|wors|bottom|small"
BY_PHRASE: tuple[tuple[str, tuple[str, ...], Callable[[Term, Said, bool], Term | None]], ...] = (
    ("adv|dis", (phrases.ADVANTAGE,), advantage),
    (_AN_END, (phrases.DROP,), drop),
    ("re ?-?roll", (phrases.REROLL,), _reroll),
    ("explod|acing|aces|ended|compound|again\\b", phrases.EXPLODE, _explode),
    ("succe|hit|count|many", phrases.SUCCESSES, _count),
    ("cancel|subtract|away|fail|s\\b(?<=\\ds)|minus [a-z]", phrases.FAILURES, _cancel),
    (f"{_AN_END}|keep", (phrases.KEEP, phrases.KEEP_SOME), keep),
    ("drop|discard|ignor|remov|los|without|throw", (phrases.DROP_FACES,), _drop_faces),
    ("min(?!us)|max", (phrases.BOUND,), _bound),
    ("doubl|twice", (phrases.TWICE_THE_DICE,), _twice_the_dice),
    ("di[ec]|d\\b", (phrases.MORE_DICE,), _more_dice),
)
"""Each with its cue for the scanner, in the order in which they are tried."""


def is_about_each(pool: Pool, span: Span) -> bool:
    """Whether a comparison written straight after a pool can be about its single dice."""
    is_several = len(pool.kept_of(pool.count)) > 1
    return is_several and 0 < sum(face in span for face in pool.faces) < len(pool.faces)


def target_in(term: Term, said: Said) -> Span | None:
    groups, kinds = said.groupdict(), {pool.sides for pool in pools_in(term)}
    if groups.get("faces"):
        return faces_in(said["faces"])[0]
    if groups.get("beat"):
        return Span(low=int(said["beat"]) + 1)
    if said["ladder"]:
        return Span(low=phrases.LADDER[said["ladder"]]) if FATE in kinds else None
    number = int(said["number"].replace("minus ", "-"))
    if kinds == {100} and not bonus_of(term):
        raise Refusal(f"Games differ on percentile dice. Say {spoken(number)} or under, or {spoken(number)} or more.")
    return Span(low=number)
