"""Which cubes a place means. It takes the box's own words for places, and also those for a block of cubes."""

from collections.abc import Sequence

from assistant.dialogue.throws.places import place_by_touch
from assistant.messages.cubes import Crop

Spot = tuple[float, float]
MARK = "@"
"""Begins a place where a cube's name might stand: "@far left corner", "@near row"."""
_ROWS = {"far row": 0, "middle row": 1, "near row": 2}
_COLUMNS = {"left column": 0, "middle column": 1, "right column": 2}
_THREES = {"first row": 0, "second row": 1, "third row": 2}
_IN_LINE = 0.06


def is_several(ref: object) -> bool:
    return isinstance(ref, str) and ref.removeprefix(MARK) in _ROWS | _COLUMNS | _THREES and ref.startswith(MARK)


def spots_of(crops: Sequence[Crop], count: int) -> list[Spot]:
    """Cubes that the camera didn't see lie as they are read out, in rows of three."""
    rows = (count + 2) // 3
    return [(crop.x, crop.y) for crop in crops] or [((at % 3 + 0.5) / 3, (at // 3 + 0.5) / rows) for at in range(count)]


def lying_at(place: str, spots: Sequence[Spot]) -> list[int]:
    """By the tray's thirds, unless only the thirds of the cubes' own spread single one out."""
    among_them = list(zip(*(_spread(axis) for axis in zip(*spots, strict=True)), strict=True))
    if place in _THREES:
        return [at for at in range(len(spots)) if at // 3 == _THREES[place]]
    if place in _ROWS | _COLUMNS:
        axis, third = (1, _ROWS[place]) if place in _ROWS else (0, _COLUMNS[place])
        return [at for at, spot in enumerate(among_them) if int(3 * spot[axis]) == third]
    in_tray, in_group = (
        [at for at, spot in enumerate(each) if place_by_touch(*spot) == place] for each in (spots, among_them)
    )
    both = [at for at in in_tray if at in in_group]
    return both if len(both) == 1 else in_tray or in_group


def _spread(values: Sequence[float]) -> list[float]:
    low, width = min(values), max(values) - min(values)
    return [0.1 + 0.8 * (value - low) / width if width > _IN_LINE else 0.5 for value in values]
