"""Hits given and restored by the referee. Only rest heals by itself."""

import re

from assistant.games.halberds import contest, fight, harm, roster
from assistant.games.halberds.facts import Happened, HitsSet
from assistant.games.halberds.state import ThisFight, World
from assistant.rules.game import Outcome
from assistant.rules.intents import Amount, Patient, Subject
from assistant.rules.limits import MAX_HITS
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import counted, listed


def healed(world: World, who: str, amount: int) -> Outcome[World]:
    if who in world.heroes and world.heroes[who].dead:
        raise Refusal(f"{who} is dead. Say: revive {who}.")
    facts: list[object] = []
    for member, left, most in _members(world, who):
        world = _set(world, facts, member, min(most, left + amount))
    return Outcome(world, facts)


def set_hits(world: World, ask: Ask, who: Subject, hits: Amount) -> Outcome[World]:
    facts: list[object] = []
    for member, _, most in _members(world, who):
        if not 0 <= hits <= most:
            raise Refusal(f"That must be from 0 to {most}, the most hits that {roster.label(world, member)} can have.")
        world = _set(world, facts, member, hits)
    return Outcome(world, facts)


def fell(world: World, ask: Ask, who: Subject, count: Amount = 0) -> Outcome[World]:
    """By the referee's word, a hero dies or opponents go down."""
    if hero := world.heroes.get(who):
        dead = roster.with_hero(world, who, dead=True, damage=hero.full_hits, bleeding=False, fight=ThisFight())
        return Outcome(dead, [Happened("dies", who)])
    contest.check_standing(world, who)
    foe, facts = roster.foe(world, who), list[object]()
    shares = {place: foe.group.members[place] for place in foe.standing[: count or None]}
    return Outcome(harm.hit_members(world, facts, foe, shares), facts)


def revive(world: World, ask: Ask, who: Patient) -> Outcome[World]:
    hero = roster.hero(world, who)
    hits = max(1, hero.hits)
    world = roster.with_hero(world, who, dead=False, bleeding=False, damage=hero.full_hits - hits, fight=ThisFight())
    return Outcome(world, [HitsSet(who, hits, hero.full_hits)])


def rest(world: World, ask: Ask, nights: Amount = 1, weeks: int = 0) -> Outcome[World]:
    """A night restores whoever is standing, and a week whoever is down. Weeks count down a broken bone."""
    days = 7 * weeks or nights
    if not 1 <= days <= MAX_HITS:
        raise Refusal(f"Let from one to {MAX_HITS} days pass.")
    facts: list[object] = [Happened("rests", thing=counted(weeks, "week") if weeks else counted(nights, "night"))]
    foes = roster.standing_foes(world)
    if (foes and world.initiative) or any(hero.fight.dying for hero in world.heroes.values()):
        ask.confirm("That ends the fight. Go on?")
    else:
        facts += [Happened("left behind", roster.label(world, key)) for key in foes]
    ended = fight.end_fight(world, ask).state
    facts += [
        Happened("dies", name) for name, hero in ended.heroes.items() if hero.dead and not world.heroes[name].dead
    ]
    world = ended
    for key, allies in ended.foes.items():
        world = roster.with_group(world, key, members=tuple(left and allies.kind.hits for left in allies.members))
    for name, hero in (each for each in ended.heroes.items() if not each[1].dead):
        if hero.bleeding or not (hero.hits or days >= 7):
            facts.append(Happened("still bleeds" if hero.bleeding else "still down", name))
        elif hero.damage:
            world = _set(world, facts, name, hero.full_hits)
        injuries = tuple(filter(None, (_after(days // 7, injury) for injury in hero.injuries)))
        if injuries != hero.injuries:
            left = listed(injury.replace(" for ", ", with ") + " to go" for injury in injuries if " for " in injury)
            facts.append(Happened("mending", name, thing=left) if left else Happened("mended", name))
            world = roster.with_hero(world, name, injuries=injuries)
    return Outcome(world, facts)


def _after(weeks: int, injury: str) -> str:
    if not (broken := re.fullmatch(r"(broken .+) for (\d+) weeks?", injury)):
        return injury
    left = int(broken[2]) - weeks
    return f"{broken[1]} for {left} week{'s' * (left > 1)}" if left > 0 else ""


def stop_bleeding(world: World, ask: Ask, who: Patient = "") -> Outcome[World]:
    if not (bleeding := [name for name, hero in world.heroes.items() if hero.bleeding]) and not who:
        raise Refusal("Nobody is bleeding.")
    who = who or (bleeding[0] if len(bleeding) == 1 else ask.choice("who", "Whose bleeding?", bleeding))
    if not roster.hero(world, who).bleeding:
        raise Refusal(f"{who} isn't bleeding.")
    return Outcome(roster.with_hero(world, who, bleeding=False), [Happened("stops bleeding", who)])


def mend_bones(world: World, ask: Ask, who: Patient, regrows: bool = False) -> Outcome[World]:
    if regrows:
        roster.hero(world, who)
        return Outcome(roster.with_hero(world, who, injuries=(), bleeding=False), [Happened("regeneration", other=who)])
    injuries = roster.hero(world, who).injuries
    lasting = tuple(injury for injury in injuries if not injury.startswith("broken"))
    if lasting == injuries:
        raise Refusal(f"{who} has no broken bones.")
    return Outcome(roster.with_hero(world, who, injuries=lasting), [Happened("mended", who)])


def roll_death(world: World, ask: Ask, who: Patient) -> Outcome[World]:
    """A roll on the table at the referee's word, whether or not the option is on."""
    hero, facts = roster.hero(world, who), list[object]()
    if hero.hits or hero.dead:
        raise Refusal(f"The death table is for the living at zero hits, and {who} isn't that.")
    return Outcome(harm.roll_death(world, ask, facts, who), facts)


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
