"""Places in the tray, as a hand would find them."""

_DEPTHS = ("far", "", "near")
_SIDES = ("left", "", "right")


def place_by_touch(x: float, y: float) -> str:
    """Such as "near left corner", "far edge" or "in the middle". `x` and `y` run from 0 to 1 from the far left."""
    depth, side = _DEPTHS[_third(y)], _SIDES[_third(x)]
    if depth and side:
        return f"{depth} {side} corner"
    if depth:
        return f"{depth} edge"
    return f"{side} side" if side else "in the middle"


def _third(share: float) -> int:
    return max(0, min(2, int(share * 3)))
