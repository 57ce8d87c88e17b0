"""Geometry of a map of flat-topped hexes, counted from 1, whose even columns sit half a hex lower."""

import math

Spot = tuple[int, int]

AROUND = ("north", "north-east", "south-east", "south", "south-west", "north-west")
COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
_STEPS = dict(zip(AROUND, ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)), strict=True))


def neighbour(spot: Spot, direction: str) -> Spot:
    """East and west keep to the row, which zigzags."""
    if direction in ("east", "west"):
        return spot[0] + (1 if direction == "east" else -1), spot[1]
    (q, r), (across, down) = _axial(spot), _STEPS[direction]
    return _spot(q + across, r + down)


def distance(one: Spot, other: Spot) -> int:
    (q, r), (other_q, other_r) = _axial(one), _axial(other)
    return max(abs(q - other_q), abs(r - other_r), abs(q + r - other_q - other_r))


def between(one: Spot, other: Spot, side: int) -> list[Spot]:
    """The hexes that a straight line crosses, without its ends. Along an edge, `side` (1 or -1) says which."""
    (q, r), (other_q, other_r), steps = _axial(one), _axial(other), distance(one, other)
    return [
        _nearest(q + (other_q - q) * step / steps + side * 1e-6, r + (other_r - r) * step / steps + side * 2e-6)
        for step in range(1, steps)
    ]


def bearing(one: Spot, other: Spot) -> str:
    """The nearest point of the compass. For a hex next door it is the direction that leads there."""
    (q, r), (other_q, other_r) = _axial(one), _axial(other)
    east, north = 1.5 * (other_q - q), -math.sqrt(3) * (other_r - r + (other_q - q) / 2)
    return COMPASS[round(math.atan2(east, north) / (math.pi / 4)) % 8]


def _axial(spot: Spot) -> Spot:
    return spot[0], spot[1] - (spot[0] - 1) // 2


def _spot(q: int, r: int) -> Spot:
    return q, r + (q - 1) // 2


def _nearest(q: float, r: float) -> Spot:
    whole_q, whole_r, whole_s = round(q), round(r), round(-q - r)
    off_q, off_r, off_s = abs(whole_q - q), abs(whole_r - r), abs(whole_s + q + r)
    if off_q > max(off_r, off_s):
        return _spot(-whole_r - whole_s, whole_r)
    return _spot(whole_q, -whole_q - whole_s if off_r > off_s else whole_r)
