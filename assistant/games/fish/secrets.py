"""What the players don't know: any critter's sheet, and that there are critters whom they haven't met."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from assistant.games.fish import cast
from assistant.games.fish.critters import CRITTERS
from assistant.games.fish.facts import Bit, Contested, Edited, Parts, Pool, Rolled, Tried, Wounded
from assistant.games.fish.pools import size
from assistant.games.fish.state import Fish, Sea
from assistant.games.fish.traits import TRAITS
from assistant.rules.game import Reply
from assistant.rules.names import possessive

_UNKNOWN = -1


def unmet(sea: Sea) -> set[str]:
    schools = {cast.member_stem(name) for name in sea.fish if name[-1].isdigit()}
    critters = (name for name, fish in cast.off_stage(sea).items() if not fish.is_player and name not in sea.met)
    return {name for name in critters if not schools or name[-1].isdigit() or cast.member_stem(name) not in schools}


def for_players(sea: Sea) -> Sea:
    hidden = unmet(sea)
    known = {name: fish for name, fish in cast.off_stage(sea).items() if name not in hidden}
    return replace(sea, fish=_by_sight(sea.fish), reserve=_by_sight(known), recast=dict.fromkeys(CRITTERS, ""))


def as_seen(sea: Sea, facts: Sequence[object]) -> list[object]:
    """The table sees how many dice a critter rolls and how deep it bites, but not which Traits made it so."""
    critters = {name for name, fish in sea.fish.items() if not fish.is_player}
    seen: list[object] = []

    def pool(own: Pool, against: str = "") -> Pool:
        if own.who in critters:
            return replace(own, parts=(("", size(own.parts)),))
        return replace(own, parts=_unnamed(own.parts, against, "Lunge")) if against in critters else own

    for fact in facts:
        match fact:
            case Bit(attack, defence):
                fact = replace(fact, attack=pool(attack), defence=pool(defence, attack.who))
            case Wounded(dealt_by=critter) if critter in critters:
                causes = _unnamed(fact.causes, critter, "Crunch", "Poison", "Shock", "spines")
                fact = replace(fact, causes=causes, by="prick" if fact.by == "spines" else fact.by)
            case Edited(_, before, after) if not before.is_player and len(after.lent) < len(before.lent):
                fact = Reply("" if seen else "It wears off")
            case Edited(_, before, after) if not before.is_player:  # what was gained or lost, and not the whole stack
                had, has = Counter(before.traits), Counter(after.traits)
                lost, gained = tuple((had - has).elements()), tuple((has - had).elements())
                fact = replace(fact, before=replace(before, traits=lost), after=replace(after, traits=gained))
            case Rolled() | Tried():
                fact = replace(fact, pool=pool(fact.pool))
            case Contested(first, second):
                fact = replace(fact, first=pool(first), second=pool(second))
        seen.append(fact)
    return seen


def _unnamed(parts: Parts, critter: str, *traits: str) -> Parts:
    count = sum(count for cause, count in parts if cause in traits)
    others = tuple(part for part in parts if part[0] not in traits)
    return (*others, (f"something on {possessive(critter)} sheet", count)) if count else others


def _by_sight(sheets: Mapping[str, Fish]) -> dict[str, Fish]:
    return {
        name: fish if fish.is_player else Fish(_UNKNOWN, _UNKNOWN, _UNKNOWN, levels=fish.levels, is_ally=fish.is_ally)
        for name, fish in sheets.items()
    }


def _guessed(sea: Sea, dice: int, traits: tuple[str, ...]) -> Sea:
    def guess(sheets: Mapping[str, Fish]) -> dict[str, Fish]:
        return {
            name: fish if fish.is_player else replace(fish, bite=dice, swim=dice, magic=dice, traits=traits)
            for name, fish in sheets.items()
        }

    return replace(sea, fish=guess(sea.fish), reserve=guess(cast.off_stage(sea)))


GUESSES = (partial(_guessed, dice=11, traits=()), partial(_guessed, dice=12, traits=tuple(TRAITS)))
"""With more dice than anybody has, so that setting an Attribute changes both."""
