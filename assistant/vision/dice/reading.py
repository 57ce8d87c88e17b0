"""From a picture to its dice, each with a value, a place and any doubt."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from assistant.messages.sight import Doubt, SeenDie
from assistant.vision.dice.candidates import Candidate, find_candidates
from assistant.vision.dice.close_ups import NO_PIPS
from assistant.vision.dice.geometry import find_tilted
from assistant.vision.marks import Mark
from assistant.vision.pictures import Picture

_FEWEST_PIXELS = 16
_NEAREST_THE_EDGE = 0.45


def find_dice(picture: Picture) -> tuple[SeenDie, ...]:
    """In reading order. Whatever may be a die is listed, with a doubt if it can't be announced."""
    candidates = find_candidates(picture)
    if not candidates:
        return ()
    places = np.array([(each.place.x, each.place.y) for each in candidates], np.float32) / max(picture.shape)
    tilted = find_tilted(np.array([each.lean for each in candidates]), places)
    dice = [_judge(each, picture, tilt) for each, tilt in zip(candidates, tilted, strict=True)]
    if not any(each.is_plain for each in candidates):  # with no plain die in sight, a guess is worth nothing
        dice = [replace(die, value=0, confidence=0.0) for die in dice]
    return _in_reading_order(dice)


def all_sure(dice: Sequence[SeenDie]) -> bool:
    return bool(dice) and not any(die.doubt for die in dice)


def marks_for(dice: Iterable[SeenDie]) -> tuple[Mark, ...]:
    return tuple(Mark(str(die.value or ""), die.x, die.y, die.size, not die.doubt) for die in dice)


def _judge(candidate: Candidate, picture: Picture, tilted: bool) -> SeenDie:
    (height, width), place = picture.shape[:2], candidate.place
    value = 0 if candidate.verdict == NO_PIPS or candidate.stray else candidate.verdict
    doubt: Doubt = ""
    if min(place.x, place.y, width - place.x, height - place.y) < _NEAREST_THE_EDGE * place.size:
        doubt = "cut off"
    elif candidate.verdict == NO_PIPS:
        doubt = "no pips"
    elif value and (tilted or candidate.two_faced):
        doubt = "tilted"
    elif not (value and candidate.is_sure) or place.size < _FEWEST_PIXELS:
        doubt = "unclear"
    confidence = float(candidate.odds[value]) if value else 0.0
    return SeenDie(value, place.x / width, place.y / height, confidence, place.size / width, doubt)


def _in_reading_order(dice: list[SeenDie]) -> tuple[SeenDie, ...]:
    rows: list[list[SeenDie]] = []
    for die in sorted(dice, key=lambda die: die.y):
        if not rows or die.y - rows[-1][0].y > die.size:
            rows.append([])
        rows[-1].append(die)
    return tuple(die for row in rows for die in sorted(row, key=lambda die: die.x))
