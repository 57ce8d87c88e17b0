"""How many dice a fish rolls, and why."""

from collections.abc import Sequence

from assistant.games.fish.facts import Defence, Happened, Parts, Pool
from assistant.games.fish.state import Attribute, Fish, Options
from assistant.rules.dice import Called, check_pool
from assistant.rules.game import Reply
from assistant.rules.odds import Side, Stakes
from assistant.rules.questions import Ask

_COUNT_THEMSELVES = ("Armor", "Weapon", "Lunge", "Crunch", "Poison", "Spiny Norman")


def size(parts: Parts) -> int:
    return max(0, sum(count for _, count in parts))


def own_dice(fish: Fish, attribute: Attribute, extra: int = 0, override: int | None = None) -> Parts:
    if override is not None:
        return (("the GM's say", override),)
    base = getattr(fish, attribute)
    bonuses = (("Weapon", fish.dice(attribute) - base), ("the GM's say", extra + fish.favor))
    return ((attribute.capitalize(), base), *(bonus for bonus in bonuses if bonus[1]))


def defence_dice(
    biter: Fish, target: Fish, defence: Defence, options: Options, extra: int = 0, override: int | None = None
) -> Parts:
    parts = own_dice(target, defence, extra, override)
    if override is not None:
        return parts
    lunge = min(biter.stacks("Lunge"), target.swim) if defence == "swim" else 0
    armor = 0 if defence == "bite" and options.armor_for_swim_only else target.stacks("Armor")
    return (*parts, *(part for part in (("Lunge", -lunge), ("Armor", armor)) if part[1]))


def roll_pool(ask: Ask, key: str, who: str, called_as: str, parts: Parts, called: Called) -> Pool:
    return Pool(who, parts, ask.dice(key, called_as, size(parts), called=called).total)


def stakes(wins: str, attack: Parts, defence: Parts, *, wins_ties: bool = False, ties_matter: bool = False) -> Stakes:
    check_pool(max(size(attack), size(defence)))
    return Stakes(wins, Side("attack", size(attack)), Side("defence", size(defence)), wins_ties, ties_matter)


def remark_on_traits(ask: Ask, fishes: Sequence[Fish], using: Sequence[str], extra: bool) -> None:
    """The Traits that have dice count by themselves. Any other needs the GM's word, which may have been forgotten.

    Whether a critter has a Trait is told only to the GM.
    """
    is_open = all(fish.is_player for fish in fishes)
    for trait in using:
        is_held = any(held.startswith(trait) for fish in fishes for held in fish.traits)
        if not is_held:
            lack = f"Nobody in this roll has {trait}"
            ask.remarks.append(Reply(lack) if is_open else Reply("", for_the_gm=lack))
        if (is_held or not is_open) and trait not in _COUNT_THEMSELVES and not extra:
            ask.remarks.append(Happened("no dice", "", trait))


def is_double(options: Options, one: int, other: int) -> bool:
    return options.double_success and one != other and max(one, other) >= 2 * min(one, other)
