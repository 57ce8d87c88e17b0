"""What attacks, spells and checks share: who may act, the two rolls, and the initiative afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, TypedDict

from assistant.games.halberds import places, roster
from assistant.games.halberds.bonuses import foe_edge, hero_bonus, is_a_blow, is_magic, is_on_the_sheet
from assistant.games.halberds.facts import Happened, Initiative, Parts, Roll
from assistant.games.halberds.opponents import has_a_known_bonus
from assistant.games.halberds.state import World
from assistant.rules.dice import Called, TheirCalled, check_bonus
from assistant.rules.intents import Role, Theirs
from assistant.rules.names import does
from assistant.rules.odds import Side, Stakes
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import sentences

REFEREE = "the referee"


class Said(TypedDict, total=False):
    """What the command said about the roll itself. A bonus replaces the usual one, and an extra adds to it.

    So does a character's bonus whose `reason` is not on the sheet: "plus one for the high ground".

    Dice are bare, but a total has the bonus in it, as do all the dice that are given when it says `including`.
    Bonuses and dice go by role (attacker, defender) or by side (player, referee), as people say both.
    The player's dice are the `thrower`'s, if one was named.
    A group that attacks `alone`, or is attacked `singly`, stands for one of its members, so no hits spill.
    A spell may be `cast_with` items.
    """

    bonus: int
    defender_bonus: Annotated[int, Theirs("bonus")]
    extra: int
    defender_extra: Annotated[int, Theirs("extra")]
    reason: str
    defender_reason: Annotated[str, Theirs("reason")]
    player_bonus: int
    referee_bonus: int
    attack_called: Called
    defence_called: TheirCalled
    attack_total: Called
    defence_total: Annotated[Called, Theirs("attack_total")]
    including: Annotated[bool, Role.DICE]
    player_called: Called
    referee_called: Called
    thrower: Annotated[str, Role.DICE]
    at_best: bool
    place: str
    singly: bool
    alone: bool
    cast_with: Sequence[str]


@dataclass(frozen=True)
class Roller:
    """One side, ready to roll."""

    key: str
    who: str
    is_hero: bool
    parts: Parts
    called: Called = None
    is_a_total: bool = False
    by_magic: bool = False
    has_a_secret_bonus: bool = False

    def roll(self, ask: Ask) -> Roll:
        bonus = self.side.bonus if self.is_a_total and isinstance(self.called, int | None) else None
        throw = ask.dice(self.key, self.who, 2, called=self.called, bonus=bonus)
        is_in_the_answer = bonus is not None and throw.bonus is None and not throw.faces
        roll = Roll(self.who, self.is_hero, throw.total - self.side.bonus * is_in_the_answer, self.parts)
        if not self.has_a_secret_bonus:
            return roll
        return replace(roll, knows="total" if is_in_the_answer or throw.bonus is not None else "dice")

    @property
    def side(self) -> Side:
        return Side(self.key, 2, sum(bonus for _, bonus in self.parts))


def rollers(
    world: World,
    names: tuple[str, str],
    using: tuple[Sequence[str], Sequence[str]],
    said: Said,
    *,
    fighting: bool,
    guarding: bool = False,
) -> tuple[Roller, Roller]:
    """The one who acts, and the one who resists. Between two heroes, "the player" is the one who acts."""
    player_acts = names[0] in world.heroes
    dice = [said.get("player_called"), said.get("referee_called")]
    if (thrower := said.get("thrower", "")) and thrower not in names and not guarding:
        raise Refusal(f"{thrower} is not part of this roll.")
    if player_acts and thrower == names[1]:
        dice.reverse()
    by_side = [(said.get("player_bonus"), dice[0]), (said.get("referee_bonus"), dice[1])]
    by_role = [(said.get("bonus"), said.get("attack_called")), (said.get("defender_bonus"), said.get("defence_called"))]
    totals, extras = (
        (said.get("attack_total"), said.get("defence_total")),
        (said.get("extra"), said.get("defender_extra")),
    )
    none_called = all(called is None for _, called in (*by_side, *by_role))
    pair, manner = [], list(using[0])
    for place, (name, role) in enumerate(zip(names, ("attack", "defence"), strict=True)):
        told = (by_role[place], by_side[place if player_acts else 1 - place])
        bonus = next((bonus for bonus, _ in reversed(told) if bonus is not None), None)
        if len({str(called) for _, called in told if called is not None}) > 1:
            raise Refusal("I can't tell whose dice those are. Say it with the names.")
        called = next((called for _, called in told if called is not None), None)
        is_a_total = totals[place] is not None or (said.get("including", False) and (called is not None or none_called))
        parts: Parts = ()
        extra, reason = extras[place], (said.get("reason", ""), said.get("defender_reason", ""))[place]
        if bonus and reason and name in world.heroes and not is_on_the_sheet(world.heroes[name], reason):
            extra, bonus = bonus + (extra or 0), None
        if bonus is not None:
            check_bonus(bonus)
            parts = (("as called", bonus),)
        elif role == "defence" and roster.is_helpless(world, name):
            parts = ()
        elif name in world.heroes:
            can_fight = fighting and (place == 0 or is_a_blow(manner))
            own = (*using[place], *["blow"] * (place == 1 and can_fight))  # nobody parries with a bow
            own += (*said.get("cast_with", ()),) * (place == 0)
            parts = hero_bonus(world.heroes[name], own, fighting=can_fight, guarding=guarding and place == 1)
        elif name != REFEREE:
            edge = foe_edge(
                roster.foe(world, name),
                using[place],
                role if fighting else "check",
                using[1 - place],
                said.get("at_best", places.is_at_home(world, name, said.get("place", ""))),
            )
            parts = ((edge.text, edge.bonus),) if edge else ()
            parts += (("as called", helped),) if (helped := roster.foe(world, name).group.helped) else ()
            manner = manner or list(edge.uses[:1] if edge and place == 0 and "fear" not in edge.text else ())
        if extra:
            check_bonus(extra)
            parts += (("as called", extra),)
        who = name if name == REFEREE else roster.label(world, name)
        is_hero, called = name in world.heroes, totals[place] or called
        is_listed = bonus is None and not (is_hero or name == REFEREE)
        is_secret = is_listed and not has_a_known_bonus(roster.foe(world, name).group.kind)
        pair.append(Roller(role, who, is_hero, parts, called, is_a_total, is_magic(manner), is_secret))
    return pair[0], pair[1]


def set_stakes(ask: Ask, acting: Roller, resisting: Roller) -> None:
    ask.stakes = Stakes(does(acting.who, "win"), acting.side, resisting.side, ties_matter=True)


def ready_to_act(world: World, facts: list[object], name: str, *, overrule: bool, strenuous: bool = True) -> World:
    """Refuses someone who is out of it. An injured hero is reminded once a fight."""
    if name not in world.heroes:
        check_standing(world, name)
        return world
    hero = world.heroes[name]
    if hero.is_away:
        raise Refusal(f"{name} is sitting out. Say: {name} is back.")
    if hero.is_helpless and not overrule:
        raise Refusal(f"{name} is {hero.out_of_it}, and can't act.", overrulable=True)
    if strenuous and hero.hits == 1 and hero.damage and not hero.fight.reminded:
        facts.append(Happened("reminder", name))
        return roster.with_fight(world, name, reminded=True)
    return world


def check_standing(world: World, name: str) -> None:
    if not (foe := roster.foe(world, name)).standing:
        raise Refusal(sentences(f"{does(foe.name, 'be')} down already"))


def check_target(world: World, attacker: str, name: str, *, overrule: bool) -> None:
    if name == attacker:
        raise Refusal(sentences(f"{roster.label(world, name)} can't be both sides", "Name someone else"))
    if name not in world.heroes:
        check_standing(world, name)
    elif world.heroes[name].is_away:
        raise Refusal(f"{name} is sitting out. Say: {name} is back.")
    elif world.heroes[name].dead:
        raise Refusal(f"{name} is dead.")
    elif not (world.heroes[name].hits or world.options.death_table or overrule):
        raise Refusal(f"{name} is down and at the enemy's mercy, so the referee decides.", overrulable=True)


def guard_of(world: World, name: str, attacker: str) -> str:
    guards = (other for other, hero in world.heroes.items() if hero.fight.guarding == name and other != attacker)
    return next((guard for guard in guards if not roster.is_helpless(world, guard)), "")


def after_a_roll(world: World, *names: str) -> World:
    for name in (name for name in names if name != REFEREE):
        world = roster.with_help(world, name, 0)
    return world


def pass_initiative(world: World, facts: list[object], attacker: str, defender: str, difference: int) -> World:
    """Whoever wins has it. A tie leaves it where it was, or with whoever acted first."""
    was, acting, resisting = world.initiative, roster.key_of(world, attacker), roster.key_of(world, defender)
    in_turn = not was or roster.is_a_friend(world, was) == roster.is_a_friend(world, acting)
    if difference == 0 and not (world.options.ties_pass_initiative and in_turn):
        holder = was or acting
    else:
        holder = acting if difference > 0 else resisting
    if holder == resisting and roster.is_helpless(world, holder):
        holder = next((name for name, hero in world.heroes.items() if not hero.is_helpless), acting)
    if roster.standing_foes(world) or (acting in world.heroes and resisting in world.heroes):
        if holder not in world.heroes and not any(world.foes[holder].members if holder in world.foes else ()):
            holder = roster.standing_foes(world)[0]
        who, is_hero = roster.label(world, holder), holder in world.heroes
        if not in_turn:
            facts.append(Initiative(who, "takes" if difference > 0 else "keeps"))
        elif difference > 0 and is_hero:
            facts.append(Initiative(who, "picks"))
        elif difference < 0 or (difference == 0 and world.options.ties_pass_initiative):
            facts.append(Initiative(who, "takes" if is_hero else "has"))
    if acting in world.foes:
        foe = roster.foe(world, attacker)
        world = roster.with_group(world, acting, charged=tuple(sorted({*foe.group.charged, *foe.standing})))
    return replace(after_a_roll(world, attacker, defender), initiative=holder)
