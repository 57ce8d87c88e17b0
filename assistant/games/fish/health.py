"""Levels set by the GM's order, and the sunrise."""

from collections.abc import Mapping
from dataclasses import replace

from assistant.games.fish import cast
from assistant.games.fish.facts import Edited, Healed, Sunrise, Wounded
from assistant.games.fish.state import FULL_LEVELS, Fish, Sea
from assistant.rules.game import Outcome
from assistant.rules.intents import Amount, Subject
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.roster import EVERYONE
from assistant.rules.wording import spoken


def set_levels(
    sea: Sea, ask: Ask, who: Subject, levels: Amount = FULL_LEVELS, wounds: int = 0, unseen: bool = False
) -> Outcome[Sea]:
    """The GM's order, and the one way back from lunch."""
    levels, before = levels - wounds, cast.find(sea, who).levels
    if not 0 <= levels <= FULL_LEVELS:
        raise Refusal(f"A critter has from zero to {spoken(FULL_LEVELS)} damage levels.")
    if wounds and before and not levels:  # "Flounder has seven wounds" is as often asked as told
        ask.confirm(f"That makes {who} lunch. Go on?")
    fact: object = Healed(who, levels - before, levels)
    if levels < before:
        fact = Wounded(who, (("the GM's say", before - levels),), levels, "order")
    after = cast.with_levels(sea, who, levels)
    return Outcome(cast.left_off_stage(sea, after) if unseen else after, [fact])


def sunrise(sea: Sea, ask: Ask, days: Amount = 1, weeks: int = 0, until_healed: bool = False) -> Outcome[Sea]:
    wounds = [FULL_LEVELS - sea.fish[name].levels for name in cast.sides(sea)[EVERYONE]]
    if until_healed and not any(wounds):
        raise Refusal("Nobody in the party is hurt.")
    days = max(wounds) if until_healed else 7 * weeks or days
    if days < 1:
        raise Refusal("Let at least one day pass.")
    rested, away = _after(days, sea.fish), _after(days, sea.reserve)
    healed = tuple((name, fish.levels) for name, fish in rested.items() if fish.levels != sea.fish[name].levels)
    worn_off = [Edited(name, fish, fish.own) for name, fish in sea.fish.items() if fish.lent]
    return Outcome(replace(sea, fish=rested, reserve=away), [Sunrise(healed, days), *worn_off])


def _after(days: int, critters: Mapping[str, Fish]) -> dict[str, Fish]:
    return {
        name: replace(fish.own, levels=fish.levels and min(FULL_LEVELS, fish.levels + days))
        for name, fish in critters.items()
    }
