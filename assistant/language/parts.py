"""Templates reduced to spoken words, and what can be worked out from their shape without listing any sentence."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

_LEFT_OUT = 0.7
"""How often an optional part goes unsaid."""


@dataclass(eq=False, slots=True)
class Part:
    """One word, or `parts` in order, or one of them. `first` and `last` are sets of words, a bit for each.

    The likeliest options are written first: the nth counts 1 / (n + `evenness`).
    """

    parts: tuple["Part", ...] = ()
    in_order: bool = True
    repeats: bool = False
    optional: bool = True
    first: int = 0
    last: int = 0
    evenness: float = 1


def in_order(parts: Iterable[Part | None]) -> Part | None:
    whole = Part()
    for part in parts:
        if part is None:
            return None
        whole.parts += (part,)
        whole.first |= part.first if whole.optional else 0
        whole.last = part.last | (whole.last if part.optional else 0)
        whole.optional &= part.optional
    return whole.parts[0] if len(whole.parts) == 1 else whole


def one_of(options: Iterable[Part | None], evenness: float = 1) -> Part | None:
    whole = Part(tuple(filter(None, options)), in_order=False, optional=False, evenness=evenness)
    for option in whole.parts:
        whole.first |= option.first
        whole.last |= option.last
        whole.optional |= option.optional
    return whole if len(whole.parts) > 1 else next(iter(whole.parts), None)


def all_within(whole: Part) -> list[Part]:
    """Every part once, and each before those that it holds."""
    seen: dict[Part, None] = {}

    def visit(part: Part) -> None:
        for each in part.parts:
            if each not in seen:
                visit(each)
        seen[part] = None

    visit(whole)
    return list(reversed(seen))


def joints(parts: list[Part]) -> dict[int, int]:
    """Sets of words, each with the set that may follow it."""
    found: defaultdict[int, int] = defaultdict(int)
    for part in parts:
        if part.repeats:
            found[part.last] |= part.first
        before = 0
        for each in part.parts if part.in_order else ():
            found[before] |= each.first
            before = each.last | (before if each.optional else 0)
    return found


def usage(parts: list[Part]) -> dict[Part, float]:
    """A guess at how often each part is said in one command."""
    uses: defaultdict[Part, float] = defaultdict(float, dict.fromkeys(parts[:1], 1.0))
    for part in parts:
        spoken = [each for each in part.parts if each.first]
        shares = [1.0 if part.in_order else 1 / (rank + part.evenness) for rank in range(len(spoken))]
        scale = 1.0 if part.in_order else (1 - _LEFT_OUT * (len(spoken) < len(part.parts))) / (sum(shares) or 1)
        for each, share in zip(spoken, shares, strict=True):
            uses[each] += uses[part] * share * scale
    return uses
