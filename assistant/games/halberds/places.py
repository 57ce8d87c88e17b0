"""Opponents whose bonus depends on where they are. What the referee says of that holds until it is changed."""

from collections.abc import Iterable

from assistant.games.halberds import roster
from assistant.games.halberds.facts import Happened
from assistant.games.halberds.opponents import OPPONENTS
from assistant.games.halberds.state import Kind, World
from assistant.rules.game import Outcome
from assistant.rules.intents import Subject
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal

_AT_HOME = {
    "troll": {"on solid ground": True, "on soft ground": False, "off solid ground": False},
    "ghoul": {"underground": True, "in the open": False},
    "minotaur": {"in the labyrinth": True, "in the open": False, "out of the labyrinth": False},
    "werewolf": {"in wild shape": True, "in human shape": False},
}
PLACES = tuple(dict.fromkeys(place for places in _AT_HOME.values() for place in places))


def set_place(world: World, ask: Ask, who: Subject, place: str = "", at_home: bool | None = None) -> Outcome[World]:
    """The referee may also say outright whether any opponent is `at_home`, and so has its bonus."""
    foe, at_home = roster.foe(world, who), is_at_home(world, who, place) if place else at_home
    if at_home is None:
        raise Refusal(f"Being {place} changes no bonus for {foe.name}.")
    fact = Happened("at home" if at_home else "away", f"{foe.name} {place}".strip())
    return Outcome(roster.with_group(world, foe.key, is_out_of_place=not at_home), [fact])


def is_at_home(world: World, name: str, place: str) -> bool | None:
    """None if the place makes no difference to them."""
    is_a_foe = name not in world.heroes and bool(place)
    return places_of(roster.foe(world, name).group.kind).get(place) if is_a_foe else None


def places_of(kind: Kind) -> dict[str, bool]:
    """It goes by the bonus, so that a troll called Grim is still a troll."""
    texts = {edge.text for edge in kind.edges}
    return next((places for name, places in _AT_HOME.items() if OPPONENTS[name].edges[0].text in texts), {})


def with_place(world: World, names: Iterable[str], place: str) -> World:
    for name in filter(None, names):
        if (at_home := is_at_home(world, name, place)) is not None:
            world = roster.with_group(world, roster.foe(world, name).key, is_out_of_place=not at_home)
    return world
