"""Taking hits, and the Death and Dismemberment table."""

from collections.abc import Mapping

from assistant.games.halberds import roster
from assistant.games.halberds.facts import DeathRolled, FoesHit, Happened, HeroHit
from assistant.games.halberds.roster import Foe
from assistant.games.halberds.state import World
from assistant.rules.questions import Ask

_LOST_LIMBS = ("sword arm", "shield arm", "leg", "leg")
_BROKEN_BONES = ("sword arm", "shield arm", "leg", "rib")


def hits_for(difference: int) -> int:
    return min(3, (difference + 1) // 2)


def hit(world: World, ask: Ask, facts: list[object], name: str, hits: int) -> World:
    """Hits on a whole group spill from one member to the next, unless the table says not."""
    if name in world.heroes:
        return _hit_hero(world, ask, facts, name, hits)
    foe, shares = roster.foe(world, name), {}
    for place in foe.standing[:1] if world.options.no_spill else foe.standing:
        if hits > 0:
            shares[place] = min(hits, foe.group.members[place])
            hits -= shares[place]
    return hit_members(world, facts, foe, shares)


def hit_members(world: World, facts: list[object], foe: Foe, shares: Mapping[int, int]) -> World:
    members = tuple(max(0, left - shares.get(place, 0)) for place, left in enumerate(foe.group.members))
    names = {place: Foe(foe.key, foe.group, place).name for place in shares}
    felled = tuple(names[place] for place in shares if not members[place])
    hurt = tuple((names[place], taken, members[place]) for place, taken in shares.items() if members[place])
    singled_out = foe.member is not None or len(members) == 1
    facts.append(FoesHit(foe.name, foe.group.kind, felled, sum(map(bool, members)), hurt, singled_out))
    return roster.with_group(world, foe.key, members=members)


def _hit_hero(world: World, ask: Ask, facts: list[object], name: str, hits: int) -> World:
    hero = world.heroes[name]
    left = max(0, hero.hits - hits)
    world = roster.with_hero(world, name, damage=max(hero.damage, hero.full_hits - left))
    facts.append(HeroHit(name, hits, left, world.options.death_table))
    if left <= 1 and hero.fight.guarding:
        facts.append(Happened("can't guard", name, hero.fight.guarding))
        world = roster.with_fight(world, name, guarding="")
    if not left and world.options.death_table and not hero.dead:
        world = roll_death(roster.with_fight(world, name, fights_on=False), ask, facts, name)
    return world


def roll_death(world: World, ask: Ask, facts: list[object], name: str) -> World:
    hero, part, weeks = world.heroes[name], "", 0
    total = ask.dice(f"death {name}", f"{name}, death table", 2).total
    if total == 2:
        world = roster.with_hero(world, name, dead=True)
    elif total == 3:
        world = roster.with_fight(world, name, dying=True)
    elif total == 4:
        part = _LOST_LIMBS[_d4(ask, f"limb {name}", "Which limb", 1) - 1]
        world = with_a_limb_lost(world, name, part)
    elif total <= 6:
        part = _BROKEN_BONES[_d4(ask, f"bone {name}", "Which bone", 1) - 1]
        world, weeks = with_a_bone_broken(world, ask, name, part)
    elif total <= 8:
        world = roster.with_fight(world, name, unconscious=True)
    elif total <= 11:
        effect = {9: {"stunned": True}, 10: {"knocked_down": True}, 11: {}}[total]
        world = roster.with_fight(world, name, fights_on=True, **effect)
    else:
        world = roster.with_hero(world, name, damage=hero.full_hits - 1)
    facts.append(DeathRolled(name, total, part, weeks))
    return world


def with_a_limb_lost(world: World, name: str, part: str) -> World:
    return roster.with_hero(world, name, injuries=(*world.heroes[name].injuries, f"lost {part}"), bleeding=True)


def with_a_bone_broken(world: World, ask: Ask, name: str, part: str) -> tuple[World, int]:
    weeks = _d4(ask, f"weeks {name}", "Weeks to heal", 2) + 9
    injuries = (*world.heroes[name].injuries, f"broken {part} for {weeks} weeks")
    return roster.with_hero(world, name, injuries=injuries), weeks


def _d4(ask: Ask, key: str, purpose: str, count: int) -> int:
    return ask.dice(key, purpose, count, sides=4, by_box=True).total
