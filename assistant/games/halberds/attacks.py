"""Attacks and plain checks."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, Unpack

from assistant.games.halberds import arrivals, contest, fight, harm, places, roster
from assistant.games.halberds.bonuses import has_a_bow, is_peaceful, stems
from assistant.games.halberds.conditions import NIMBLE_DEEDS, hindrance
from assistant.games.halberds.contest import REFEREE, Said
from assistant.games.halberds.facts import Checked, Clashed, Happened
from assistant.games.halberds.sheet_replies import gear_of
from assistant.games.halberds.spells import SPELLS
from assistant.games.halberds.state import Hero, World
from assistant.rules.game import Outcome
from assistant.rules.intents import Actor, Opponent, Rival, Role, Subject, Theirs, Thing
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import listed

_FRIENDLY_WAYS = {"grapple", "jump"}
"""Friends grab and jump on each other with no harm meant."""


def attack(
    world: World,
    ask: Ask,
    attacker: Actor = "",
    defender: Opponent = "",
    using: Sequence[str] = (),
    defender_using: Annotated[Sequence[str], Theirs("using")] = (),
    spell: Thing = "",
    harmless: bool = False,
    out_of_reach: bool = False,
    stand_in: Subject = "",
    keeps_guarding: bool = False,
    unguarded: bool = False,
    arriving: int = 0,
    dealt: Annotated[int, Role.RULING] = 0,
    dealt_to: Annotated[str, Role.RULING] = "",
    overrule: bool = False,
    **said: Unpack[Said],
) -> Outcome[World]:
    """A guard rolls in the defender's place. With `harmless`, the referee waives the hits, and `dealt` sets them.

    A `stand_in` is a guard who steps in for this blow. `arriving` is how many there are of attackers not yet here.
    The `spell` is what the attacker cast last, when they attack "again". One who is `out_of_reach` can't be hit back.
    """
    if is_peaceful(using):  # "she has a go at him with her haggling"
        return check(world, ask, attacker, defender, using, defender_using, arriving, overrule, **said)
    facts: list[object] = []
    arrived: list[object] = []
    world = arrivals.bring_in(arrivals.bring_in(world, ask, arrived, attacker, arriving), ask, arrived, defender)
    attacker = roster.which_fighter(world, ask, "attacker", "Who attacks?", attacker, defender)
    world = contest.ready_to_act(world, facts, attacker, overrule=overrule)
    defender = roster.which_fighter(world, ask, "defender", "Attack whom?", defender, attacker)
    contest.check_target(world, attacker, defender, overrule=overrule)
    attacker = _one_of(world, attacker) if said.get("alone") else attacker
    defender = _one_of(world, defender) if said.get("singly") else defender
    if {attacker, defender} <= {*world.heroes} and {*using} & _FRIENDLY_WAYS and not (said or harmless):
        ask.confirm(f"Is that an attack on {defender}?")
    if not harmless:
        world = _with_allies_turned(world, facts, attacker, defender)
    if attacker in world.heroes and {*using} <= {"shot"}:
        using = _spell_meant(ask, world.heroes[attacker], spell, is_a_shot=bool(using)) or using
    guard = "" if unguarded else contest.guard_of(world, defender, attacker)
    if stand_in and not unguarded:
        guarded, guard = fight.guard(world, ask, stand_in, defender, overrule).state, stand_in
        contest.check_target(world, attacker, guard, overrule=overrule)
        world = guarded if keeps_guarding else world
    resister = guard or defender
    world = places.with_place(world, (attacker, defender), said.get("place", ""))
    acting, resisting = contest.rollers(
        world, (attacker, resister), (using, defender_using), said, fighting=True, guarding=bool(guard)
    )
    contest.set_stakes(ask, acting, resisting)
    blow, answer = acting.roll(ask), resisting.roll(ask)
    difference, spell = blow.total - answer.total, next((use for use in using if use in SPELLS), "")

    options = world.options
    backfires = not options.losers_never_hurt and (options.losers_always_hurt or not (spell or acting.by_magic))
    backfires = backfires and not (out_of_reach or roster.is_helpless(world, resister))
    hurts = not harmless and (difference > 0 or (difference < 0 and backfires))
    outcome: Any = "" if hurts or not difference else "no harm" if difference > 0 else "miss"
    facts.insert(0, Clashed(blow, (answer,), outcome, "spell" if spell else "attack"))
    if guard:
        facts.insert(0, Happened("steps in", guard, defender))
    if guard and options.guard_once:
        world = roster.with_fight(world, guard, guarding="")
    if hurts:
        loser = resister if difference > 0 else attacker
        if dealt_to not in ("", loser):
            raise Refusal(f"{dealt_to} took no hits from that. Say: set {dealt_to} to so many hits.")
        world = harm.hit(world, ask, facts, loser, dealt or harm.hits_for(abs(difference)))
    if hurts and difference > 0:
        facts += _side_effects(world, spell, resister, answer.who, difference)
    return Outcome(contest.pass_initiative(world, facts, attacker, resister, difference), [*arrived, *facts])


def check(
    world: World,
    ask: Ask,
    attacker: Actor = "",
    defender: Rival = "",
    using: Sequence[str] = (),
    defender_using: Annotated[Sequence[str], Theirs("using")] = (),
    arriving: int = 0,
    overrule: bool = False,
    unseen: bool = False,
    **said: Unpack[Said],
) -> Outcome[World]:
    """A roll with no hits, against the referee or against someone.

    A group of no stated size is there for it alone, as is anybody who rolls `unseen`.
    """
    met = world.met
    facts: list[object] = []
    arrived: list[object] = []
    passing = {
        kind.name
        for name in (attacker, defender)
        if (kind := roster.kind_called(world, name)) and (unseen or (name != kind.name and not arriving))
    } - {*world.foes}
    for name in (attacker, defender):
        is_passing = any(name in (key, roster.kinds(world)[key].plural) for key in passing)
        count = (1 if name in passing else 2) if is_passing else arriving
        world = arrivals.bring_in(world, ask, [] if is_passing else arrived, name, count)
    attacker = roster.which_fighter(world, ask, "attacker", "Who rolls?", attacker)
    if defender_using and not defender and len(opposing := roster.standing_foes(world)) == 1:
        defender = opposing[0]
    deeds = [deed for deed in NIMBLE_DEEDS if any(use == deed or _is_skill(use, deed) for use in using)]
    if attacker in world.heroes and deeds and not overrule and (reason := hindrance(world.heroes[attacker], deeds[0])):
        raise Refusal(f"{attacker} can't: {reason}.", overrulable=True)
    world = contest.ready_to_act(world, facts, attacker, overrule=overrule, strenuous=bool(deeds))
    if defender:
        contest.check_target(world, attacker, defender, overrule=True)
    names = (attacker, defender or REFEREE)
    acting, resisting = contest.rollers(world, names, (using, defender_using), said, fighting=False)
    contest.set_stakes(ask, acting, resisting)
    world = contest.after_a_roll(world, *names)
    foes = {key: group for key, group in world.foes.items() if key not in passing}
    world = replace(world, foes=foes, met=met if unseen else world.met)
    roll, against = acting.roll(ask), resisting.roll(ask)
    if attacker in world.heroes:
        result = "" if roll.total == against.total else "passed" if roll.total > against.total else "failed"
        world = roster.with_fight(world, attacker, last_check=result)
    return Outcome(world, [*arrived, Checked(roll, against), *facts])


def _spell_meant(ask: Ask, hero: Hero, last_cast: str, *, is_a_shot: bool) -> list[str]:
    """A caster with no bow "fires" a spell, and attacks "again" with the one just cast."""
    spells = [each for each in hero.abilities if each in SPELLS and SPELLS[each].kind == "damaging"]
    if last_cast in spells:
        return [last_cast]
    if not (is_a_shot and spells) or gear_of(hero) or has_a_bow(hero):
        return []
    return [ask.choice("spell", f"Which spell: {listed(spells, 'or')}?", spells, "spell")] if spells[1:] else spells


def _with_allies_turned(world: World, facts: list[object], *names: str) -> World:
    """Allies who come to blows with a character are opponents again."""
    others = [roster.foe(world, name) for name in names if name not in world.heroes]
    if len(others) != 1 or not others[0].group.is_ally:
        return world
    facts.append(Happened("not allied", roster.label(world, others[0].key)))
    return roster.with_group(world, others[0].key, is_ally=False)


def _one_of(world: World, name: str) -> str:
    return name if name in world.heroes else f"{(foe := roster.foe(world, name)).key} {foe.standing[0] + 1}"


def _is_skill(use: str, deed: str) -> bool:
    return use.endswith(("ing", "stealth")) and deed in stems(use) and not use.startswith("hid")


def _side_effects(world: World, spell: str, target: str, label: str, difference: int) -> list[object]:
    if spell == "wave":
        is_out = not (world.heroes[target].hits if target in world.heroes else roster.foe(world, target).standing)
        return [Happened("washed away", label)] if difference >= 5 or is_out else []
    if spell and SPELLS[spell].note:
        return [Happened("note", thing=SPELLS[spell].note)]
    return []
