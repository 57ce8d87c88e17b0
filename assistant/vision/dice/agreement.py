"""Several frames of one still tray, taken together."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from assistant.messages.sight import SeenDie
from assistant.vision.camera import Shot
from assistant.vision.dice.reading import all_sure
from assistant.vision.pictures import Picture

_MOST_FRAMES = 3


def read_shot(shot: Shot, read: Callable[[Picture], Sequence[SeenDie]]) -> tuple[SeenDie, ...]:
    """Two frames that agree are enough. A doubt gets a third."""
    readings = [read(shot.picture)]
    while readings[0] and len(readings) < _MOST_FRAMES and (picture := shot.again()) is not None:
        readings.append(read(picture))
        if all_sure(combine(readings)):
            break
    return combine(readings)


def combine(readings: Sequence[Sequence[SeenDie]]) -> tuple[SeenDie, ...]:
    sightings: list[list[SeenDie]] = []
    for die in (die for reading in readings for die in reading):
        for same in sightings:
            if math.hypot(die.x - same[0].x, die.y - same[0].y) < 0.4 * die.size:
                same.append(die)
                break
        else:
            sightings.append([die])
    return tuple(_verdict(same, len(readings)) for same in sightings)


def _verdict(sightings: list[SeenDie], frames: int) -> SeenDie:
    """Sure if every frame shows the same value and most are sure of it."""
    best = max(sightings, key=lambda die: (not die.doubt, die.confidence))
    doubts = [die.doubt for die in sightings if die.doubt]
    confidence = sum(die.confidence for die in sightings if die.shows_the_same(best)) / frames
    if len(sightings) != frames or not all(map(best.shows_the_same, sightings)) or 2 * len(doubts) >= frames:
        return replace(best, confidence=confidence, doubt=doubts[0] if doubts else "unclear")
    # Frames of one scene share most of their faults, so each counts for less than a fresh witness.
    return replace(best, confidence=1 - (1 - confidence) / math.sqrt(frames))
