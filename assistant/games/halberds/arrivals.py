"""Who is in the fight: opponents arriving and leaving, and the list that they come from."""

from dataclasses import replace
from typing import Annotated

from assistant.games.halberds import opponents, roster
from assistant.games.halberds.facts import FoesArrived, Happened, HeroJoined, KindSet
from assistant.games.halberds.state import BASE_HITS, Edge, Group, Hero, Kind, World
from assistant.rules.dice import check_bonus
from assistant.rules.game import Outcome, Reply
from assistant.rules.intents import Role, Subject
from assistant.rules.limits import MAX_HITS
from assistant.rules.names import check_room, new_name, tidy
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.roster import several
from assistant.rules.wording import plural_of, singular_of, spoken

MAX_GROUP = 50
_LONGEST_KIND = 3
KINDS_TO_PICK = (
    "goblin", "ogre", "skeleton", "zombie", "spider", "rat", "snake", "pirate", "cultist", "ghost", "wizard", "thug",
)  # fmt: skip


def add_foes(
    world: World,
    ask: Ask,
    kind: Subject = "",
    count: Annotated[int | None, Role.AMOUNT] = None,
    hits: int | None = None,
    bonus: int | None = None,
    name: str = "",
    leader: str = "",
    ally: bool = False,
    in_all: bool = False,
    unseen: bool = False,
) -> Outcome[World]:
    """Adds opponents from the list or made up, and any `leader` of theirs. A `name` makes one an individual.

    A kind that is made up `unseen` only joins the list. A count `in_all` mends the number that are standing.
    """
    if in_all and count is not None and (count := count - len(roster.foe(world, kind).standing)) <= 0:
        return dismissed(world, kind, -count) if count else Outcome(world, [Reply("That is how I have it")])
    said = tidy(kind or name or ask.choice("kind", "Add what?", list(roster.kinds(world)), "kind")).casefold()
    listed = roster.kind_called(world, said) or roster.kind_called(world, singular_of(said))
    if not (listed or name or count) and kind.istitle() and singular_of(said) == said and said not in KINDS_TO_PICK:
        name = kind  # "add Grask"
    elif listed and listed.name[0].isupper():
        name = name or listed.name
    singular = listed.name if listed else said if count == 1 or name else singular_of(said)
    if count is None and (listed or not unseen):
        count = 1 if name or (kind and said == singular) else ask.number("count", "How many?", 1, MAX_GROUP)
    if listed is None:
        listed = _made_up(world, ask, singular, hits, bonus, aloud=not unseen)
        if unseen or name.casefold() != singular:
            check_room(len(world.kinds) + 1)
            world = replace(world, kinds={**world.kinds, singular: listed})
        if unseen:
            cue = f"add {roster.with_article(singular)}" if (count or 1) == 1 else f"add {count} {listed.plural}"
            return Outcome(world, [KindSet(listed), Reply("It waits off stage", closing=f"When it's time: {cue}")])
    sort = edited_kind(listed, hits, bonus, aloud=not unseen)
    if name:
        name, count = new_name(name, [*world.heroes, *world.foes]), 1
        is_of_a_kind = sort.name.casefold() not in (*world.foes, name.casefold())
        sort = opponents.renamed(sort, name, name, (sort.name,) if is_of_a_kind else sort.aliases * (sort.name == name))
        check_room(len(world.kinds) + 1)
        world = replace(world, kinds={**world.kinds, name: sort})  # a villain who gets away can come back
    if ally and sort.name in roster.standing_foes(world):
        raise Refusal(f"Other {sort.plural} are against you, so give these another name.")
    world, fact = _join(world, sort, count or 0)
    arrived = Outcome(world, [fact])
    arrived = arrived.then(_allied(world, sort.name)) if ally else arrived
    if not leader:
        return arrived
    return arrived.then(add_foes(arrived.state, ask, f"{singular} {leader}", 1, ally=ally, unseen=unseen))


def _made_up(world: World, ask: Ask, name: str, hits: int | None, bonus: int | None, *, aloud: bool) -> Kind:
    if len(name.split()) > _LONGEST_KIND:
        raise Refusal(f"Give an opponent a name of at most {spoken(_LONGEST_KIND)} words.")
    if hero := next((each for each in world.heroes if f"{name} ".startswith(f"{each.casefold()} ")), ""):
        raise Refusal(f"{hero} is a player character.")
    if hits is None:
        whose = f"{name} " * roster.is_a_leader(name)  # its followers may be asked about in the same move
        hits = ask.number(f"{whose}hits", f"I don't know the {name}. How many hits has one?", 1, MAX_HITS)
        bonus = ask.number(f"{whose}bonus", "And its bonus?", 0, 10) if bonus is None else bonus
    return edited_kind(Kind(name, plural_of(name), 1), hits, bonus or 0, aloud=aloud)


def bring_in(world: World, ask: Ask, facts: list[object], name: str, count: int = 0) -> World:
    """Naming an opponent that is not in the fight brings it in. A common one that is not listed is asked about."""
    kind = None if name in world.heroes else roster.kind_called(world, name)
    if kind is None and singular_of(name) in KINDS_TO_PICK and singular_of(name) not in world.foes:
        made_up = add_foes(world, ask, name, count or None)
        facts += made_up.facts
        return made_up.state
    if kind is None or kind.name in world.foes:
        return world
    count = count or (1 if name == kind.name else ask.number(f"{name} count", f"How many {name}?", 1, MAX_GROUP))
    world, fact = _join(world, kind, count)
    facts.append(fact)
    return world


def recruited(world: World, ask: Ask, who: str) -> Outcome[World]:
    """A whole group changes sides as it is. Somebody with a name, or one of a group, gets a sheet."""
    world = bring_in(world, ask, [], who)
    foe = roster.foe(world, who)
    if not foe.standing:
        raise Refusal(f"{foe.name} is down.")
    if foe.group.is_ally or (foe.key.islower() and foe.standing == roster.foe(world, foe.key).standing):
        return _allied(world, foe.key)
    kind, left = foe.group.kind, foe.group.members[foe.standing[-1]]
    name = new_name(foe.key if foe.key[0].isupper() else f"friendly {foe.key}", world.heroes)
    ally = Hero(
        next(iter(kind.aliases), "ally") if foe.key[0].isupper() else foe.key,
        damage=kind.hits - left,
        granted_hits=kind.hits - BASE_HITS,
    )
    world = dismissed(world, who, 1).state
    kinds = {key: each for key, each in world.kinds.items() if key != name}
    return Outcome(replace(world, heroes={**world.heroes, name: ally}, kinds=kinds), [HeroJoined(name, ally)])


def _allied(world: World, key: str) -> Outcome[World]:
    return Outcome(roster.with_group(world, key, is_ally=True), [Happened("allied", roster.label(world, key))])


def edited_kind(kind: Kind, hits: int | None, bonus: int | None, *, aloud: bool = False) -> Kind:
    """A new bonus keeps the conditions of the old one; with none before, it counts in any fight."""
    if hits is not None and not 1 <= hits <= MAX_HITS:
        raise Refusal(f"An opponent has from one to {MAX_HITS} hits.")
    check_bonus(bonus or 0)
    edges = kind.edges
    if bonus is not None:
        fights = edges and edges[0].when != "named"
        first = replace(edges[0], bonus=bonus) if fights else Edge(bonus, "in a fight", (), "fight")
        edges = (first, *edges[1 if fights else 0 :]) if bonus or fights else edges
    new = replace(kind, hits=hits or kind.hits, edges=edges)
    is_unchanged = bonus is None or (edges == kind.edges and opponents.has_a_known_bonus(kind))
    return new if is_unchanged else replace(new, is_told=aloud)


def edit_kind(
    world: World, ask: Ask, kind: Subject, hits: int | None = None, bonus: int | None = None, unseen: bool = False
) -> Outcome[World]:
    """Changes the list's entry, and any of that kind in the fight. Those keep the hits they have taken."""
    old = roster.entry(world, kind)
    new = edited_kind(old, hits, bonus, aloud=not unseen)
    if old.name in world.foes:
        members = tuple(left and max(1, left + new.hits - old.hits) for left in world.foes[old.name].members)
        world = roster.with_group(world, old.name, members=members)
    return Outcome(roster.with_entry(world, new), [KindSet(new)])


def dismissed(world: World, who: str, count: int) -> Outcome[World]:
    facts = []
    for name in several([who], roster.sides(world)):
        foe = roster.foe(world, name)
        leaving = foe.standing[-count:]
        members = tuple(0 if place in leaving else left for place, left in enumerate(foe.group.members))
        world = roster.with_group(world, foe.key, members=members)
        if not any(members):
            world = replace(world, foes={key: group for key, group in world.foes.items() if key != foe.key})
        some = any(members) and foe.member is None
        label = (
            f"{spoken(len(leaving))} {foe.key if len(leaving) == 1 else foe.group.kind.plural}" if some else foe.name
        )
        facts.append(Happened("left", label))
    return Outcome(_settled(world), facts)


def _join(world: World, kind: Kind, count: int) -> tuple[World, FoesArrived]:
    """Newcomers take the next numbers, unless everyone before them is down."""
    group = world.foes.get(kind.name)
    if group is None or not any(group.members):
        group = Group(kind, ())
    elif group.kind != kind and kind != roster.kind_called(world, kind.name):
        raise Refusal(f"Other {kind.plural} are in the fight already, so give these another name.")
    if not 1 <= count <= MAX_GROUP - len(group.members):
        raise Refusal(f"A group has from one to {spoken(MAX_GROUP)} members.")
    group = replace(group, members=(*group.members, *[group.kind.hits] * count))
    foes = {**world.foes, kind.name: group}
    check_room(sum(len(each.members) for each in foes.values()))
    met = tuple(dict.fromkeys((*world.met, kind.name))) if kind.name in world.kinds else world.met
    return replace(world, foes=foes, met=met), FoesArrived(group.kind, count, sum(map(bool, group.members)))


def _settled(world: World) -> World:
    """The initiative can't stay with someone who has gone."""
    if not world.initiative or world.initiative in world.heroes or world.initiative in world.foes:
        return world
    return replace(world, initiative=next(iter(roster.standing_foes(world)), ""))
