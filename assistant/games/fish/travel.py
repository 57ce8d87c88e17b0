"""Moving the party over the map, one hex a turn."""

from dataclasses import replace

from assistant.games.fish import hexes
from assistant.games.fish.briefs import home_of
from assistant.games.fish.facts import MapLoaded, Travelled
from assistant.games.fish.hexes import Spot
from assistant.games.fish.sea_map import MAX_SIDE, read_map
from assistant.games.fish.sight import nearest, party_at
from assistant.games.fish.state import Sea, Voyage
from assistant.rules.game import Outcome
from assistant.rules.intents import Amount
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import spoken


def travel(
    sea: Sea, ask: Ask, direction: str = "", count: Amount = 1, way: str = "", toward: str = "", until: str = ""
) -> Outcome[Sea]:
    """Several hexes take as many turns. The `way` is "on" as before, or "back" along the party's own trail.

    It may head `toward` a kind of water, or go on `until` it is in one.
    """
    voyage, sea_map = sea.voyage, read_map(sea.voyage.map_text)
    if not 1 <= count <= MAX_SIDE:
        raise Refusal(f"Move from one to {spoken(MAX_SIDE)} hexes.")
    if way == "back" and not direction:
        return _go_back(sea, count)
    if goal := (toward or until) * (not direction and not (way and voyage.heading)):
        direction = hexes.bearing(party_at(voyage), nearest(voyage, goal))
    direction = direction or voyage.heading * bool(way) or ask.choice("direction", "Which way?", hexes.COMPASS, "way")
    steps = 0
    while steps < count or (until and until not in sea_map.terrain[party_at(voyage)]):
        if hexes.neighbour(party_at(voyage), direction) not in sea_map.terrain:
            raise Refusal("That leads off the map, into empty sea. Choose another way.")
        voyage, steps = _one_hex(voyage, direction), steps + 1
    return _moved(sea, voyage, direction, steps)


def visit(sea: Sea, ask: Ask, host: str, overrule: bool = False, unseen: bool = False) -> Outcome[Sea]:
    """Swims all the way to a critter's waters. That shows where they are, so it takes the GM's word."""
    if not (overrule or unseen):
        raise Refusal("Only the GM knows the way there.", overrulable=True)
    voyage, goal, sea_map = sea.voyage, home_of(sea, host), read_map(sea.voyage.map_text)
    if (start := party_at(voyage)) == goal:
        raise Refusal("The party is there already.")
    while (spot := party_at(voyage)) != goal:
        ways = (way for way in hexes.AROUND if hexes.neighbour(spot, way) in sea_map.terrain)
        voyage = _one_hex(voyage, min(ways, key=lambda way: hexes.distance(hexes.neighbour(spot, way), goal)))
    return _moved(sea, voyage, hexes.bearing(start, goal), voyage.turns - sea.voyage.turns)


def _one_hex(voyage: Voyage, direction: str) -> Voyage:
    spot, trail = hexes.neighbour(party_at(voyage), direction), (*voyage.trail, party_at(voyage))[-MAX_SIDE:]
    return replace(_arrive(voyage, spot), turns=voyage.turns + 1, heading=direction, trail=trail)


def _go_back(sea: Sea, count: int) -> Outcome[Sea]:
    trail = sea.voyage.trail
    if count > len(trail):
        raise Refusal("I don't know the way back that far. Say a direction.")
    heading = hexes.bearing((*trail, party_at(sea.voyage))[-count], trail[-count])
    voyage = replace(
        sea.voyage, at=trail[-count], trail=trail[:-count], turns=sea.voyage.turns + count, heading=heading
    )
    return _moved(sea, voyage, "back", count)


def _moved(sea: Sea, voyage: Voyage, direction: str, steps: int) -> Outcome[Sea]:
    sea_map = read_map(voyage.map_text)
    is_new = sea_map.place_at(party_at(voyage)) not in (None, *map(sea_map.place_at, sea.voyage.visited))
    return Outcome(replace(sea, voyage=voyage), [Travelled(direction, steps, voyage, is_new)])


def place_party(sea: Sea, ask: Ask, column: int, row: int) -> Outcome[Sea]:
    columns, rows = read_map(sea.voyage.map_text).size
    if not (1 <= column <= columns and 1 <= row <= rows):
        raise Refusal(f"The map has {spoken(columns)} columns and {spoken(rows)} rows.")
    return _moved(sea, replace(_arrive(sea.voyage, (column, row)), trail=()), "", 0)


def load_map(sea: Sea, ask: Ask, text: str = "") -> Outcome[Sea]:
    sea_map = read_map(text)
    return Outcome(replace(sea, voyage=Voyage(text)), [MapLoaded(sea_map.title, sea_map.ignored)])


def ways_to_say() -> list[tuple[str, str]]:
    return [(said, way) for way in hexes.COMPASS for said in dict.fromkeys((way, way.replace("-", "")))]


def _arrive(voyage: Voyage, spot: Spot) -> Voyage:
    return replace(voyage, at=spot, visited=tuple(dict.fromkeys((*voyage.visited, spot))))
