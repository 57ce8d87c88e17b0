"""Spells, by their kind."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Unpack

from assistant.games.halberds import arrivals, attacks, contest, harm, items, roster
from assistant.games.halberds.contest import Said
from assistant.games.halberds.facts import Clashed, Happened, Initiative, Roll, Swayed
from assistant.games.halberds.roster import Foe
from assistant.games.halberds.sheet_replies import gear_of
from assistant.games.halberds.spells import ABILITIES, HOW_IT_WORKS, SPELLS
from assistant.games.halberds.state import ThisFight, World
from assistant.rules.game import Outcome
from assistant.rules.intents import Actor, Amount, Opponents, Subjects, Thing
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.roster import EVERYONE, several
from assistant.rules.wording import counted, listed, sentences

_SIDES = {"opponents": [roster.ALL_FOES], "friends": [EVERYONE], "both": [roster.ALL_FOES, EVERYONE]}
_ENCHANTMENTS = ("flaming weapon", "raise dead", "regeneration")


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
    aimed_at: str = "",
    overrule: bool = False,
    **said: Unpack[Said],
) -> Outcome[World]:
    """`count` is how many of a group an area spell catches; without it, all but the `spared`.

    An `element` narrows down a spell that was not named: "she throws fire". With "any" it is one that does damage.
    Outside a fight, a spell `aimed_at` a door or an innkeeper is a check.
    """
    facts: list[object] = []
    for name in (attacker, *targets):
        world = arrivals.bring_in(world, ask, facts, name, arriving if name == attacker else count)
    arrived = Outcome(world, facts)
    able = [name for name in roster.living_heroes(world) if spell in world.heroes[name].abilities]
    caster = roster.which_hero(world, ask, "attacker", "Who casts?", attacker or (able[0] if len(able) == 1 else ""))
    spell = _spell_to_cast(world, ask, caster, spell, element, overrule)
    ways = tuple(HOW_IT_WORKS)
    kind = SPELLS[spell].kind if spell in SPELLS else ask.choice("kind", f"Is {spell} {listed(ways, 'or')}?", ways)
    if spared and kind != "area":
        raise Refusal(sentences(f"{spell} is no area spell, so name only its target"))
    foes = roster.standing_foes(world)
    if hero := world.heroes.get(caster):
        said["cast_with"] = [item.name for use in using if (item := items.held(hero, use))]
        if kind == "area" and EVERYONE in targets and foes:
            targets = _SIDES[ask.choice("side", "Opponents, friends, or both?", tuple(_SIDES))]
    targets = several(targets, roster.sides(world)) if targets else []
    if count > len(targets) > 0 and {*targets} <= {*world.heroes}:  # "all three of them"
        targets = [name for name in roster.living_heroes(world) if name != caster]
        if len(targets) != count:
            raise Refusal("I can't tell which of the characters you mean. Say their names.")
    if kind == "harmless" or (willing and kind == "unwilling"):
        return arrived.then(_just_works(world, ask, caster, spell, targets, overrule))
    if aimed_at and not (targets or foes):
        return attacks.check(world, ask, caster, using=[spell], overrule=overrule, **said)
    if not targets:
        targets = (
            foes if hero and len(foes) == 1 else [roster.which_fighter(world, ask, "defender", "At whom?", "", caster)]
        )
    if kind == "area":
        caught = _caught(world, [target for target in targets if target != caster] or targets, count)
        return arrived.then(_area(world, ask, caster, spell, caught, spared, said, overrule))
    if kind == "unwilling":
        return arrived.then(_sway(world, ask, caster, spell, targets, said, overrule))
    if len({roster.key_of(world, name) for name in targets}) > 1:
        raise Refusal(sentences(f"{spell} takes one target, or one group"))
    target = roster.key_of(world, targets[0]) if targets[1:] else targets[0]
    said["singly"] = count == 1
    return arrived.then(
        attacks.attack(world, ask, caster, target, [spell], harmless=harmless, overrule=overrule, **said)
    )


def _spell_to_cast(world: World, ask: Ask, caster: str, spell: str, element: str, overrule: bool) -> str:
    """An opponent may cast anything, but its breath or fire is that of its entry."""
    if (hero := world.heroes.get(caster)) is None:
        own = [use for edge in roster.foe(world, caster).group.kind.edges for use in edge.uses if use in SPELLS]
        if spell == "breath":
            return _breath_among(own)
        fitting = [each for each in own if element and SPELLS[each].element == element]
        return (
            spell if spell not in ("", "newest") else _which_spell(ask, caster, fitting[:1] or [*own, *SPELLS], element)
        )
    if gear_of(hero) and not overrule:
        raise Refusal(f"{caster} can't cast spells with {gear_of(hero)}.", overrulable=True)
    known = [ability for ability in dict.fromkeys(hero.abilities) if ability not in ABILITIES]
    if spell in ("", "newest"):
        return _which_spell(ask, caster, known[-1:] if spell else known, element)
    spell = _breath_among(known) if spell == "breath" else spell
    if spell not in hero.abilities and not overrule:
        raise Refusal(f"{caster} doesn't know {spell}{f', only {listed(known)}' * bool(known)}.", overrulable=True)
    return spell


def _breath_among(known: Sequence[str]) -> str:
    return next((spell for spell in ("dragon breath", "poisonous miasma") if spell in known), "fire breath")


def _which_spell(ask: Ask, name: str, spells: Sequence[str], element: str) -> str:
    known = list(dict.fromkeys(spells))
    harmful = [each for each in known if each not in SPELLS or SPELLS[each].kind in ("damaging", "area")]
    if element == "any":
        known, element = harmful or known, ""
    elif element:
        known = [each for each in harmful if each in SPELLS and SPELLS[each].element == element]
    if not known:
        raise Refusal(f"{name} knows no spell that attacks with {element}." if element else f"{name} knows no spells.")
    return ask.choice("spell", f"Which spell: {listed(known[:5], 'or')}?", known, "spell") if known[1:] else known[0]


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


def _area(
    world: World,
    ask: Ask,
    caster: str,
    spell: str,
    caught: list[str],
    spared: Sequence[str],
    said: Said,
    overrule: bool,
) -> Outcome[World]:
    """No hits spill, no guard steps in, and the caster is never hurt."""
    facts: list[object] = []
    world = contest.ready_to_act(world, facts, caster, overrule=overrule)
    if (left_out := _caught(world, spared, 0)) and {*left_out}.isdisjoint(caught):
        ask.confirm(f"That spares only {listed(roster.label(world, name) for name in spared)}. Go on?")
    caught = several(caught, {}, besides=left_out)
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
