"""The world, as the roster kit sees it. An opponent's sheet is its entry in the list, or its group's copy of that."""

from collections.abc import Mapping
from dataclasses import replace

from assistant.games.halberds import (
    arrivals,
    briefs,
    cast_file,
    characters,
    contest,
    harm,
    health,
    lookups,
    opponents,
    roster,
    table_options,
)
from assistant.games.halberds.state import Group, ThisFight, World
from assistant.rules.game import Outcome
from assistant.rules.questions import Ask
from assistant.rules.roster import Roster
from assistant.rules.roster.naming import rekeyed, respelled
from assistant.rules.wording import plural_of, singular_of


class Company(Roster[World]):
    unit = "hits"
    names_to_pick = characters.NAMES_TO_PICK
    rules = briefs.RULES
    table_options = table_options.OPTIONS
    how_is = staticmethod(lookups.how_is)
    enrolled = staticmethod(cast_file.enrolled)
    sides = staticmethod(roster.sides)
    in_play = staticmethod(roster.fighters)
    healed = staticmethod(health.healed)
    dismissed = staticmethod(arrivals.dismissed)
    recruited = staticmethod(arrivals.recruited)
    free_name = staticmethod(characters.free_name)

    def nicknames(self, world: World) -> Mapping[str, tuple[str, ...]]:
        kinds = (*roster.kinds(world).values(), *(group.kind for group in world.foes.values()))
        return {kind.name: kind.aliases for kind in kinds} | {n: hero.nicknames for n, hero in world.heroes.items()}

    def sheet_of(self, world: World, who: str) -> str:
        return who if who in world.heroes else roster.entry(world, who).name

    def is_player(self, world: World, who: str) -> bool:
        return who in world.heroes

    def with_nicknames(self, world: World, who: str, nicknames: tuple[str, ...]) -> World:
        if who in world.heroes:
            return roster.with_hero(world, who, nicknames=nicknames)
        return roster.with_entry(world, replace(roster.entry(world, who), aliases=nicknames))

    def renamed(self, world: World, who: str, name: str) -> World:
        """One opponent in the fight becomes an individual. Any other name is that of a whole kind."""
        if who in world.heroes:
            return _recast(world, who, name)
        old = roster.entry(world, who)
        if old.name in world.foes and len((foe := roster.foe(world, who)).standing) == 1:
            is_the_only = old.name.islower() and sum(map(bool, foe.group.members)) == 1  # so it is still "the troll"
            alone = Group(
                opponents.renamed(old, name, name, (old.name,) * is_the_only), (foe.group.members[foe.standing[0]],)
            )
            rest = arrivals.dismissed(world, who, 0).state
            initiative = name if world.initiative == old.name and old.name not in rest.foes else world.initiative
            return replace(rest, foes={**rest.foes, name: alone}, initiative=initiative)
        new = opponents.renamed(old, singular := singular_of(name.casefold()), plural_of(singular), old.aliases)
        return _recast(roster.with_entry(world, new, old.name), old.name, singular)

    def deleted(self, world: World, who: str) -> World:
        """Opponents in the fight leave it, and their entry stays."""
        if who not in world.heroes and roster.entry(world, who).name in world.foes:
            return arrivals.dismissed(world, who, 0).state
        return _recast(world, self.sheet_of(world, who), "")

    def benched(self, world: World, who: str, is_away: bool) -> World:
        if not is_away:
            return roster.with_hero(world, who, is_away=False)
        world = roster.with_hero(world, who, is_away=True, fight=ThisFight())
        return replace(world, initiative="" if world.initiative == who else world.initiative)

    def hurt(self, world: World, ask: Ask, who: str, amount: int, each: bool) -> Outcome[World]:
        contest.check_target(world, "", who, overrule=True)
        facts: list[object] = []
        if each and who not in world.heroes:
            foe = roster.foe(world, who)
            return Outcome(harm.hit_members(world, facts, foe, dict.fromkeys(foe.standing, amount)), facts)
        return Outcome(harm.hit(world, ask, facts, who, amount), facts)


def _recast(world: World, who: str, name: str) -> World:
    """A hero or a kind goes by the new name, or is gone if that is empty."""
    for guard in [other for other, hero in world.heroes.items() if hero.fight.guarding == who]:
        world = roster.with_fight(world, guard, guarding=name)
    names = {who: name}
    heroes, foes, kinds = rekeyed(world.heroes, names), rekeyed(world.foes, names), rekeyed(world.kinds, names)
    initiative = name or next(iter(roster.standing_foes(world)), "") if world.initiative == who else world.initiative
    struck = (*world.struck, *[who] * (who not in world.heroes and who != name))
    met = respelled(world.met, names)
    return replace(world, heroes=heroes, foes=foes, kinds=kinds, initiative=initiative, struck=struck, met=met)
