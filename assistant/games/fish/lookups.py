"""Questions about the cast. None changes anything, and none names a critter that the table has not met."""

from collections import Counter
from collections.abc import Sequence

from assistant.games.fish import cast, traits
from assistant.games.fish.sheet_replies import attributes_of, many
from assistant.games.fish.state import FULL_LEVELS, STARTING_TRAITS, Attribute, Fish, Sea
from assistant.rules.intents import Subject, Thing
from assistant.rules.names import does, possessive
from assistant.rules.roster import EVERYONE
from assistant.rules.wording import counted, dice_count, listed, sentences, spoken

_SPELLS_READ = 4


def how_is(sea: Sea, who: Subject = "") -> str:
    members = cast.members_of(sea, who) if who and who not in sea.fish else []
    if members:
        left = [name for name in members if sea.fish[name].levels]
        hurt = (_health(name, sea.fish[name]) for name in left if sea.fish[name].levels < FULL_LEVELS)
        return sentences(f"{in_short(sea, left)[0] if left else 'none'} left", *hurt)
    if who and who != EVERYONE:
        return sentences(_health(who, cast.find(sea, who)))
    whole = [name for name, fish in sea.fish.items() if fish.levels == FULL_LEVELS]
    reports = [_health(name, fish) for name, fish in sea.fish.items() if name not in whole or len(whole) == 1]
    unhurt = f"{listed(in_short(sea, whole))} are unhurt" if whole[1:] else ""
    return sentences(*reports, unhurt) or "Nobody is in play yet."


def in_short(sea: Sea, names: Sequence[str]) -> list[str]:
    """Numbered members are counted: "four nippers"."""
    schools = Counter(cast.school_of(sea, name) or name for name in names)
    return [
        name if name in names else counted(count, cast.member_stem(name), many(name)) for name, count in schools.items()
    ]


def read_sheet(sea: Sea, who: Subject) -> str:
    fish = cast.find(sea, who)
    unspent = f"{counted(fish.advances, 'new die', 'new dice')} to spend" if fish.advances else ""
    return sentences(
        f"{who}: {attributes_of(fish)}",
        listed(traits.in_words(fish.traits)) or "No Traits",
        _health(who, fish),
        unspent,
    )


def read_attribute(sea: Sea, who: Subject, attribute: Attribute, other: Subject = "") -> str:
    if other:
        return sentences(read_attribute(sea, who, attribute), read_attribute(sea, other, attribute))
    fish = cast.find(sea, who)
    own, pool = getattr(fish, attribute), fish.dice(attribute)
    weapon = f", or {spoken(pool)} with Weapon" if pool != own else ""
    armor = fish.stacks("Armor") * (attribute == "swim")
    armored = f", or {spoken(own + armor)} against a bite, with Armor" * bool(armor)
    return sentences(f"{possessive(who)} {attribute.capitalize()} is {spoken(own)}{weapon}{armored}")


def who_has(sea: Sea, trait: Thing = "", attribute: Attribute | None = None) -> str:
    """Among the players: those with a Trait, or everybody's dice in an Attribute, the best first."""
    players = {name: sea.fish[name] for name in cast.players(sea)}
    if attribute:
        ranked = sorted(players, key=lambda name: -players[name].dice(attribute))
        dice = ", ".join(f"{name} {spoken(players[name].dice(attribute))}" for name in ranked)
        return sentences(f"{attribute}: {dice}") if dice else "Nobody is in play yet."
    held = {
        name: [each for each in fish.traits if trait.casefold() in each.casefold()] for name, fish in players.items()
    }
    found = (f"{does(name, 'have')} {listed(traits.in_words(each))}" for name, each in held.items() if each)
    return sentences(*found) or f"No player has {trait}."


def how_long(sea: Sea, who: Subject = "") -> str:
    """Until somebody is healed, or the whole party."""
    names = cast.sides(sea)[EVERYONE] if who in ("", EVERYONE) else [who]
    wounds = {name: FULL_LEVELS - cast.alive(sea, name).levels for name in names}
    needs = (f"{does(name, 'need')} {counted(count, 'sunrise')}" for name, count in wounds.items() if count)
    return sentences(*needs) or (sentences(f"{does(who, 'be')} unhurt") if names == [who] else "Nobody is hurt.")


def read_traits(sea: Sea, who: Subject) -> str:
    fish = cast.find(sea, who)
    picks = STARTING_TRAITS - len(fish.own.traits) if fish.is_player else 0
    held = f"{does(who, 'have')} {listed(traits.in_words(fish.traits)) or 'no Traits'}"
    return sentences(held, f"{spoken(picks)} still to pick" if picks > 0 else "")


def past_spells(sea: Sea, who: Subject) -> str:
    spells = cast.find(sea, who).spells[-_SPELLS_READ:]
    if not spells:
        return sentences(f"{does(who, 'have')} cast no spells")
    told = (
        sentences(", ".join(spell.cubes) + (f", to {spell.effect}" if spell.effect else ""), spell.telling)
        for spell in reversed(spells)
    )
    return sentences(f"{possessive(who)} last spell: {' Before that: '.join(told)}")


def who_is_met(sea: Sea) -> str:
    here = (cast.school_of(sea, name) or name for name, fish in sea.fish.items() if not fish.is_player)
    met = list(dict.fromkeys((*sea.met, *here)))
    return f"You have met {listed(met)}." if met else "You have met nobody yet."


def who_is_here(sea: Sea) -> str:
    here = in_short(sea, [name for name, fish in sea.fish.items() if fish.levels and not fish.is_player])
    return f"In play: {listed(here)}." if here else "No critter is in play. The GM can ask: who lives here?"


def who_may_advance(sea: Sea) -> str:
    owed = [f"{does(name, 'have')} {dice_count(fish.advances)}" for name, fish in sea.fish.items() if fish.advances]
    return sentences(f"{listed(owed)} to spend" if owed else "Nobody has a die to spend")


def whose_turn(sea: Sea) -> str:
    return "The fish game has no turn order. The GM says who goes next."


def _health(name: str, fish: Fish) -> str:
    if not fish.levels:
        return f"{does(name, 'be')} lunch"
    if fish.levels == FULL_LEVELS:
        return f"{does(name, 'be')} unhurt, {spoken(FULL_LEVELS)} left"
    return f"{does(name, 'have')} {counted(FULL_LEVELS - fish.levels, 'wound')}, {spoken(fish.levels)} left"
