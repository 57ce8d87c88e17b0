"""Changes to the cast and the map, in words."""

from collections import Counter
from functools import singledispatch

from assistant.games.fish import facts, sight, traits
from assistant.games.fish.sea_map import read_map
from assistant.games.fish.state import ATTRIBUTES, STARTING_DICE, STARTING_TRAITS, Fish
from assistant.rules.game import Reply
from assistant.rules.names import does, is_plural, possessive
from assistant.rules.wording import counted, dice_count, listed, sentences, spoken

_HAPPENINGS = {
    "aided": ("{who} gets {thing} on the next roll", "help"),
    "gets in the way": ("{who} gets in the way", ""),
    "no dice": ("{thing} adds no dice unless the GM gives some", ""),
}


def many(school: str) -> str:
    return school if is_plural(school) else f"{school} members"


def attributes_of(fish: Fish) -> str:
    return ", ".join(f"{attribute.capitalize()} {spoken(getattr(fish, attribute))}" for attribute in ATTRIBUTES)


@singledispatch
def word(fact: object) -> Reply:
    assert isinstance(fact, Reply), fact
    return fact


@word.register
def _happened(fact: facts.Happened) -> Reply:
    text, label = _HAPPENINGS[fact.what]
    return Reply(text.format(who=fact.who, thing=fact.thing), label=label)


@word.register
def _joined(fact: facts.Joined) -> Reply:
    fish, left = fact.fish, []
    dice, picks = fish.all_dice, STARTING_TRAITS - len(fish.traits)
    if fish.is_player and dice < STARTING_DICE:
        left.append(f"{dice_count(STARTING_DICE - dice)} still to spend")
    if fish.is_player and picks > 0:
        left.append(f"{counted(picks, 'Trait')} still to pick")
    result = f"{does(fact.who, 'join')}: {listed([attributes_of(fish), *traits.in_words(fish.traits)])}"
    return Reply(result, closing=sentences(*left), label="new fish")


@word.register
def _met(fact: facts.Met) -> Reply:
    one = len(fact.names) == 1
    who = does(fact.names[0], "be") if one else f"{spoken(len(fact.names))} {many(fact.school)} are"
    hurt = f", with {counted(fact.wounds, 'wound')}{' each' * (not one)}" * bool(fact.wounds)
    return Reply(f"{who} in play{hurt}", label="arrival")


@word.register
def _edited(fact: facts.Edited) -> Reply:
    who, before, after = fact.who, fact.before, fact.after
    changes = [
        f"{possessive(who)} {attribute.capitalize()} is now {spoken(getattr(after, attribute))}"
        for attribute in ATTRIBUTES
        if attribute in fact.given or getattr(before, attribute) != getattr(after, attribute)
    ]
    gained, lost = Counter(after.traits) - Counter(before.traits), Counter(before.traits) - Counter(after.traits)
    if gained:
        changes.append(f"{does(who, 'have')} {listed(traits.in_words(t for t in after.traits if t in gained))}")
    if lost:
        changes.append(f"{does(who, 'lose')} {listed(traits.in_words(lost.elements()))}")
    if before.levels != after.levels:
        changes.append(f"{does(who, 'have')} {spoken(after.levels)} left")
    if before.cube_sets != after.cube_sets:
        changes.append(f"""{does(who, "cast")} with {listed(after.cube_sets) or "the table's"} cubes""")
    spent = "That spends the new die" if after.advances < before.advances else ""
    lent = "That lasts until sunrise, or until it wears off" * (len(after.lent) > len(before.lent))
    return Reply(sentences(*changes) or f"{does(who, 'be')} unchanged", closing=spent or lent)


@word.register
def _advanced(fact: facts.Advanced) -> Reply:
    who = does(fact.players[0], "get") if len(fact.players) == 1 else f"{listed(fact.players)} each get"
    return Reply(f"{who} one die, for an Attribute or a Trait", label="advancement")


@word.register
def _travelled(fact: facts.Travelled) -> Reply:
    step = f"{counted(fact.hexes, 'hex', 'hexes')} {fact.direction}" if fact.direction else ""
    place = read_map(fact.voyage.map_text).place_at(sight.party_at(fact.voyage)) if fact.is_a_new_place else None
    return Reply(
        sentences(step, sight.here(fact.voyage)),
        sight.position(fact.voyage),
        label="move",
        for_the_gm=sentences(f"The party enters {place.name}", place.brief) if place else "",
        or_aloud="These are new waters. The GM can ask: who lives here?" if place else "",
    )


@word.register
def _map_loaded(fact: facts.MapLoaded) -> Reply:
    keys = listed([repr(key[:20]) for key in fact.ignored[:3]])
    warning = f"I ignored {keys} in the file, so check the spelling" if keys else ""
    return Reply(sentences(f"The map is now {fact.title}, and the party is at its start", warning), label="new map")
