"""What a dice expression is made of."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from assistant.rules.dice import faces_of

ENDLESS = 10**15


@dataclass(frozen=True)
class Span:
    """The numbers from `low` to `high`."""

    low: int = -ENDLESS
    high: int = ENDLESS

    def __contains__(self, number: int) -> bool:
        return self.low <= number <= self.high


Faces = tuple[Span, ...]


def is_among(face: int, faces: Faces) -> bool:
    return any(face in span for span in faces)


@dataclass(frozen=True)
class Pool:
    """Dice of one kind. What is done to them is done in the order of the fields, however it was said.

    A die that `explodes` brings another, which is added to its own value if they `compound`. A pool with `successes`
    is worth their number less that of its `failures`.
    """

    count: int
    sides: int = 6
    rerolls: Faces = ()
    only_once: bool = False
    explodes: Faces = ()
    compound: bool = False
    least: int | None = None
    most: int | None = None
    drops: Faces = ()
    drop_lowest: int | None = None
    drop_highest: int | None = None
    keep_highest: int | None = None
    keep_lowest: int | None = None
    successes: Faces = ()
    failures: Faces = ()

    @property
    def faces(self) -> range:
        return faces_of(self.sides)

    @property
    def is_plain(self) -> bool:
        return self == Pool(self.count, self.sides)

    @property
    def is_ranked(self) -> bool:
        return {self.drop_lowest, self.drop_highest, self.keep_highest, self.keep_lowest} != {None}

    def kept_of(self, count: int) -> range:
        """The places that count among this many dice, sorted from the lowest up."""
        if self.keep_highest is not None:
            return range(max(count - self.keep_highest, 0), count)
        return range(count)[self.drop_lowest : self.keep_lowest or max(count - (self.drop_highest or 0), 0)]

    def bounded(self, value: int) -> int:
        value = value if self.least is None else max(value, self.least)
        return value if self.most is None else min(value, self.most)

    def worth(self, value: int) -> int:
        """What a kept die adds to the pool."""
        if is_among(value, self.drops):
            return 0
        return is_among(value, self.successes) - is_among(value, self.failures) if self.successes else value


Operator = Literal["+", "-", "*", "/", "ceil", "max", "min", "vs"]
OPERATIONS: dict[Operator, Callable[[Any, Any], Any]] = {
    "+": lambda left, right: left + right,
    "-": lambda left, right: left - right,
    "*": lambda left, right: left * right,
    "/": lambda left, right: left // right,
    "ceil": lambda left, right: -(-left // right),
    "max": max,
    "min": min,
    "vs": lambda left, right: left - right,
}


@dataclass(frozen=True)
class Joined:
    """ "/" divides and rounds down, and "ceil" divides and rounds up. "vs" is the first side's lead in a contest."""

    operator: Operator
    left: "Term"
    right: "Term"


@dataclass(frozen=True)
class Named:
    """A part with a label of its own: the fire in "a d8 slashing plus 2d6 fire"."""

    term: "Term"
    label: str


Term = int | Pool | Joined | Named


@dataclass(frozen=True)
class Roll:
    """It succeeds if its total is within the `target`."""

    term: Term
    target: Span | None = None
    times: int = 1
    label: str = ""


@dataclass(frozen=True)
class Expression:
    """One roll, or several in a breath."""

    rolls: tuple[Roll, ...]

    @property
    def is_one_number(self) -> bool:
        return len(self.rolls) == 1 and self.rolls[0].times == 1


def leaves(term: Term) -> Iterator[int | Pool]:
    match term:
        case Joined():
            yield from leaves(term.left)
            yield from leaves(term.right)
        case Named():
            yield from leaves(term.term)
        case _:
            yield term


def pools_in(term: Term) -> list[Pool]:
    return [leaf for leaf in leaves(term) if isinstance(leaf, Pool)]


def with_pools(term: Term, pools: Iterator[Term]) -> Term:
    """The same with these in the place of its pools, from the left."""
    match term:
        case Joined():
            return Joined(term.operator, with_pools(term.left, pools), with_pools(term.right, pools))
        case Named():
            return replace(term, term=with_pools(term.term, pools))
    return next(pools) if isinstance(term, Pool) else term


def value_of(term: Term, worths: Iterator[int]) -> int:
    """`worths` has that of each pool, from the left."""
    match term:
        case Joined():
            return int(OPERATIONS[term.operator](value_of(term.left, worths), value_of(term.right, worths)))
        case Named():
            return value_of(term.term, worths)
    return next(worths) if isinstance(term, Pool) else term


def bonus_of(term: Term) -> int:
    """The sum of the numbers that are simply added or taken away."""
    match term:
        case Joined("+" | "-"):
            return int(OPERATIONS[term.operator](bonus_of(term.left), bonus_of(term.right)))
        case Named():
            return bonus_of(term.term)
    return 0 if pools_in(term) else value_of(term, iter(()))


def with_bonus(term: Term, bonus: int) -> Term:
    return Joined("+" if bonus > 0 else "-", term, abs(bonus)) if bonus else term


def is_a_contest(term: Term) -> bool:
    return isinstance(term, Joined) and term.operator == "vs"
