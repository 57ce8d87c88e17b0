"""Exact odds of one pool of dice against another."""

from dataclasses import dataclass
from fractions import Fraction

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


def chances(first: Side, second: Side) -> tuple[Fraction, Fraction]:
    """The chance that the first side's total is higher, and that of a tie."""
    import icepool

    lead = first.dice @ icepool.d6 + first.bonus - (second.dice @ icepool.d6 + second.bonus)
    return lead.probability(">", 0), lead.probability(0)


def per_cent(chance: Fraction) -> str:
    """To the nearest whole number, but never rounded into a certainty."""
    rounded = int(chance * 100 + Fraction(1, 2))
    if rounded == 0 and chance:
        return "under one per cent"
    if rounded == 100 and chance < 1:
        return "over ninety-nine per cent"
    return f"{spoken(rounded)} per cent"
