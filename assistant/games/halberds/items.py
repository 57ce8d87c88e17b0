"""What characters carry."""

from dataclasses import replace

from assistant.games.halberds import health, roster
from assistant.games.halberds.characters import edited
from assistant.games.halberds.sheet_replies import gear_of, item_in_words
from assistant.games.halberds.state import Hero, Item, World
from assistant.rules.dice import check_bonus
from assistant.rules.game import Outcome
from assistant.rules.intents import Actor, Amount, Patient, Subject, Thing
from assistant.rules.limits import MAX_HITS
from assistant.rules.names import tidy
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.roster import EVERYONE, AmountIfSaid
from assistant.rules.wording import listed, sentences, singular_of, spoken

_MONEY = frozenset({"coin", "gold", "silver", "copper"})


def gain_item(
    world: World,
    ask: Ask,
    item: str,
    who: Actor = "",
    quality: str = "",
    sort: str = "",
    count: Amount = 0,
    bonus: int = 0,
    giver: Subject = "",
    is_handed: bool = False,
    in_all: bool = False,
    price: int = 0,
    coin: str = "",
) -> Outcome[World]:
    """The name is made of its parts: "magic" "dagger", "potion" of "healing".

    A `count` adds to any that are held, unless it is how many there are `in_all`. A `price` is paid if the
    sheet has any such `coin`.
    """
    who = roster.which_hero(world, ask, "who", "Who keeps it?", who)
    name = " ".join(filter(None, (quality, singular_of(item) if count > 1 else item, sort and f"of {sort}")))
    new = Item(tidy(name, "name of an item").casefold(), bonus, count)
    check_bonus(bonus)
    holders = [other for other, hero in world.heroes.items() if other != who and held(hero, new.name)]
    giver = giver or (holders[0] if is_handed and len(holders) == 1 else "")
    new = _latest(world, giver) if item == "it" else new
    can_pay = price and held(roster.hero(world, who), coin)
    parted = lose_item(world, ask, coin, who, price) if can_pay else Outcome(world, [])
    if giver in world.heroes and (given := held(world.heroes[giver], new.name)):
        parted = lose_item(parted.state, ask, new.name, giver, count)
        new = Item(given.name, bonus or given.bonus, count or given.count)
    hero = roster.hero(parted.state, who)
    if (old := held(hero, new.name)) and (bonus or count or old.name == new.name):
        total = new.count + (old.count or 1) if new.count and not (in_all or bonus) else new.count or old.count
        new = Item(old.name, new.bonus or old.bonus, total)
    gained = edited(parted.state, who, items=(*(each for each in hero.items if each.name != new.name), new))
    return Outcome(gained.state, [*gained.facts, *parted.facts])


def lose_item(world: World, ask: Ask, item: str, who: Actor = "", count: Amount = 0) -> Outcome[World]:
    """With no `count`, all of it."""
    if not who:
        raise Refusal(f"I can't tell whose {item} that is, so nothing changes.")
    hero = roster.hero(world, who)
    if (old := _latest(world, who) if item == "it" else held(hero, item)) is None:
        raise Refusal(f"I have no {item} on {who}'s sheet.")
    if count and not old.count and (count > 1 or singular_of(old.name) != old.name):
        raise Refusal(f"I haven't counted {who}'s {old.name}. First say how many, as in: {who} has ten {old.name}.")
    if count > old.count > 0:
        raise Refusal(f"{who} has only {spoken(old.count)}.")
    left = [replace(old, count=old.count - count)] if 0 < count < old.count else []
    return edited(world, who, items=(*(each for each in hero.items if each != old), *left))


def tend(
    world: World,
    ask: Ask,
    who: Patient,
    amount: AmountIfSaid = None,
    full: bool = False,
    item: str = "",
    holder: str = "",
) -> Outcome[World]:
    """A bandage, or an `item` that is used up if anybody has one. The book gives no number, so the referee does."""
    if who in world.heroes and world.heroes[who].bleeding and not (item or amount or full):
        return health.stop_bleeding(world, ask, who)
    hits = MAX_HITS if full else amount or ask.number("amount", f"How many hits does {who} get back?", 1, MAX_HITS)
    healed = health.healed(world, who, hits)
    holders = [name for name, hero in world.heroes.items() if item and held(hero, item)]
    if not holders:
        return healed
    owners = [name for name in (holder, who) if name in holders] or holders[:1] * (len(holders) == 1)
    holder = owners[0] if owners else ask.choice("holder", f"Whose {item}?", holders)
    return healed.then(lose_item(healed.state, ask, item, holder, 1))


def who_has(world: World, thing: Thing = "", who: Subject = "") -> str:
    """An item, a skill, a spell or a piece of gear. With no `thing`, every item."""
    names = list(world.heroes) if who in ("", EVERYONE) else [who]
    owned = {name: _belongings(roster.hero(world, name), thing) for name in names}
    found = sentences(*(f"{name} has {listed(things)}" for name, things in owned.items() if things))
    return found or (f"{who} has no {thing or 'items'}." if names == [who] else f"Nobody has {thing or 'any items'}.")


def _latest(world: World, who: str) -> Item:
    """ "It" is what they came by last."""
    if not (items := roster.hero(world, who).items):
        raise Refusal(f"I have no items on {who}'s sheet.")
    return items[-1]


def _belongings(hero: Hero, thing: str) -> list[str]:
    others = (*hero.skills, *hero.abilities, *gear_of(hero).split(" and ")) if thing else ()
    items = (item_in_words(item) for item in hero.items if _words(thing) <= _words(item.name))
    return [*items, *(each for each in dict.fromkeys(others) if _words(thing) <= _words(each))]


def held(hero: Hero, name: str) -> Item | None:
    """ "The potions" finds a "healing potion", though one of just that name comes first."""
    found = (item for item in hero.items if _words(name) <= _words(item.name))
    found = found if _words(name) != {"coin"} else (item for item in hero.items if _words(item.name) & _MONEY)
    return min(found, key=lambda item: len(item.name), default=None)


def _words(name: str) -> set[str]:
    return {singular_of(word) for word in name.casefold().split()} - {"of"}
