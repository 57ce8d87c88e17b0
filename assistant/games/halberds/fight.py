"""The referee's running of a fight: guarding, the initiative, and its end."""

from dataclasses import replace

from assistant.games.halberds import arrivals, contest, roster
from assistant.games.halberds.facts import FightEnded, Happened, Initiative
from assistant.games.halberds.state import Group, ThisFight, World
from assistant.rules.dice import check_bonus
from assistant.rules.game import Outcome
from assistant.rules.intents import Actor, Subject
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.roster import EVERYONE, several
from assistant.rules.wording import signed


def guard(world: World, ask: Ask, who: Actor = "", defender: Subject = "", overrule: bool = False) -> Outcome[World]:
    able_first = sorted(roster.living_heroes(world), key=lambda name: "guard" not in world.heroes[name].abilities)
    who = who or ask.choice("who", "Who guards?", able_first, among="hero")
    hero = roster.hero(world, who)
    if "guard" not in hero.abilities and not overrule:
        raise Refusal(f"{who} doesn't have the guard ability.", overrulable=True)
    if hero.hits <= 1 and not overrule:
        raise Refusal(f"{who} is too hurt to guard anyone.", overrulable=True)
    if not defender and len(others := [name for name in roster.living_heroes(world) if name != who]) == 1:
        defender = others[0]
    defender = roster.which_hero(world, ask, "defender", "Guard whom?", defender)
    roster.hero(world, defender)
    if defender == who:
        raise Refusal("Guard somebody else.")
    for other in (name for name, each in world.heroes.items() if each.fight.guarding == defender):
        world = roster.with_fight(world, other, guarding="")
    before = f" instead of {hero.fight.guarding}" * (hero.fight.guarding not in ("", defender))
    return Outcome(roster.with_fight(world, who, guarding=defender), [Happened("guards", who, defender + before)])


def aid(world: World, ask: Ask, who: Subject, bonus: int = 1) -> Outcome[World]:
    check_bonus(
        helped := bonus + (world.heroes[who].fight if who in world.heroes else roster.foe(world, who).group).helped
    )
    fact = Happened("aided", roster.label(world, who), thing=signed(helped))
    return Outcome(roster.with_help(world, who, helped), [fact])


def stop_guarding(world: World, ask: Ask, who: Actor = "") -> Outcome[World]:
    guards = [name for name, hero in world.heroes.items() if hero.fight.guarding and who in ("", name)]
    if not guards:
        raise Refusal(f"{who} isn't guarding anyone." if who else "Nobody is guarding.")
    who = guards[0] if len(guards) == 1 else ask.choice("who", "Who stops guarding?", guards)
    return Outcome(
        roster.with_fight(world, who, guarding=""), [Happened("stops guarding", who, world.heroes[who].fight.guarding)]
    )


def give_initiative(world: World, ask: Ask, who: Subject = "", is_picked: bool = False) -> Outcome[World]:
    """Somebody who `is_picked` was merely named, which is enough only while the players choose who's next."""
    if is_picked and world.initiative in roster.standing_foes(world):
        ask.confirm(f"The other side has the initiative. Give it to {who}?")
    arrived: list[object] = []
    world = arrivals.bring_in(world, ask, arrived, who)
    side = who in (EVERYONE, roster.ALL_FOES)
    name = several([roster.which_fighter(world, ask, "who", "Who goes first?", who)], roster.sides(world))[0]
    if name not in world.heroes:
        contest.check_standing(world, name)
    label = "the players" if side and name in world.heroes else roster.label(world, name)
    world = replace(world, initiative=roster.key_of(world, name))
    return Outcome(world, [*arrived, Initiative(label, "has", alone=True)])


def get_up(world: World, ask: Ask, who: Subject, overrule: bool = False) -> Outcome[World]:
    if not roster.hero(world, who).fight.knocked_down:
        raise Refusal(f"{who} isn't knocked down.")
    foes = roster.standing_foes(world)
    if world.initiative in foes and not overrule:
        raise Refusal("Getting up spends the initiative, and the other side has it.", overrulable=True)
    world = replace(roster.with_fight(world, who, knocked_down=False), initiative=foes[0] if foes else "")
    passed = [Initiative(roster.label(world, key), "has") for key in foes[:1]]
    return Outcome(world, [Happened("gets up", who), *passed])


def end_fight(world: World, ask: Ask) -> Outcome[World]:
    died = tuple(name for name, hero in world.heroes.items() if hero.fight.dying and not hero.dead)
    heroes = {
        name: replace(hero, dead=hero.dead or name in died, fight=ThisFight()) for name, hero in world.heroes.items()
    }
    heroes |= {name: replace(heroes[name], damage=heroes[name].full_hits) for name in died}
    living = [(name, heroes[name]) for name in sorted(heroes) if not (heroes[name].dead or heroes[name].is_away)]
    fact = FightEnded(
        tuple((name, hero.hits) for name, hero in living), died, tuple(name for name, hero in living if hero.bleeding)
    )
    allies = {
        key: Group(group.kind, group.members, is_ally=True)
        for key, group in world.foes.items()
        if group.is_ally and any(group.members)
    }
    return Outcome(replace(world, heroes=heroes, foes=allies, initiative=""), [fact])
