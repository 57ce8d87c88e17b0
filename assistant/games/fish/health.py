"""Wounds and healing by the GM's order, and the sunrise."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.games.fish import cast
from assistant.games.fish.facts import Healed, Sunrise, Wounded
from assistant.games.fish.state import FULL_LEVELS, Sea
from assistant.rules.game import Outcome
from assistant.rules.limits import MAX_HITS
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import spoken


def wound(sea: Sea, ask: Ask, targets: Sequence[str] = (), amount: int = 1) -> Outcome[Sea]:
    _check_amount(amount)
    facts = []
    for name in cast.several(sea, targets or [cast.whom(sea, ask, "who", "Wound whom?", "")]):
        sea = cast.with_levels(sea, name, cast.alive(sea, name).levels - amount)
        facts.append(Wounded(name, (("the GM's say", amount),), sea.fish[name].levels, "order"))
    return Outcome(sea, facts)


def heal(sea: Sea, ask: Ask, targets: Sequence[str] = (), amount: int = 1) -> Outcome[Sea]:
    _check_amount(amount)
    facts = []
    for name in cast.several(sea, targets or [cast.whom(sea, ask, "who", "Heal whom?", "")]):
        before = cast.alive(sea, name).levels
        sea = cast.with_levels(sea, name, before + amount)
        facts.append(Healed(name, sea.fish[name].levels - before, sea.fish[name].levels))
    return Outcome(sea, facts)


def set_levels(sea: Sea, ask: Ask, who: str, levels: int = FULL_LEVELS, wounds: int = 0) -> Outcome[Sea]:
    """The GM's order, and the one way back from lunch."""
    levels, before = levels - wounds, cast.find(sea, who).levels
    if not 0 <= levels <= FULL_LEVELS:
        raise Refusal(f"A critter has from zero to {spoken(FULL_LEVELS)} damage levels.")
    fact: object = Healed(who, levels - before, levels)
    if levels < before:
        fact = Wounded(who, (("the GM's say", before - levels),), levels, "order")
    return Outcome(cast.with_levels(sea, who, levels), [fact])


def sunrise(sea: Sea, ask: Ask) -> Outcome[Sea]:
    healed = tuple((name, fish.levels + 1) for name, fish in sea.fish.items() if 0 < fish.levels < FULL_LEVELS)
    for name, levels in healed:
        sea = cast.with_levels(sea, name, levels)
    away = {
        name: replace(fish, levels=fish.levels + (0 < fish.levels < FULL_LEVELS)) for name, fish in sea.reserve.items()
    }
    return Outcome(replace(sea, reserve=away), [Sunrise(healed)])


def _check_amount(amount: int) -> None:
    if not 1 <= amount <= MAX_HITS:
        raise Refusal(f"Give a number of levels from one to {MAX_HITS}.")
