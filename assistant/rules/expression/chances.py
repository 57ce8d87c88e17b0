"""Exact odds of a term, limits on rerolls and explosions included. icepool is loaded only when they are asked for."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from assistant.rules.expression.terms import OPERATIONS, Joined, Named, Pool, Term, is_among
from assistant.rules.limits import MAX_EXPLOSIONS, MAX_REROLLS
from assistant.rules.refusal import Refusal

_Die = Any
_TOO_LONG = "Those odds would take me too long. Ask about fewer or smaller dice."
_MOST_RANKED = 150
"""icepool ranks dice by recursion over their values."""
_MOST_WORK = 2_000_000
"""In pairs of outcomes to combine: about a second on a laptop. The core has no clock, so the work is reckoned first."""


class Spread:
    """The totals that a term can come to, and how likely each is."""

    def __init__(self, term: Term) -> None:
        self._die = _die_of(term)
        self.lowest: int = self._die.min_outcome()
        self.highest: int = self._die.max_outcome()

    @property
    def mean(self) -> Fraction:
        return Fraction(self._die.mean())

    def chance(self, is_wanted: Callable[[int], bool]) -> Fraction:
        return Fraction(sum(ways for total, ways in self._die.items() if is_wanted(total)), self._die.denominator())


def spreads_of(terms: Sequence[Term]) -> list[Spread]:
    if sum(_reckon(term)[1] for term in terms) > _MOST_WORK:
        raise Refusal(_TOO_LONG)
    return list(map(Spread, terms))


def chance_of_alike(pool: Pool, alike: int) -> Fraction:
    """That so many of these plain dice show the same."""
    import icepool

    if len(pool.faces) > _MOST_RANKED or len(pool.faces) * pool.count**3 > _MOST_WORK // 4:
        raise Refusal(_TOO_LONG)
    return Fraction(icepool.Die(pool.faces).pool(pool.count).largest_count().probability(">=", alike))


def _die_of(term: Term) -> _Die:
    import icepool

    match term:
        case Pool():
            return _pool(term)
        case Named():
            return _die_of(term.term)
        case Joined("+"):
            return _die_of(term.left) + _die_of(term.right)
        case Joined("-"):
            return _die_of(term.left) - _die_of(term.right)
        case Joined():
            return _die_of(term.left).binary_operator(_die_of(term.right), OPERATIONS[term.operator])
    return icepool.Die([term])


def _pool(pool: Pool) -> _Die:
    import icepool

    fresh = icepool.Die(pool.faces)
    rerolled = [face for face in pool.faces if is_among(face, pool.rerolls)]
    first = fresh.reroll(rerolled, depth=1 if pool.only_once else MAX_REROLLS) if rerolled else fresh

    def chain(worth: Callable[[int], int]) -> _Die:
        """One die with all that it brings."""
        rest = icepool.Die([0])
        for die in (*[fresh] * MAX_EXPLOSIONS * bool(pool.explodes), first):
            rest = die.map({face: worth(face) + (rest if is_among(face, pool.explodes) else 0) for face in die})
        return rest

    def worth(value: int) -> int:
        return pool.worth(pool.bounded(value))

    if not pool.is_ranked:
        return pool.count @ (chain(int).map(worth) if pool.compound else chain(worth))
    if _keeps_one(pool):
        one = chain(int)
        return (one.highest(pool.count) if pool.keep_highest else one.lowest(pool.count)).map(worth)
    dice = _exploded(pool, first, fresh) if pool.explodes and not pool.compound else chain(int).pool(pool.count)
    if pool.keep_highest or pool.keep_lowest:
        kept = dice.highest(pool.keep_highest) if pool.keep_highest else dice.lowest(pool.keep_lowest)
    else:
        kept = dice.lowest(drop=pool.drop_lowest) if pool.drop_lowest else dice
        kept = kept.highest(drop=pool.drop_highest) if pool.drop_highest else kept
    return kept.sum(worth)


def _keeps_one(pool: Pool) -> bool:
    return 1 in (pool.keep_highest, pool.keep_lowest) and (pool.compound or not pool.explodes)


def _exploded(pool: Pool, first: _Die, fresh: _Die) -> Any:
    """Every pool that the explosions can leave. A die that explodes and one that doesn't are dice of two kinds."""
    import icepool

    def explodes(face: int) -> bool:
        return is_among(face, pool.explodes)

    faces = [face for face in pool.faces if explodes(face)]
    kinds = [*fresh.split(faces), *(first.split(faces) if pool.rerolls else ())]
    rest = icepool.Die([icepool.Vector([0] * len(kinds))])
    for die, place in (*[(fresh, 0)] * MAX_EXPLOSIONS, (first, len(kinds) - 2)):
        loud, quiet = (icepool.Vector([int(at == kind) for at in range(len(kinds))]) for kind in (place, place + 1))
        rest = die.map(explodes).if_else(rest + icepool.Die([loud]), quiet)
    return (pool.count @ rest).map_to_pool(
        lambda counts: [kind for kind, count in zip(kinds, counts, strict=True) for _ in range(count)], star=False
    )


def _reckon(term: Term) -> tuple[int, int]:
    """About how many totals it has, and the work of finding their odds."""
    match term:
        case Pool():
            return _reckon_pool(term)
        case Named():
            return _reckon(term.term)
        case Joined():
            (left, before), (right, after) = _reckon(term.left), _reckon(term.right)
            # Multiples of different numbers may never coincide, so each pair of them could be a total of its own.
            is_sparse = term.operator == "*" or any(map(_has_gaps, (term.left, term.right)))
            return left * right if is_sparse else left + right, before + after + left * right * (1 + 9 * is_sparse)
    return 1, 0


def _has_gaps(term: Term) -> bool:
    if isinstance(term, Joined):
        return term.operator == "*" or _has_gaps(term.left) or _has_gaps(term.right)
    return isinstance(term, Named) and _has_gaps(term.term)


def _reckon_pool(pool: Pool) -> tuple[int, int]:
    sides, depth = len(pool.faces), 1 + MAX_EXPLOSIONS * bool(pool.explodes)
    chain = sides * depth
    exploding = sum(is_among(face, pool.explodes) for face in pool.faces)
    one_die = (30 * sides + 3 * exploding * chain) * depth
    digits = (
        1 + pool.count * (depth + MAX_REROLLS * bool(pool.rerolls and not pool.only_once)) * sides.bit_length() // 600
    )
    if not pool.is_ranked:
        values = 2 * (1 if pool.compound else depth) + 1 if pool.successes else chain
        return values * pool.count, one_die + digits * values**2 * pool.count * (pool.count - 1) // 2
    if _keeps_one(pool):
        return chain, one_die + 30 * digits * chain
    is_apart = bool(pool.explodes) and not pool.compound
    kept = len(pool.kept_of(pool.count * (depth if is_apart else 1)))
    values = sides if is_apart else chain
    if values > _MOST_RANKED:
        return values, _MOST_WORK + 1
    reach = kept + min(pool.drop_lowest or 0, pool.drop_highest or 0)
    work = values * (reach + 1) ** 2 * (40 + 2 * (min(values, 3) if pool.successes else values))
    if is_apart:
        pools = depth * pool.count ** (3 if pool.rerolls else 2)
        work += pools * (1200 + 12 * values * min(reach, 20) + values**2) * min(exploding, 4)
    else:
        work *= 2
    return values * kept, one_die + digits * work
