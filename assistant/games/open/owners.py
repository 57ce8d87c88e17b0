"""Whose counter is meant, and which, when a sentence leaves it out."""

from collections.abc import Sequence

from assistant.games.open import people, tallies, turns
from assistant.games.open.state import DAMAGE, HIT_POINTS, POINTS, TABLE, Tabletop
from assistant.rules.questions import Ask
from assistant.rules.wording import listed


def owners_of(
    top: Tabletop, ask: Ask, targets: Sequence[str], counter: str, news: list[object]
) -> tuple[Tabletop, list[str]]:
    """With no name, it is the table's counter, or else that of whoever's turn it is."""
    if not targets:
        counter = tallies.called(top, counter or POINTS)
        is_personal = counter in (POINTS, HIT_POINTS) or any(counter in each.counters for each in top.people.values())
        if counter in top.shared.counters or not (is_personal or counter in top.maxima):
            return top, [TABLE]
        targets = [turns.current(top) if counter == POINTS and top.turns.order else people.whom(top, ask, "For whom?")]
    people.check_they_play(top, ask, targets)
    return people.gather(top, ask, targets, news)


def counter_meant(top: Tabletop, ask: Ask, owners: Sequence[str], counter: str) -> str:
    """A bare number is points, unless they have other counters and no points."""
    if counter:
        return tallies.called(top, counter)
    held = list(dict.fromkeys(name for who in owners for name in people.sheet(top, who).counters if name != DAMAGE))
    if not held or (POINTS in held and HIT_POINTS not in held):
        return POINTS
    return held[0] if len(held) == 1 else ask.choice("counter", f"{listed(held, 'or')}?", held)
