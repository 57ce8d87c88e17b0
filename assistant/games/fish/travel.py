"""Moving the party over the map, one hex a turn."""

from dataclasses import replace

from assistant.games.fish import hexes
from assistant.games.fish.facts import MapLoaded, Travelled
from assistant.games.fish.hexes import Spot
from assistant.games.fish.sea_map import MAX_SIDE, read_map
from assistant.games.fish.sight import party_at
from assistant.games.fish.state import Sea, Voyage
from assistant.rules.game import Outcome
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.wording import spoken


def travel(sea: Sea, ask: Ask, direction: str = "", count: int = 1) -> Outcome[Sea]:
    """Several hexes take as many turns."""
    direction, voyage = direction or ask.choice("direction", "Which way?", hexes.COMPASS, among="way"), sea.voyage
    if not 1 <= count <= MAX_SIDE:
        raise Refusal(f"Move from one to {spoken(MAX_SIDE)} hexes.")
    for _ in range(count):
        spot = hexes.neighbour(party_at(voyage), direction)
        if spot not in read_map(voyage.map_text).terrain:
            raise Refusal("That leads off the map, into empty sea. Choose another way.")
        voyage = replace(_arrive(voyage, spot), turns=voyage.turns + 1)
    return Outcome(replace(sea, voyage=voyage), [Travelled(direction, count, voyage)])


def place_party(sea: Sea, ask: Ask, column: int, row: int) -> Outcome[Sea]:
    columns, rows = read_map(sea.voyage.map_text).size
    if not (1 <= column <= columns and 1 <= row <= rows):
        raise Refusal(f"The map has {spoken(columns)} columns and {spoken(rows)} rows.")
    voyage = _arrive(sea.voyage, (column, row))
    return Outcome(replace(sea, voyage=voyage), [Travelled("", 0, voyage)])


def load_map(sea: Sea, ask: Ask, text: str = "") -> Outcome[Sea]:
    sea_map = read_map(text)
    return Outcome(replace(sea, voyage=Voyage(text)), [MapLoaded(sea_map.title, sea_map.ignored)])


def ways_to_say() -> list[tuple[str, str]]:
    return [(said, way) for way in hexes.COMPASS for said in dict.fromkeys((way, way.replace("-", "")))]


def _arrive(voyage: Voyage, spot: Spot) -> Voyage:
    return replace(voyage, at=spot, visited=tuple(dict.fromkeys((*voyage.visited, spot))))
