"""Who is in the world, and what a name means: a hero, a whole group of opponents, or one numbered member."""

from dataclasses import dataclass, replace
from typing import Any

from assistant.games.halberds.opponents import OPPONENTS
from assistant.games.halberds.state import Group, Hero, Kind, World
from assistant.rules.game import Figure
from assistant.rules.names import is_plural, spoken_names
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.roster import EVERYONE
from assistant.rules.roster.naming import by_place
from assistant.rules.wording import ORDINALS, plural_of

ALL_FOES = "all opponents"
_BEASTS = ("basilisk", "bear", "boar", "hellhound", "wolf", "wardog", "dragon", "troll", "ghoul", "mummy")
_PRONOUNS = dict.fromkeys(_BEASTS, "it") | {
    "Boris": "he",
    **dict.fromkeys(("Mira", "witch", "harpy", "medusa", "naga"), "she"),
}


@dataclass(frozen=True)
class Foe:
    """A group in the fight, or with `member` (from 0) one of it."""

    key: str
    group: Group
    member: int | None = None

    @property
    def standing(self) -> list[int]:
        places = range(len(self.group.members)) if self.member is None else [self.member]
        return [place for place in places if self.group.members[place]]

    @property
    def name(self) -> str:
        """As it is said in a reply: "orcs", "the troll", "guard 2"."""
        if self.member is not None and len(self.group.members) > 1:
            return member_name(self.key, self.group, self.member)
        if len(self.standing) > 1 or (not self.standing and len(self.group.members) > 1):
            return self.group.kind.plural
        return self.key if self.key[0].isupper() else f"the {self.key}"


def member_name(key: str, group: Group, member: int) -> str:
    return f"{key} {member + 1}" if len(group.members) > 1 else key


def kinds(world: World) -> dict[str, Kind]:
    return {name: kind for name, kind in OPPONENTS.items() if name not in world.struck} | dict(world.kinds)


def kind_called(world: World, name: str) -> Kind | None:
    return next(
        (kind for kind in kinds(world).values() if name in (kind.name, kind.plural, kind.name.casefold())), None
    )


def entry(world: World, name: str) -> Kind:
    """That of the group in the fight, or else the list's."""
    group = next((group for key, group in world.foes.items() if name in (key, group.kind.plural)), None)
    return group.kind if group else kind_called(world, name) or foe(world, name).group.kind


def with_entry(world: World, kind: Kind, key: str = "") -> World:
    if (key := key or kind.name) in world.foes:
        world = with_group(world, key, kind=kind)
    return replace(world, kinds={**world.kinds, key: kind}) if key in kinds(world) else world


def hero(world: World, name: str) -> Hero:
    if name not in world.heroes:
        raise Refusal(f"That is for player characters, and {name} isn't one.")
    return world.heroes[name]


def foe(world: World, name: str) -> Foe:
    for key, group in world.foes.items():
        if name in (key, group.kind.plural):
            return Foe(key, group)
    key, _, number = name.rpartition(" ")
    if key in world.foes and number.isdigit() and 0 < int(number) <= len(world.foes[key].members):
        return Foe(key, world.foes[key], int(number) - 1)
    if is_plural(name):
        raise Refusal(f"There are no {name} in the fight. Say: add three {name}.")
    raise Refusal(f"There is no {name} in the fight. Say: add {with_article(name)}.")


def with_article(name: str) -> str:
    return name if name[0].isupper() else f"{'an' if name[0] in 'aeiou' else 'a'} {name}"


def label(world: World, name: str) -> str:
    return name if name in world.heroes else foe(world, name).name


def with_hero(world: World, name: str, **changes: Any) -> World:
    return replace(world, heroes={**world.heroes, name: replace(world.heroes[name], **changes)})


def with_fight(world: World, name: str, **changes: Any) -> World:
    return with_hero(world, name, fight=replace(world.heroes[name].fight, **changes))


def with_group(world: World, key: str, **changes: Any) -> World:
    return replace(world, foes={**world.foes, key: replace(world.foes[key], **changes)})


def with_help(world: World, name: str, bonus: int) -> World:
    if name in world.heroes:
        return with_fight(world, name, helped=bonus)
    return with_group(world, foe(world, name).key, helped=bonus)


def standing_foes(world: World) -> list[str]:
    return [key for key, group in world.foes.items() if any(group.members) and not group.is_ally]


def key_of(world: World, name: str) -> str:
    """A hero's name, or the key of an opponent's group."""
    return name if name in world.heroes else foe(world, name).key


def is_a_friend(world: World, key: str) -> bool:
    return key in world.heroes or (key in world.foes and world.foes[key].is_ally)


def living_heroes(world: World) -> list[str]:
    return [name for name, each in world.heroes.items() if not each.dead and not each.is_away]


def is_helpless(world: World, name: str) -> bool:
    return name in world.heroes and world.heroes[name].is_helpless


def which_hero(world: World, ask: Ask, key: str, prompt: str, given: str) -> str:
    return given or ask.choice(key, prompt, living_heroes(world), among="hero")


def fighters(world: World) -> list[str]:
    foes = (Foe(key, group).name.removeprefix("the ") for key, group in world.foes.items() if any(group.members))
    return [*living_heroes(world), *foes]


def which_fighter(world: World, ask: Ask, key: str, prompt: str, given: str, against: str = "") -> str:
    """The name given, or else asked for. The other side from `against` is offered first."""
    offered = sorted(fighters(world), key=lambda name: (name in world.heroes) == (against in world.heroes))
    return given or ask.choice(key, prompt, [name for name in offered if name != against], among="who")


def sides(world: World) -> dict[str, list[str]]:
    return {EVERYONE: living_heroes(world), ALL_FOES: standing_foes(world)}


def figures(world: World) -> list[Figure]:
    found = [
        Figure(
            name,
            True,
            health,
            each.full_hits,
            _PRONOUNS.get(name, ""),
            last_check=each.fight.last_check,
            guards=each.fight.guarding,
        )
        for name, each in world.heroes.items()
        if not each.is_away
        for health in [0 if each.dead else each.hits or each.fight.fights_on]
    ]
    for key, group in world.foes.items():
        kind, many, side = group.kind, len(group.members) > 1, group.is_ally
        members = {f"{key} {place}": left for place, left in enumerate(group.members, 1) if many}
        name, pronoun = kind.plural if many else key, _PRONOUNS.get(key, "")
        pronoun = "she" if any(_PRONOUNS.get(alias) == "she" for alias in kind.aliases) else pronoun
        leads = any(map(is_a_leader, (key, *kind.aliases)))
        whole = (sum(group.members), kind.hits * len(group.members), pronoun, kind.hits + 100 * leads)
        found.append(Figure(name, side, *whole, members=tuple(members), as_one=True, aliases=(key, kind.plural)))
        found += [Figure(member, side, left, kind.hits, pronoun, group=name) for member, left in members.items()]
    return found


def is_a_leader(name: str) -> bool:
    return name.casefold().endswith(("boss", "chief", "chieftain", "leader", "captain", "king", "queen"))


def hero_names(world: World) -> list[tuple[str, str]]:
    """Somebody is also "the mage", unless an opponent of that kind is in the fight."""
    names = spoken_names({name: each.nicknames for name, each in world.heroes.items()})
    trades = (
        (trade, name)
        for name, each in world.heroes.items()
        for trade in (each.occupation, *each.occupation.split()[1:], *["archer"] * ("archery" in each.skills))
    )
    return names + [(f"the {trade}", name) for trade, name in trades if trade and trade not in world.foes]


def kind_names(kind: Kind) -> list[tuple[str, str]]:
    return [
        *((said, kind.name) for said in (kind.name, *kind.aliases)),
        *((said, kind.plural) for said in (kind.plural, *map(plural_of, kind.aliases)) if said != kind.name),
    ]


def foe_names(world: World) -> list[tuple[str, str]]:
    names = []
    for key, group in world.foes.items():
        whole = group.kind.plural if len(group.members) > 1 else key
        names += [(said, whole) for said, _ in kind_names(group.kind)]
        titles = (each.casefold().split()[-1] for each in (key, *group.kind.aliases) if " " in each)
        first_names = key.casefold().split()[:-1][:1] * key.istitle()
        for title in (each for each in (*titles, *first_names) if not kind_called(world, each)):  # "the boss"
            names += [(title, whole), (plural_of(title), whole)]
        for number in range(1, len(group.members) + 1):
            for stem in (key, *group.kind.aliases) if len(group.members) > 1 else ():
                of_them = [f"{place} of the {plural_of(stem)}" for place in ORDINALS[number:][:1]]
                names += [(said, f"{key} {number}") for said in (*by_place(stem, number), *of_them)]
    return list(dict.fromkeys(names))
