"""Questions about the cast. None changes anything, and none names a critter that the table has not met."""

from assistant.games.fish import cast, traits
from assistant.games.fish.sheet_replies import attributes_of
from assistant.games.fish.state import FULL_LEVELS, STARTING_TRAITS, Attribute, Fish, Sea
from assistant.rules.names import does, possessive
from assistant.rules.wording import counted, listed, sentences, spoken

_SPELLS_READ = 4


def how_is(sea: Sea, who: str = "") -> str:
    if who and who != cast.EVERYONE:
        return sentences(_health(who, cast.find(sea, who)))
    whole = [name for name, fish in sea.fish.items() if fish.levels == FULL_LEVELS]
    reports = [_health(name, fish) for name, fish in sea.fish.items() if name not in whole or len(whole) == 1]
    return sentences(*reports, f"{listed(whole)} are unhurt" if whole[1:] else "") or "Nobody is in play yet."


def read_sheet(sea: Sea, who: str) -> str:
    fish = cast.find(sea, who)
    unspent = f"{counted(fish.advances, 'new die', 'new dice')} to spend" if fish.advances else ""
    return sentences(
        f"{who}: {attributes_of(fish)}",
        listed(traits.in_words(fish.traits)) or "No Traits",
        _health(who, fish),
        unspent,
    )


def read_attribute(sea: Sea, who: str, attribute: Attribute) -> str:
    fish = cast.find(sea, who)
    own, pool = getattr(fish, attribute), fish.dice(attribute)
    weapon = f", or {spoken(pool)} with Weapon" if pool != own else ""
    return sentences(f"{possessive(who)} {attribute.capitalize()} is {spoken(own)}{weapon}")


def read_traits(sea: Sea, who: str) -> str:
    fish = cast.find(sea, who)
    picks = STARTING_TRAITS - len(fish.traits) if fish.is_player else 0
    held = f"{does(who, 'have')} {listed(traits.in_words(fish.traits)) or 'no Traits'}"
    return sentences(held, f"{spoken(picks)} still to pick" if picks > 0 else "")


def past_spells(sea: Sea, who: str) -> str:
    spells = cast.find(sea, who).spells[-_SPELLS_READ:]
    if not spells:
        return sentences(f"{does(who, 'have')} cast no spells")
    told = (", ".join(spell.cubes) + (f", to {spell.effect}" if spell.effect else "") for spell in reversed(spells))
    return sentences(f"{possessive(who)} spells, the latest first", *told)


def who_is_met(sea: Sea) -> str:
    met = [name for name, fish in sea.fish.items() if not fish.is_player]
    return f"You have met {listed(met)}." if met else "You have met nobody yet."


def _health(name: str, fish: Fish) -> str:
    if not fish.levels:
        return f"{does(name, 'be')} lunch"
    if fish.levels == FULL_LEVELS:
        return f"{does(name, 'be')} unhurt, {spoken(FULL_LEVELS)} left"
    return f"{does(name, 'have')} {counted(FULL_LEVELS - fish.levels, 'wound')}, {spoken(fish.levels)} left"
