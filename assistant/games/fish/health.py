"""Wounds and healing by the GM's order, and the sunrise."""

from collections.abc import Mapping
from dataclasses import replace

from assistant.games.fish import cast
from assistant.games.fish.facts import Healed, Sunrise, Wounded
from assistant.games.fish.state import FULL_LEVELS, Fish, Sea
from assistant.rules.game import Outcome
from assistant.rules.intents import Amount, Patients, Subject, Subjects
from assistant.rules.limits import MAX_HITS
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import spoken


def wound(sea: Sea, ask: Ask, targets: Subjects = (), amount: Amount = 1) -> Outcome[Sea]:
    _check_amount(amount)
    facts = []
    for name in cast.several(sea, targets or [cast.whom(sea, ask, "who", "Wound whom?", "")]):
        sea = cast.with_levels(sea, name, cast.alive(sea, name).levels - amount)
        facts.append(Wounded(name, (("the GM's say", amount),), sea.fish[name].levels, "order"))
    return Outcome(sea, facts)


def heal(sea: Sea, ask: Ask, targets: Patients = (), amount: Amount = 1) -> Outcome[Sea]:
    _check_amount(amount)
    facts = []
    for name in cast.several(sea, targets or [cast.whom(sea, ask, "who", "Heal whom?", "")]):
        before = cast.alive(sea, name).levels
        sea = cast.with_levels(sea, name, before + amount)
        facts.append(Healed(name, sea.fish[name].levels - before, sea.fish[name].levels))
    return Outcome(sea, facts)


def set_levels(sea: Sea, ask: Ask, who: Subject, levels: Amount = FULL_LEVELS, wounds: int = 0) -> Outcome[Sea]:
    """The GM's order, and the one way back from lunch."""
    levels, before = levels - wounds, cast.find(sea, who).levels
    if not 0 <= levels <= FULL_LEVELS:
        raise Refusal(f"A critter has from zero to {spoken(FULL_LEVELS)} damage levels.")
    if wounds and before and not levels:  # "Flounder has seven wounds" is as often asked as told
        ask.confirm(f"That makes {who} lunch. Go on?")
    fact: object = Healed(who, levels - before, levels)
    if levels < before:
        fact = Wounded(who, (("the GM's say", before - levels),), levels, "order")
    return Outcome(cast.with_levels(sea, who, levels), [fact])


def sunrise(sea: Sea, ask: Ask, days: Amount = 1) -> Outcome[Sea]:
    if days < 1:
        raise Refusal("Let at least one day pass.")
    rested, away = _after(days, sea.fish), _after(days, sea.reserve)
    healed = tuple((name, fish.levels) for name, fish in rested.items() if fish != sea.fish[name])
    return Outcome(replace(sea, fish=rested, reserve=away), [Sunrise(healed, days)])


def _after(days: int, critters: Mapping[str, Fish]) -> dict[str, Fish]:
    return {
        name: replace(fish, levels=min(FULL_LEVELS, fish.levels + days)) if fish.levels else fish
        for name, fish in critters.items()
    }


def _check_amount(amount: int) -> None:
    if not 1 <= amount <= MAX_HITS:
        raise Refusal(f"Give a number of levels from one to {MAX_HITS}.")
