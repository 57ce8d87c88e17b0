"""Spells, by their kind."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Unpack

from assistant.games.halberds import arrivals, attacks, contest, harm, items, roster
from assistant.games.halberds.contest import Said
from assistant.games.halberds.facts import Clashed, Happened, Initiative, Roll, Swayed
from assistant.games.halberds.roster import Foe
from assistant.games.halberds.sheet_replies import gear_of
from assistant.games.halberds.spells import ABILITIES, HOW_IT_WORKS, SPELLS
from assistant.games.halberds.state import Hero, ThisFight, World
from assistant.rules.game import Outcome
from assistant.rules.intents import Actor, Amount, Opponents, Subjects, Thing
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.roster import EVERYONE, several
from assistant.rules.wording import counted, listed, sentences

_SIDES = {"opponents": [roster.ALL_FOES], "friends": [EVERYONE], "both": [roster.ALL_FOES, EVERYONE]}
_ENCHANTMENTS = ("flaming weapon", "raise dead", "regeneration")


@dataclass(frozen=True)
class _Aim:
    targets: Sequence[str]
    count: int
    spared: Sequence[str]


def cast_spell(
    world: World,
    ask: Ask,
    attacker: Actor = "",
    spell: Thing = "",
    targets: Opponents = (),
    count: Amount = 0,
    willing: bool = False,
    harmless: bool = False,
    arriving: int = 0,
    element: str = "",
    spared: Subjects = (),
    using: Sequence[str] = (),
    overrule: bool = False,
    **said: Unpack[Said],
) -> Outcome[World]:
    """`count` is how many of a group an area spell catches; without it, all but the `spared`.

    An `element` narrows down a spell that was not named: "she throws fire". With "any" it is one that does damage.
    """
    arrived: list[object] = []
    for name in (attacker, *targets):
        world = arrivals.bring_in(world, ask, arrived, name, arriving if name == attacker else count)
    if hero := world.heroes.get(attacker):
        said["cast_with"] = [item.name for use in using if (item := items.held(hero, use))]
    aim = _Aim(targets, count, spared)
    return Outcome(world, arrived).then(
        _cast(world, ask, attacker, spell, element, aim, willing, harmless, overrule, said)
    )


def _cast(
    world: World,
    ask: Ask,
    attacker: str,
    spell: str,
    element: str,
    aim: _Aim,
    willing: bool,
    harmless: bool,
    overrule: bool,
    said: Said,
) -> Outcome[World]:
    able = [name for name in roster.living_heroes(world) if spell in world.heroes[name].abilities]
    caster = roster.which_hero(world, ask, "attacker", "Who casts?", attacker or (able[0] if len(able) == 1 else ""))
    hero = world.heroes.get(caster)
    if hero and not overrule:
        _check_gear(caster, hero)
    if spell == "newest":
        spell = next(reversed(_spells_of(hero)), "") if hero else ""
    spell = _breath_of(world, caster) if spell == "breath" else spell or _which_spell(ask, caster, hero, element)
    if hero and spell not in hero.abilities and not overrule:
        known = listed(_spells_of(hero))
        raise Refusal(f"{caster} doesn't know {spell}{f', only {known}' if known else ''}.", overrulable=True)
    kind = (
        SPELLS[spell].kind
        if spell in SPELLS
        else ask.choice("kind", f"Is {spell} {listed(HOW_IT_WORKS, 'or')}?", tuple(HOW_IT_WORKS))
    )
    targets = aim.targets
    if aim.spared and kind != "area":
        raise Refusal(sentences(f"{spell} is no area spell, so name only its target"))
    if hero and kind == "area" and EVERYONE in targets and roster.standing_foes(world):
        targets = _SIDES[ask.choice("side", "Opponents, friends, or both?", tuple(_SIDES))]
    targets = several(list(targets), roster.sides(world)) if targets else []
    if aim.count > len(targets) > 0 and {*targets} <= {*world.heroes}:  # "all three of them"
        targets = [name for name in roster.living_heroes(world) if name != caster]
        if len(targets) != aim.count:
            raise Refusal("I can't tell which of the characters you mean. Say their names.")
    if kind == "harmless" or (willing and kind == "unwilling"):
        return _just_works(world, ask, caster, spell, targets, overrule)
    if not targets and hero and len(foes := roster.standing_foes(world)) == 1:
        targets = foes
    targets = targets or [roster.which_fighter(world, ask, "defender", "At whom?", "", caster)]
    if kind == "area":
        return _area(world, ask, caster, spell, replace(aim, targets=targets), said, overrule)
    if len(targets) > 1 and kind == "damaging":
        groups = {name if name in world.heroes else roster.foe(world, name).group.kind.plural for name in targets}
        if len(targets := list(groups)) > 1:
            raise Refusal(sentences(f"{spell} takes one target, or one group"))
    if kind == "unwilling":
        return _sway(world, ask, caster, spell, targets, said, overrule)
    said["singly"] = aim.count == 1
    return attacks.attack(world, ask, caster, targets[0], [spell], harmless=harmless, overrule=overrule, **said)


def _check_gear(name: str, hero: Hero) -> None:
    if gear := gear_of(hero):
        raise Refusal(f"{name} can't cast spells with {gear}.", overrulable=True)


def _breath_of(world: World, name: str) -> str:
    if name in world.heroes:
        has = set(world.heroes[name].abilities)
    else:
        has = {use for edge in roster.foe(world, name).group.kind.edges for use in edge.uses}
    return next((spell for spell in ("dragon breath", "poisonous miasma") if spell in has), "fire breath")


def _spells_of(hero: Hero) -> list[str]:
    return [ability for ability in dict.fromkeys(hero.abilities) if ability not in ABILITIES]


def _which_spell(ask: Ask, name: str, hero: Hero | None, element: str) -> str:
    known = _spells_of(hero) if hero else list(SPELLS)
    harmful = [each for each in known if each not in SPELLS or SPELLS[each].kind in ("damaging", "area")]
    if element == "any":
        known, element = harmful or known, ""
    elif element:
        known = [each for each in harmful if each in SPELLS and SPELLS[each].element == element]
    if not known:
        raise Refusal(f"{name} knows no spell that attacks with {element}." if element else f"{name} knows no spells.")
    return (
        known[0] if len(known) == 1 else ask.choice("spell", f"Which spell: {listed(known[:5], 'or')}?", known, "spell")
    )


def _just_works(world: World, ask: Ask, caster: str, spell: str, targets: list[str], overrule: bool) -> Outcome[World]:
    facts: list[object] = []
    world = contest.ready_to_act(world, facts, caster, overrule=overrule, strenuous=False)
    foes = roster.standing_foes(world)
    if caster in world.heroes and world.initiative in foes and not overrule:
        raise Refusal(sentences(f"{spell} needs the initiative, and the other side has it"), overrulable=True)
    if spell in _ENCHANTMENTS:
        targets = targets or [ask.choice("defender", "On whom?", list(world.heroes), "hero")]
    for target in (target for target in targets if target in world.heroes):
        world = _enchant(world, spell, target)
    whom = listed(roster.label(world, target) for target in targets)
    facts.append(Happened(spell if whom and spell in _ENCHANTMENTS else "spell works", caster, whom, spell))
    if foes and world.initiative and caster in world.heroes:
        facts.append(Initiative(roster.label(world, foes[0]), "has"))
        world = replace(world, initiative=foes[0])
    return Outcome(world, facts)


def _enchant(world: World, spell: str, target: str) -> World:
    if spell == "flaming weapon":
        return roster.with_fight(world, target, flaming=True)
    if spell == "regeneration":
        return roster.with_hero(world, target, injuries=(), bleeding=False)
    if spell == "raise dead":
        if not world.heroes[target].dead:
            raise Refusal(f"{target} isn't dead.")
        return roster.with_hero(world, target, dead=False, bleeding=False, fight=ThisFight())
    return world


def _roll_against(
    world: World, ask: Ask, caster: str, spell: str, targets: list[str], said: Said, overrule: bool
) -> tuple[Roll, list[Roll]]:
    """The caster rolls once, and each target for itself."""
    for target in targets:
        contest.check_target(world, caster, target, overrule=overrule)
    pairs = [contest.rollers(world, (caster, target), ([spell], ()), said, fighting=True) for target in targets]
    resisting = [pair[1] for pair in pairs]
    if len(targets) > 1:
        called = resisting[0].called
        each: list[Any] = (
            [None] * len(targets) if called is None else [called] if isinstance(called, int) else [*called]
        )
        if len(each) != len(targets):
            raise Refusal(f"Each target rolls for itself, so give me {counted(len(targets), 'total')}, or none.")
        resisting = [replace(r, key=f"defence {n}", called=each[n]) for n, r in enumerate(resisting)]
    contest.set_stakes(ask, pairs[0][0], resisting[0])
    return pairs[0][0].roll(ask), [roller.roll(ask) for roller in resisting]


def _sway(
    world: World, ask: Ask, caster: str, spell: str, targets: list[str], said: Said, overrule: bool
) -> Outcome[World]:
    facts: list[object] = []
    world = contest.ready_to_act(world, facts, caster, overrule=overrule, strenuous=False)
    blow, answers = _roll_against(world, ask, caster, spell, targets, said, overrule)
    differences = [blow.total - answer.total for answer in answers]
    facts += [Clashed(blow, tuple(answers), label="spell")]
    facts += [Swayed(spell, a.who, d) for a, d in zip(answers, differences, strict=True) if d or len(answers) > 1]
    return Outcome(contest.pass_initiative(world, facts, caster, targets[0], max(differences)), facts)


def _area(world: World, ask: Ask, caster: str, spell: str, aim: _Aim, said: Said, overrule: bool) -> Outcome[World]:
    """No hits spill, no guard steps in, and the caster is never hurt."""
    facts: list[object] = []
    world = contest.ready_to_act(world, facts, caster, overrule=overrule)
    caught = _caught(world, [target for target in aim.targets if target != caster] or aim.targets, aim.count)
    if (spared := _caught(world, aim.spared, 0)) and {*spared}.isdisjoint(caught):
        ask.confirm(f"That spares only {listed(roster.label(world, name) for name in aim.spared)}. Go on?")
    caught = several(caught, {}, besides=spared)
    blow, answers = _roll_against(world, ask, caster, spell, caught, said, overrule)
    differences = {name: blow.total - answer.total for name, answer in zip(caught, answers, strict=True)}
    hits = {name: harm.hits_for(difference) for name, difference in differences.items() if difference > 0}
    tied = len(caught) == 1 and not differences[caught[0]]
    facts.insert(0, Clashed(blow, tuple(answers), "" if hits or tied else "miss", "spell"))
    shares: dict[str, dict[int, int]] = {}
    for name, taken in hits.items():
        if name in world.heroes:
            world = harm.hit(world, ask, facts, name, taken)
        else:
            foe = roster.foe(world, name)
            shares.setdefault(foe.key, {})[foe.standing[0]] = taken
    for key, share in shares.items():
        world = harm.hit_members(world, facts, Foe(key, world.foes[key]), share)
    return Outcome(contest.pass_initiative(world, facts, caster, caught[0], 1 if hits else 0 if tied else -1), facts)


def _caught(world: World, targets: Sequence[str], count: int) -> list[str]:
    caught = []
    for target in targets:
        if target in world.heroes:
            caught.append(target)
            continue
        contest.check_standing(world, target)
        foe = roster.foe(world, target)
        if count > len(foe.standing):
            kind = foe.group.kind
            raise Refusal(f"Only {counted(len(foe.standing), f'{kind.name} is', f'{kind.plural} are')} standing.")
        caught += [f"{foe.key} {place + 1}" for place in foe.standing[: count or None]]
    return list(dict.fromkeys(caught))
