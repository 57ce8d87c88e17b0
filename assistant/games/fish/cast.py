"""Who is in the sea, and what they are called."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from assistant.games.fish.critters import CRITTERS
from assistant.games.fish.state import FULL_LEVELS, Fish, Sea
from assistant.rules.limits import MAX_DICE, MAX_TRAITS
from assistant.rules.names import check_room, does, is_plural
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.roster import EVERYONE
from assistant.rules.wording import sentences, spoken


def scenario(sea: Sea) -> dict[str, Fish]:
    return {name: fish for name, fish in CRITTERS.items() if name not in sea.recast}


def everyone(sea: Sea) -> dict[str, Fish]:
    """Those in play, then those not yet met. The recogniser takes this order as who is likeliest to be named."""
    return {**sea.fish, **scenario(sea), **sea.reserve} | dict(sea.fish)


def off_stage(sea: Sea) -> dict[str, Fish]:
    """The GM's own come first."""
    waiting = {**sea.reserve, **scenario(sea)} | dict(sea.reserve)
    return {name: fish for name, fish in waiting.items() if name not in sea.fish}


def players(sea: Sea) -> list[str]:
    return [name for name, fish in sea.fish.items() if fish.is_player]


def living(sea: Sea) -> list[str]:
    return [name for name, fish in sea.fish.items() if fish.levels]


def sides(sea: Sea) -> dict[str, list[str]]:
    return {EVERYONE: [name for name in living(sea) if sea.fish[name].is_player or sea.fish[name].is_ally]}


def find(sea: Sea, name: str) -> Fish:
    if fish := sea.fish.get(name) or sea.reserve.get(name) or scenario(sea).get(name):
        return fish
    raise Refusal(f"I don't know {name}. Say: new fish called {name}.")


def alive(sea: Sea, name: str) -> Fish:
    fish = find(sea, name)
    if not fish.levels:
        raise Refusal(sentences(f"{does(name, 'be')} lunch", f"Say undo, or revive {name}"))
    return fish


def changed(sea: Sea, name: str, **changes: Any) -> Sea:
    """Also brings the critter into play."""
    check_room(len(sea.fish) + (name not in sea.fish))
    reserve = {other: fish for other, fish in sea.reserve.items() if other != name}
    return replace(sea, fish={**sea.fish, name: replace(find(sea, name), **changes)}, reserve=reserve)


def with_sheet(sea: Sea, name: str, fish: Fish) -> Sea:
    """A critter that is not in play stays out of it: a GM may prepare one in secret."""
    if name in sea.fish:
        return replace(sea, fish={**sea.fish, name: fish})
    return replace(sea, reserve={**sea.reserve, name: fish})


def after_a_roll(sea: Sea, *names: str, unseen: bool = False) -> Sea:
    after = sea
    for name in names:
        after = changed(after, name, favor=0)
    return left_off_stage(sea, after) if unseen else after


def left_off_stage(before: Sea, after: Sea) -> Sea:
    """For a move that the GM makes unseen: it changes a critter's sheet, and doesn't bring it in."""
    came = {name: fish for name, fish in after.fish.items() if name not in before.fish and not fish.is_player}
    stayed = {name: fish for name, fish in after.fish.items() if name not in came}
    return replace(after, fish=stayed, reserve={**after.reserve, **came})


def is_known(sea: Sea, name: str) -> bool:
    """Whether the table has met it."""
    return name in sea.fish or name in sea.met or bool(members_of(sea, name)) or find(sea, name).is_player


def school_of(sea: Sea, name: str) -> str:
    """The critter that a numbered member is one of."""
    others = (other for other in everyone(sea) if not other[-1].isdigit() and member_stem(other) == member_stem(name))
    return next(others, "") if name[-1].isdigit() else ""


def with_levels(sea: Sea, name: str, levels: int) -> Sea:
    return changed(sea, name, levels=min(max(levels, 0), FULL_LEVELS))


def whom(sea: Sea, ask: Ask, key: str, prompt: str, given: str, besides: Sequence[str] = ()) -> str:
    """The name given, or else asked for. Only critters that the table has met are offered."""
    return given or ask.choice(key, prompt, [name for name in living(sea) if name not in besides], among="who")


def member_stem(school: str) -> str:
    """What stands before a member's number: "nipper" for the nippers."""
    return school.casefold().removesuffix("s") if is_plural(school) else school.rstrip("0123456789 ")


def members_of(sea: Sea, school: str) -> list[str]:
    if school[-1].isdigit():
        return []
    return [name for name in sea.fish if name[-1].isdigit() and member_stem(name) == member_stem(school)]


def checked(fish: Fish) -> Fish:
    """The fish, if its sheet is a legal one."""
    if not all(0 <= count <= MAX_DICE for count in (fish.bite, fish.swim, fish.magic)):
        raise Refusal(f"An Attribute has from zero to {spoken(MAX_DICE)} dice.")
    if not 0 <= fish.levels <= FULL_LEVELS:
        raise Refusal(f"A critter has from zero to {spoken(FULL_LEVELS)} damage levels.")
    if fish.stacks("Weapon") > 1:
        raise Refusal("Weapon can be taken only once.")
    if max(len(fish.traits), len(fish.nicknames)) > MAX_TRAITS:
        raise Refusal(f"A fish has at most {spoken(MAX_TRAITS)} Traits, and as many nicknames.")
    return fish
