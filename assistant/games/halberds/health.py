"""Hits given and restored by the referee. Nothing heals by itself."""

from collections.abc import Sequence

from assistant.games.halberds import contest, harm, roster
from assistant.games.halberds.facts import Happened, HitsSet
from assistant.games.halberds.state import ThisFight, World
from assistant.rules.game import Outcome
from assistant.rules.limits import MAX_HITS
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal


def wound(world: World, ask: Ask, targets: Sequence[str] = (), amount: int = 1, each: bool = False) -> Outcome[World]:
    """With `each`, every member of a group takes the hits, instead of the group once."""
    facts: list[object] = []
    for name in _named(world, ask, targets, "Who takes the hit?", amount):
        contest.check_target(world, "", name, overrule=True)
        if each and name not in world.heroes:
            foe = roster.foe(world, name)
            world = harm.hit_members(world, facts, foe, dict.fromkeys(foe.standing, amount))
        else:
            world = harm.hit(world, ask, facts, name, amount)
    return Outcome(world, facts)


def heal(world: World, ask: Ask, targets: Sequence[str] = (), amount: int = 1, full: bool = False) -> Outcome[World]:
    facts: list[object] = []
    for name in _named(world, ask, targets, "Heal whom?", amount):
        if name in world.heroes and world.heroes[name].dead:
            raise Refusal(f"{name} is dead. Say: revive {name}.")
        for member, left, most in _members(world, name):
            world = _set(world, facts, member, most if full else min(most, left + amount))
    return Outcome(world, facts)


def set_hits(world: World, ask: Ask, who: str, hits: int) -> Outcome[World]:
    facts: list[object] = []
    for member, _, most in _members(world, who):
        if not 0 <= hits <= most:
            raise Refusal(f"That must be from 0 to {most}, the most hits that {roster.label(world, member)} can have.")
        world = _set(world, facts, member, hits)
    return Outcome(world, facts)


def fell(world: World, ask: Ask, who: str, count: int = 0) -> Outcome[World]:
    """By the referee's word, a hero dies or opponents go down."""
    if hero := world.heroes.get(who):
        dead = roster.with_hero(world, who, dead=True, damage=hero.full_hits, bleeding=False, fight=ThisFight())
        return Outcome(dead, [Happened("dies", who)])
    contest.check_standing(world, who)
    foe, facts = roster.foe(world, who), list[object]()
    shares = {place: foe.group.members[place] for place in foe.standing[: count or None]}
    return Outcome(harm.hit_members(world, facts, foe, shares), facts)


def revive(world: World, ask: Ask, who: str) -> Outcome[World]:
    hero = roster.hero(world, who)
    hits = max(1, hero.hits)
    world = roster.with_hero(world, who, dead=False, bleeding=False, damage=hero.full_hits - hits, fight=ThisFight())
    return Outcome(world, [HitsSet(who, hits, hero.full_hits)])


def stop_bleeding(world: World, ask: Ask, who: str) -> Outcome[World]:
    if not roster.hero(world, who).bleeding:
        raise Refusal(f"{who} isn't bleeding.")
    return Outcome(roster.with_hero(world, who, bleeding=False), [Happened("stops bleeding", who)])


def mend_bones(world: World, ask: Ask, who: str) -> Outcome[World]:
    injuries = roster.hero(world, who).injuries
    lasting = tuple(injury for injury in injuries if not injury.startswith("broken"))
    if lasting == injuries:
        raise Refusal(f"{who} has no broken bones.")
    return Outcome(roster.with_hero(world, who, injuries=lasting), [Happened("mended", who)])


def roll_death(world: World, ask: Ask, who: str) -> Outcome[World]:
    """A roll on the table at the referee's word, whether or not the option is on."""
    hero, facts = roster.hero(world, who), list[object]()
    if hero.hits or hero.dead:
        raise Refusal(f"The death table is for the living at zero hits, and {who} isn't that.")
    return Outcome(harm.roll_death(world, ask, facts, who), facts)


def _named(world: World, ask: Ask, targets: Sequence[str], prompt: str, amount: int) -> list[str]:
    if not 1 <= amount <= MAX_HITS:
        raise Refusal(f"Give a number of hits from one to {MAX_HITS}.")
    return roster.several(world, list(targets) or [roster.which_fighter(world, ask, "who", prompt, "")])


def _members(world: World, name: str) -> list[tuple[str, int, int]]:
    """(name, hits left, most hits) of a hero, of one opponent, or of each one standing in a group."""
    if hero := world.heroes.get(name):
        return [(name, hero.hits, hero.full_hits)]
    foe = roster.foe(world, name)
    places = foe.standing or [foe.member or 0]
    return [(f"{foe.key} {place + 1}", foe.group.members[place], foe.group.kind.hits) for place in places]


def _set(world: World, facts: list[object], name: str, hits: int) -> World:
    if hero := world.heroes.get(name):
        facts.append(HitsSet(name, hits, hero.full_hits))
        return roster.with_hero(world, name, damage=hero.full_hits - hits, dead=hero.dead and not hits)
    foe = roster.foe(world, name)
    facts.append(HitsSet(foe.name, hits, foe.group.kind.hits))
    members = tuple(hits if place == foe.member else left for place, left in enumerate(foe.group.members))
    return roster.with_group(world, foe.key, members=members)
