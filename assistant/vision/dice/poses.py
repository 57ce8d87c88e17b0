"""What the pose network makes of one place: the kind of die, if it is one, and where its front face is."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from assistant.vision import networks
from assistant.vision.dice import views
from assistant.vision.dice.faces import KINDS, PIPS, STRANGE, VALUES
from assistant.vision.dice.finding import Place
from assistant.vision.networks import Floats
from assistant.vision.pictures import Picture

_GLANCE, _LOOK = views.turns(2), views.turns(6, 0.4) * np.array([[[1], [1]], [[-1], [1]]] * 3, np.float32)
_WORTH_A_LOOK, _SURELY_STRANGE = 0.1, 0.9
_DECISIVE = 3
_UPS = np.array([(0, -1), (1, 0), (0, 1), (-1, 0)], np.float32)


@dataclass(frozen=True, eq=False)
class Pose:
    """`odds` are in the order of `KINDS`. The front face is a cube's top, or else the one that faces the lens.

    `front` is its middle in pixels, and `lean` is as a close-up's. `astray` is the logit of its not being the top face,
    and `steep` of the table's being seen from more than 26 degrees. `wobble` is how far the looks disagree about
    `front`, in sizes.
    """

    odds: Floats
    place: Place
    front: Floats
    lean: Floats
    astray: float
    steep: float
    wobble: float

    def odds_of(self, kind: int) -> float:
        return float(self.odds[KINDS.index(kind)])

    @property
    def numbered(self) -> float:
        """The odds of its being any kind of die whose numerals are read."""
        return float(self.odds[: len(VALUES)].sum())

    @property
    def is_strange(self) -> bool:
        return self.odds_of(STRANGE) > _SURELY_STRANGE

    @property
    def may_be_numbered(self) -> bool:
        """At this size a numeral on a cube looks much like a pip or a picture."""
        return self.odds_of(6) > 0.3 or self.numbered + (self.odds_of(6) > _WORTH_A_LOOK) * self.odds_of(PIPS) > 0.5


def find_pose(halves: Sequence[Picture], place: Place) -> Pose:
    """A glance finds the middle. Six looks from there, turned and mirrored, even out each other's errors."""
    glance = glance_at(halves, place)
    return _look(halves, glance.place, _LOOK) if glance.numbered > _WORTH_A_LOOK else glance


def glance_at(halves: Sequence[Picture], place: Place) -> Pose:
    return _look(halves, place, _GLANCE)


def witness(halves: Sequence[Picture], place: Place, kind: int) -> float:
    """The logit of this being the top of a d6, with `PIPS` or numerals. Each witness has dwelt on lookalikes."""
    network = "numeral-witness" if kind == PIPS else "numeral-cube"
    logits: list[float] = []
    for turns in (_GLANCE[:1], _GLANCE[1:], _LOOK):
        numbers = _run(network, halves, place, turns, views.DIE_IN_SURROUNDINGS)
        logits += numbers[:, KINDS.index(kind)].tolist()
        if abs(mean := statistics.fmean(logits)) > _DECISIVE:
            break
    return mean


def with_second_opinion(halves: Sequence[Picture], d20: Pose, upright: bool) -> Pose:
    """The top network has dwelt on the shading and shadow that tell a d20's side face from its top.

    It also goes by which way is up. Unless the picture is `upright`, each way is tried, and their odds are averaged.
    """
    logits = [
        _run("numeral-top", halves, d20.place, _LOOK, views.DIE_IN_SURROUNDINGS, up)[:, -2:].mean(axis=0)
        for up in (_UPS[:1] if upright else _UPS)
    ]
    astray, steep = np.log(np.exp(logits).mean(axis=0)).tolist()
    return replace(d20, astray=astray, steep=steep)


def _run(
    network: str, halves: Sequence[Picture], place: Place, turns: Floats, shown_size: int, up: Floats = _UPS[0]
) -> Floats:
    centre, extent = np.array([place.x, place.y], np.float32), np.array(halves[0].shape[1::-1], np.float32)
    portraits = views.turned_views(halves, centre, turns * (shown_size / place.size), views.PORTRAIT)
    outwards = (centre - extent / 2) / extent.max()
    bearings = np.hstack([views.OUTWARDS_GAIN * turns @ outwards, turns @ up])
    return networks.run_all(network, portraits, bearings)[0]


def _look(halves: Sequence[Picture], place: Place, turns: Floats) -> Pose:
    centre = np.array([place.x, place.y], np.float32)
    numbers = _run("numeral-pose", halves, place, turns, views.DIE_IN_PORTRAIT)
    logits, measures = numbers[:, : len(KINDS)], numbers[:, len(KINDS) :]
    middles, fronts, leans = (np.einsum("nij,ni->nj", turns, measures[:, at : at + 2]) for at in (0, 2, 5))
    (x, y), front = (centre + each.mean(axis=0) * place.size for each in (middles, fronts))
    better = Place(float(x), float(y), place.size * math.exp(measures[:, 4].mean()), place.strength)
    astray, steep = measures[:, 7:].mean(axis=0).tolist()
    odds, wobble = networks.as_odds(logits.mean(axis=0)), float(fronts.std(axis=0).sum())
    return Pose(odds, better, front, leans.mean(axis=0), astray, steep, wobble)
