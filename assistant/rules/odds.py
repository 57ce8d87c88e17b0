"""Exact odds of one pool of dice against another."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from assistant.rules.wording import spoken


@dataclass(frozen=True)
class Side:
    """`dice` d6 plus `bonus`. `key` is the question under which they are asked for."""

    key: str
    dice: int
    bonus: int = 0


@dataclass(frozen=True)
class Stakes:
    """What a roll decides. `wins` is the first side's success as a clause: "Sharky wins"."""

    wins: str
    first: Side
    second: Side
    wins_ties: bool = False
    ties_matter: bool = False


@lru_cache(maxsize=128)
def ways(dice: int) -> tuple[int, ...]:
    """How many throws of this many d6 make each total, from 0 up."""
    if not dice:
        return (1,)
    fewer = ways(dice - 1)
    return tuple(sum(fewer[max(total - 6, 0) : total]) for total in range(6 * dice + 1))


def chances(first: Side, second: Side) -> tuple[Fraction, Fraction]:
    """The chance that the first side's total is higher, and that of a tie."""
    theirs = ways(second.dice)
    below = (0, *accumulate(theirs))
    higher = tied = 0
    for total, count in enumerate(ways(first.dice)):
        level = total + first.bonus - second.bonus
        higher += count * below[min(max(level, 0), len(theirs))]
        tied += count * (theirs[level] if 0 <= level < len(theirs) else 0)
    throws = 6 ** (first.dice + second.dice)
    return Fraction(higher, throws), Fraction(tied, throws)


def per_cent(chance: Fraction) -> str:
    """To the nearest whole number, but never rounded into a certainty."""
    rounded = int(chance * 100 + Fraction(1, 2))
    if rounded == 0 and chance:
        return "under one per cent"
    if rounded == 100 and chance < 1:
        return "over ninety-nine per cent"
    return f"{spoken(rounded)} per cent"
