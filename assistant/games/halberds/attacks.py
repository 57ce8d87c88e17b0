"""Attacks and plain checks."""

from collections.abc import Sequence
from typing import Any, Unpack

from assistant.games.halberds import contest, harm, roster
from assistant.games.halberds.bonuses import stems
from assistant.games.halberds.contest import REFEREE, Said
from assistant.games.halberds.facts import Checked, Clashed, Happened
from assistant.games.halberds.spells import SPELLS
from assistant.games.halberds.state import Hero, World
from assistant.rules.game import Outcome
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import listed, sentences

_NIMBLE_DEEDS = {"sneak": "sneaking", "climb": "climbing", "run": "running", "swim": "swimming"}


def attack(
    world: World,
    ask: Ask,
    attacker: str = "",
    defender: str = "",
    using: Sequence[str] = (),
    defender_using: Sequence[str] = (),
    harmless: bool = False,
    overrule: bool = False,
    **said: Unpack[Said],
) -> Outcome[World]:
    """A guard rolls in the defender's place. With `harmless`, the referee waives the hits."""
    facts: list[object] = []
    attacker = roster.which_fighter(world, ask, "attacker", "Who attacks?", attacker, defender)
    world = contest.ready_to_act(world, facts, attacker, overrule=overrule)
    defender = roster.which_fighter(world, ask, "defender", "Attack whom?", defender, attacker)
    contest.check_target(world, attacker, defender, overrule=overrule)
    guard = contest.guard_of(world, defender, attacker)
    resister = guard or defender
    acting, resisting = contest.rollers(
        world, (attacker, resister), (using, defender_using), said, fighting=True, guarding=bool(guard)
    )
    contest.set_stakes(ask, acting, resisting)
    blow, answer = acting.roll(ask), resisting.roll(ask)
    difference, spell = blow.total - answer.total, next((use for use in using if use in SPELLS), "")

    options = world.options
    backfires = not options.losers_never_hurt and (options.losers_always_hurt or not spell)
    backfires = backfires and not roster.is_helpless(world, resister)
    hurts = not harmless and (difference > 0 or (difference < 0 and backfires))
    outcome: Any = "" if hurts or not difference else "no harm" if difference > 0 else "miss"
    facts.insert(0, Clashed(blow, (answer,), outcome, "spell" if spell else "attack"))
    if guard and not (hurts and difference > 0):
        facts.insert(0, Happened("steps in", guard))
    if guard and options.guard_once:
        world = roster.with_fight(world, guard, guarding="")
    if hurts:
        loser = resister if difference > 0 else attacker
        world = harm.hit(world, ask, facts, loser, harm.hits_for(abs(difference)), stepped_in=loser == guard)
    if hurts and difference > 0:
        facts += _side_effects(world, spell, resister, answer.who, difference)
    return Outcome(contest.pass_initiative(world, facts, attacker, resister, difference), facts)


def check(
    world: World,
    ask: Ask,
    attacker: str = "",
    defender: str = "",
    using: Sequence[str] = (),
    defender_using: Sequence[str] = (),
    overrule: bool = False,
    **said: Unpack[Said],
) -> Outcome[World]:
    """A roll with no hits, against the referee or against someone."""
    facts: list[object] = []
    attacker = roster.which_fighter(world, ask, "attacker", "Who rolls?", attacker)
    deeds = [name for deed, name in _NIMBLE_DEEDS.items() if any(use == deed or _is_skill(use, deed) for use in using)]
    if attacker in world.heroes and deeds and not overrule:
        _check_nimble(attacker, world.heroes[attacker], deeds[0])
    world = contest.ready_to_act(world, facts, attacker, overrule=overrule, strenuous=bool(deeds))
    if defender:
        contest.check_target(world, attacker, defender, overrule=True)
    names = (attacker, defender or REFEREE)
    acting, resisting = contest.rollers(world, names, (using, defender_using), said, fighting=False)
    contest.set_stakes(ask, acting, resisting)
    return Outcome(world, [Checked(acting.roll(ask), resisting.roll(ask)), *facts])


def _is_skill(use: str, deed: str) -> bool:
    return use.endswith(("ing", "stealth")) and deed in stems(use) and not use.startswith("hid")


def _check_nimble(name: str, hero: Hero, deed: str) -> None:
    gear = ["heavy armor"] * (hero.armor == "heavy") + ["a shield"] * hero.shield
    if gear:
        verb = "prevent" if len(gear) > 1 else "prevents"
        raise Refusal(sentences(f"{name} can't: {listed(gear)} {verb} {deed}"), overrulable=True)


def _side_effects(world: World, spell: str, target: str, label: str, difference: int) -> list[object]:
    if spell == "wave":
        is_out = not (world.heroes[target].hits if target in world.heroes else roster.foe(world, target).standing)
        return [Happened("washed away", label)] if difference >= 5 or is_out else []
    if spell and SPELLS[spell].note:
        return [Happened("note", thing=SPELLS[spell].note)]
    return []
