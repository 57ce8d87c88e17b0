"""How far to believe a reading: for each question, a logistic curve over its signs, fitted on rendered scenes."""

import json
import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path

Signs = Mapping[str, float]
WEIGHTS = Path(__file__).parents[2] / "data" / "dice-trust.json"
_SUREST = 0.999
"""Beyond this, a network's odds tell more about how it was trained than about the picture."""


def chance(question: str, signs: Signs) -> float:
    weights = _weights()[question]
    return odds_from(weights["usual"] + sum(weights[name] * value for name, value in signs.items()))


def odds_from(logit: float) -> float:
    return 1 / (1 + math.exp(-logit))


def logit(odds: float) -> float:
    odds = min(max(odds, 1 - _SUREST), _SUREST)
    return math.log(odds / (1 - odds))


@cache
def _weights() -> dict[str, Signs]:
    return dict(json.loads(WEIGHTS.read_text("utf-8")))
