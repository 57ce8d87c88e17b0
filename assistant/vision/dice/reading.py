"""From a picture to its dice, each with a value, a place and any doubt."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from assistant.messages.sight import Doubt, SeenDie
from assistant.vision.dice import views
from assistant.vision.dice.close_ups import NO_DIE, NO_PIPS, CloseUp, look_closely
from assistant.vision.dice.finding import Place, find_places
from assistant.vision.dice.geometry import find_tilted, pips_fit
from assistant.vision.dice.views import Floats
from assistant.vision.marks import Mark
from assistant.vision.pictures import Picture

SURE = 0.9
_WORTH_A_SECOND_LOOK = 0.05
_PERHAPS_A_DIE = 0.3
_FEWEST_PIXELS = 16


@dataclass(frozen=True)
class _Candidate:
    looks: tuple[CloseUp, ...]

    @property
    def place(self) -> Place:
        return self.looks[-1].place

    @property
    def odds(self) -> Floats:
        return np.asarray(np.mean([look.odds for look in self.looks], axis=0), np.float32)

    @property
    def is_a_die(self) -> float:
        return float(1 - self.odds[NO_DIE])

    @property
    def lean(self) -> Floats:
        return np.asarray(np.mean([look.lean for look in self.looks], axis=0), np.float32)

    def shares_a_die_with(self, other: "_Candidate") -> bool:
        """Two faces of one die lie apart, but the middle of the die is half a side behind each."""
        one, two = (np.array([each.place.x, each.place.y]) - each.lean * each.place.size / 2 for each in (self, other))
        reach = 0.6 * max(self.place.size, other.place.size)
        return min(self.place.distance(other.place), float(np.linalg.norm(one - two))) < reach


def find_dice(picture: Picture) -> tuple[SeenDie, ...]:
    """In reading order. Whatever may be a die is listed, with a doubt if it can't be announced."""
    candidates = _without_overlaps(_candidates(picture))
    if not candidates:
        return ()
    leans = np.array([each.lean for each in candidates])
    places = np.array([(each.place.x, each.place.y) for each in candidates], np.float32) / max(picture.shape)
    tilted = find_tilted(leans, places)
    return _in_reading_order([_judge(each, picture, tilt) for each, tilt in zip(candidates, tilted, strict=True)])


def all_sure(dice: Sequence[SeenDie]) -> bool:
    return bool(dice) and not any(die.doubt for die in dice)


def marks_for(dice: Iterable[SeenDie]) -> tuple[Mark, ...]:
    return tuple(Mark(str(die.value or ""), die.x, die.y, die.size, not die.doubt) for die in dice)


def _candidates(picture: Picture) -> list[_Candidate]:
    halves = views.pyramid(picture, 5)
    first = [
        look for look in look_closely(halves, find_places(picture)) if 1 - look.odds[NO_DIE] > _WORTH_A_SECOND_LOOK
    ]
    second = look_closely(halves, [look.place for look in first], mirrored=True)
    return [each for each in map(_Candidate, zip(first, second, strict=True)) if each.is_a_die > _PERHAPS_A_DIE]


def _without_overlaps(candidates: list[_Candidate]) -> list[_Candidate]:
    kept: list[_Candidate] = []
    for each in sorted(candidates, key=lambda each: -each.is_a_die * each.place.strength):
        if not any(each.shares_a_die_with(other) for other in kept):
            kept.append(each)
    return kept


def _judge(candidate: _Candidate, picture: Picture, tilted: bool) -> SeenDie:
    (height, width), place, odds = picture.shape[:2], candidate.place, candidate.odds
    likeliest = int(odds.argmax())
    value = 0 if likeliest == NO_PIPS else likeliest
    confidence = float(odds[value]) if value else 0.0
    doubt: Doubt = ""
    if min(place.x, place.y, width - place.x, height - place.y) < 0.45 * place.size:
        doubt = "cut off"
    elif likeliest == NO_PIPS:
        doubt = "no pips"
    elif tilted and value:
        doubt = "tilted"
    elif confidence < SURE or place.size < _FEWEST_PIXELS or not pips_fit(candidate.looks[-1].pips, value):
        doubt = "unclear"
    return SeenDie(value, place.x / width, place.y / height, confidence, place.size / width, doubt)


def _in_reading_order(dice: list[SeenDie]) -> tuple[SeenDie, ...]:
    rows: list[list[SeenDie]] = []
    for die in sorted(dice, key=lambda die: die.y):
        if not rows or die.y - rows[-1][0].y > die.size:
            rows.append([])
        rows[-1].append(die)
    return tuple(die for row in rows for die in sorted(row, key=lambda die: die.x))
