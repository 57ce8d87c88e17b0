"""What the party can see, for the ear and for the eye. It never mentions a critter or a place's name."""

from functools import lru_cache

from assistant.games.fish import hexes
from assistant.games.fish.hexes import Spot
from assistant.games.fish.sea_map import OPEN, SOUP, TERRAIN, SeaMap, read_map
from assistant.games.fish.state import Sea, Voyage
from assistant.rules.display import Chart, Hex
from assistant.rules.refusal import Refusal
from assistant.rules.wording import counted, listed, sentences, spoken

_SIGHT = 6
_OVERHEAD = {
    OPEN: "You're in open sea",
    SOUP: "You're in soupy water, and can see only one hex",
    "light weed": "You're under light weed, which only covers the surface",
    "medium weed": "You're in medium weed, hanging thirty feet down",
    "heavy weed": "You're in heavy weed, hanging sixty feet down",
}


def party_at(voyage: Voyage) -> Spot:
    return voyage.at or read_map(voyage.map_text).start


@lru_cache(maxsize=2048)
def visible_from(sea_map: SeaMap, spot: Spot) -> frozenset[Spot]:
    """Soup can be seen from outside, but not into or through. From inside it, only the next hex shows."""
    reach = 1 if sea_map.terrain[spot] == SOUP else _SIGHT
    return frozenset(
        other
        for other in sea_map.terrain
        if abs(other[0] - spot[0]) <= reach
        and hexes.distance(spot, other) <= reach
        and any(SOUP not in map(sea_map.terrain.get, hexes.between(spot, other, side)) for side in (1, -1))
    )


def here(voyage: Voyage) -> str:
    return _OVERHEAD[read_map(voyage.map_text).terrain[party_at(voyage)]]


def position(voyage: Voyage) -> str:
    column, row = party_at(voyage)
    return f"Column {spoken(column)}, row {spoken(row)}"


def look_around(sea: Sea, direction: str = "") -> str:
    """The nearest of each kind of water; or, in one direction, each change along the way."""
    sea_map, spot = read_map(sea.voyage.map_text), party_at(sea.voyage)
    if direction:
        return _look_along(sea_map, spot, direction)
    sights = []
    for terrain in TERRAIN.values():
        spots = [other for other in visible_from(sea_map, spot) if sea_map.terrain[other] == terrain]
        if spots and terrain != sea_map.terrain[spot]:
            nearest = min(hexes.distance(spot, other) for other in spots)
            ways = sorted({hexes.bearing(spot, other) for other in spots if hexes.distance(spot, other) == nearest})
            sights.append((nearest, f"{terrain}, {counted(nearest, 'hex', 'hexes')} {listed(ways)}"))
    return sentences(here(sea.voyage), *[text for _, text in sorted(sights)] or ["It's the same all around"])


def nearest(voyage: Voyage, goal: str) -> Spot:
    """The start if the goal is "home", or else the nearest other hex in sight whose water has that word in its name."""
    sea_map, spot = read_map(voyage.map_text), party_at(voyage)
    seen = (other for other in sorted(visible_from(sea_map, spot)) if goal in sea_map.terrain[other])
    if not (spots := [other for other in ([sea_map.start] if goal == "home" else seen) if other != spot]):
        raise Refusal("You're where you started." if goal == "home" else f"There's no {goal} in sight.")
    return min(spots, key=lambda other: (hexes.distance(spot, other), abs(other[1] - spot[1])))


def way_to(sea: Sea, toward: str) -> str:
    spot = party_at(sea.voyage)
    if toward in read_map(sea.voyage.map_text).terrain[spot]:
        return sentences(here(sea.voyage))
    goal = nearest(sea.voyage, toward)
    steps = f"{counted(hexes.distance(spot, goal), 'hex', 'hexes')} {hexes.bearing(spot, goal)}"
    return sentences(f"{'Where you started' if toward == 'home' else f'The nearest {toward}'} is {steps}")


def where_is_the_party(sea: Sea) -> str:
    return sentences(position(sea.voyage), here(sea.voyage), f"{counted(sea.voyage.turns, 'turn')} so far")


def chart(sea: Sea, for_gm: bool) -> Chart:
    return _chart(sea.voyage, for_gm)


@lru_cache(maxsize=4)
def _chart(voyage: Voyage, for_gm: bool) -> Chart:
    sea_map, spot = read_map(voyage.map_text), party_at(voyage)
    stood = {sea_map.start, spot, *voyage.visited}
    shown = sea_map.terrain if for_gm else set[Spot]().union(*(visible_from(sea_map, each) for each in stood))
    places = {each: sea_map.place_at(each) if for_gm else None for each in sorted(shown)}
    cells = tuple(Hex(*each, sea_map.terrain[each], place.name if place else "") for each, place in places.items())
    notes = tuple((place.name, place.brief) for place in sea_map.places if for_gm)
    text = sentences(position(voyage), look_around(Sea(voyage=voyage)))
    if for_gm and (place := sea_map.place_at(spot)):
        text = sentences(text, f"This is {place.name}", place.brief)
    return Chart(sea_map.title, *sea_map.size, cells, spot, text, notes)


def _look_along(sea_map: SeaMap, start: Spot, direction: str) -> str:
    seen, stretches, spot = visible_from(sea_map, start), list[list[str]](), start
    while (spot := hexes.neighbour(spot, direction)) in seen:
        if not stretches or stretches[-1][0] != sea_map.terrain[spot]:
            stretches.append([])
        stretches[-1].append(sea_map.terrain[spot])
    parts = [f"{counted(len(stretch), 'hex', 'hexes')} of {stretch[0]}" for stretch in stretches]
    if spot not in sea_map.terrain:
        parts.append("the edge of the map")
    return sentences(f"{direction}: {', then '.join(parts)}")
