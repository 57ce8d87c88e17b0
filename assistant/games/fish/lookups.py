"""Questions about the cast. None changes anything, and none names a critter that the table has not met."""

from assistant.games.fish import cast, traits
from assistant.games.fish.sheet_replies import attributes_of
from assistant.games.fish.state import FULL_LEVELS, Attribute, Fish, Sea
from assistant.rules.names import does, possessive
from assistant.rules.wording import counted, listed, sentences, spoken

_SPELLS_READ = 4


def how_is(sea: Sea, who: str = "") -> str:
    names = [who] if who and who != cast.EVERYONE else list(sea.fish)
    return sentences(*(_health(name, cast.find(sea, name)) for name in names)) or "Nobody is in play yet."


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
    return sentences(f"{does(who, 'have')} {listed(traits.in_words(cast.find(sea, who).traits)) or 'no Traits'}")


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
