"""A map, read from the text of its TOML file. map.toml explains the format."""

import tomllib
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from typing import Any

from assistant.games.fish import hexes
from assistant.games.fish.hexes import Spot
from assistant.rules.refusal import Refusal

MAX_SIDE = 40
OPEN, SOUP = "open sea", "soupy water"
TERRAIN = {".": OPEN, "s": SOUP, "l": "light weed", "m": "medium weed", "h": "heavy weed"}

_KEYS, _PLACE_KEYS = {"title", "start", "hexes", "places"}, {"name", "columns", "rows", "brief", "rim"}
_SCENARIO = (files(__package__) / "map.toml").read_text("utf-8")


@dataclass(frozen=True)
class Place:
    name: str
    columns: range
    rows: range
    brief: str
    rim: bool


@dataclass(frozen=True, eq=False)
class SeaMap:
    title: str
    start: Spot
    terrain: dict[Spot, str]
    places: tuple[Place, ...]
    ignored: tuple[str, ...]
    """Keys that mean nothing. They are not refused, because campaigns keep their map as it was written."""

    @property
    def size(self) -> Spot:
        return max(self.terrain)

    def place_at(self, spot: Spot) -> Place | None:
        if self.terrain[spot] == OPEN:
            return None
        on_rim = any(self.terrain.get(hexes.neighbour(spot, way), OPEN) == OPEN for way in hexes.AROUND)
        covering = (p for p in self.places if spot[0] in p.columns and spot[1] in p.rows and (on_rim or not p.rim))
        return next(covering, None)


@lru_cache(maxsize=4)
def read_map(text: str) -> SeaMap:
    """The scenario's own map if there is no text."""
    try:
        document = _lower_keys(tomllib.loads(text or _SCENARIO))
    except (ValueError, RecursionError) as error:
        raise Refusal(f"The map is not valid TOML: {error}.") from None
    terrain = _terrain(document.get("hexes"))
    start = _pair(document.get("start", [1, 1]), "start")
    if start not in terrain:
        raise Refusal("The map's start lies outside its hexes.")
    places = document.get("places", [])
    if not isinstance(places, list) or not all(isinstance(place, dict) for place in places):
        raise Refusal("Each of the map's places starts with a line that says [[places]].")
    title = str(document.get("title", "")).strip()[:60] or "your own"
    ignored = {*document.keys() - _KEYS, *(key for place in places for key in _lower_keys(place).keys() - _PLACE_KEYS)}
    return SeaMap(title, start, terrain, tuple(map(_place, places)), tuple(sorted(ignored)))


def _lower_keys(table: dict[str, Any]) -> dict[str, Any]:
    return {key.casefold(): value for key, value in table.items()}


def _terrain(drawing: object) -> dict[Spot, str]:
    if not isinstance(drawing, str) or not drawing.strip():
        raise Refusal('The map needs hexes = """ followed by one line of letters for each row.')
    rows = ["".join(line.split()).casefold() for line in drawing.splitlines() if line.strip()]
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        raise Refusal(f"A map has at most {MAX_SIDE} columns and {MAX_SIDE} rows.")
    for number, row in enumerate(rows, 1):
        if strange := sorted(set(row) - TERRAIN.keys()):
            raise Refusal(f"Row {number} of the map has {strange[0]!r}. Use only {' '.join(TERRAIN)}")
        if len(row) != len(rows[0]):
            raise Refusal(f"Row {number} of the map has {len(row)} hexes, and row 1 has {len(rows[0])}.")
    return {(column, row): TERRAIN[letter] for row, line in enumerate(rows, 1) for column, letter in enumerate(line, 1)}


def _pair(value: object, what: str) -> Spot:
    if not (isinstance(value, list) and len(value) == 2 and all(type(number) is int for number in value)):
        raise Refusal(f"In the map, {what} must be two whole numbers, like [3, 12].")
    return value[0], value[1]


def _place(table: dict[str, Any]) -> Place:
    table = _lower_keys(table)
    name = str(table.get("name", "a place"))
    (left, right), (top, bottom) = (sorted(_pair(table.get(key), f"{key} of {name}")) for key in ("columns", "rows"))
    rim = str(table.get("rim")).casefold() in ("true", "yes")
    return Place(name, range(left, right + 1), range(top, bottom + 1), str(table.get("brief", "")), rim)
