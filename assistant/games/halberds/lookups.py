"""Questions about the characters and the fight. None changes anything."""

from collections.abc import Sequence

from assistant.games.halberds import briefs, roster
from assistant.games.halberds.bonuses import hero_bonus, is_an_attack
from assistant.games.halberds.roster import Foe
from assistant.games.halberds.sheet_replies import summary_of
from assistant.games.halberds.spells import SPELLS
from assistant.games.halberds.state import Hero, World
from assistant.rules.intents import Subject
from assistant.rules.names import does
from assistant.rules.roster import EVERYONE
from assistant.rules.wording import counted, listed, sentences, spoken


def conditions_of(hero: Hero) -> list[str]:
    if hero.dead:
        return ["dead"]
    fight = hero.fight
    worn = {0: "fighting on" if fight.fights_on else "down", 1: "injured", 2: "beaten up"}.get(hero.hits, "")
    states = {
        worn: bool(worn and hero.damage),
        "sitting out": hero.is_away,
        "fatally wounded": fight.dying,
        "bleeding": hero.bleeding,
        "unconscious": fight.unconscious,
        "stunned": fight.stunned,
        "knocked down": fight.knocked_down,
        "flaming weapon": fight.flaming,
        f"guarding {fight.guarding}": bool(fight.guarding),
    }
    return [*filter(states.get, states), *hero.injuries]


def how_is(world: World, who: Subject = "") -> str:
    if who not in world.heroes and (kind := roster.kind_called(world, who)) and kind.name not in world.foes:
        return f"There are no {kind.plural} in the fight."
    if who == roster.ALL_FOES:
        return sentences(*(_foes(roster.foe(world, key)) for key in _opponents(world))) or "There are no opponents."
    names = [who] if who and who != EVERYONE else [*world.heroes, *(() if who else world.foes)]
    reports = (
        _hero(name, world.heroes[name]) if name in world.heroes else _foes(roster.foe(world, name)) for name in names
    )
    return sentences(*reports) or "Nobody is in play yet."


def read_sheet(world: World, who: Subject) -> str:
    if who == EVERYONE:
        return sentences(*(f"{name}: {summary_of(hero)}" for name, hero in world.heroes.items())) or how_is(world)
    if who not in world.heroes:
        return sentences(briefs.explain_kind(world, who), how_is(world, who))
    return sentences(f"{who}: {summary_of(world.heroes[who])}", how_is(world, who))


def read_bonus(world: World, who: Subject, using: Sequence[str] = ()) -> str:
    """What a character would add to an attack, and to each spell that is rolled."""
    if (hero := world.heroes.get(who)) is None:
        return briefs.explain_kind(world, who)
    spells = [each for each in hero.abilities if each in SPELLS and SPELLS[each].kind != "harmless"]
    reports = []
    for uses in [using] if using else [[], *([spell] for spell in spells)]:
        parts = hero_bonus(hero, uses, fighting=not using or is_an_attack(using))
        causes = f", for {listed(cause for cause, _ in parts)}" * bool(parts)
        when = f"with {listed(uses)}" if uses else "in a fight"
        reports.append(f"{when}, {who} adds {spoken(sum(bonus for _, bonus in parts))}{causes}")
    return sentences(*reports)


def whose_turn(world: World) -> str:
    if not (_opponents(world) or world.initiative):
        return "There is no fight."
    if _opponents(world) and not roster.standing_foes(world):
        return "Every opponent is down, so the fight can end. Say: end the fight."
    if world.foes and world.heroes and all(hero.is_helpless or hero.is_away for hero in world.heroes.values()):
        return "Every character is down, so the fight can end. Say: end the fight."
    if roster.is_helpless(world, world.initiative):
        return "The players have the initiative, and choose who's next."
    if world.initiative in world.foes and not any(world.foes[world.initiative].members):
        return "The opponents have the initiative."
    if not world.initiative:
        return "Nobody has the initiative yet. Whoever acts first takes it."
    if world.initiative in world.heroes:
        return f"The players have the initiative, and {world.initiative} picks who's next."
    return sentences(f"{does(roster.label(world, world.initiative), 'have')} the initiative")


def who_guards(world: World) -> str:
    guards = (f"{name} is guarding {hero.fight.guarding}" for name, hero in world.heroes.items() if hero.fight.guarding)
    return sentences(*guards) or "Nobody is guarding."


def _opponents(world: World) -> list[str]:
    return [key for key, group in world.foes.items() if not group.is_ally]


def _hero(name: str, hero: Hero) -> str:
    if hero.dead:
        return f"{name} is dead"
    hits = f"{spoken(hero.hits)} of {counted(hero.full_hits, 'hit')}" if hero.damage else counted(hero.hits, "hit")
    return ", ".join([f"{name} has {hits}", *conditions_of(hero)])


def _foes(foe: Foe) -> str:
    kind, members = foe.group.kind, foe.group.members
    if not foe.standing:
        return f"{does(foe.name, 'be')} down"
    if foe.member is not None or len(members) == 1:
        return f"{foe.name} has {counted(members[foe.standing[0]], 'hit')} left"
    hurt = [f"{foe.key} {p + 1} has {counted(members[p], 'hit')}" for p in foe.standing if members[p] < kind.hits]
    return sentences(f"{counted(len(foe.standing), kind.name, kind.plural)} left", listed(hurt))
