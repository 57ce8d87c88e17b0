"""Finds one known phrase in a short sound."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from assistant.speech.audio import Samples
from assistant.speech.recognising.phones.network import Network
from assistant.speech.recognising.phones.spectrum import HOP, Frames, band_levels

_WORST_FRAME = 7.0
_LAST_PHONE_WITHIN = 4
"""Frames after the rest. Any later one is the next word's: the S of "Jarvis, say that again"."""


class Sighting(NamedTuple):
    """`misfit` is in nats for each phone, behind the best run of any phones. `end` is the sample of its last phone."""

    misfit: float
    end: int


def spot(network: Network, sound: Samples, ways: Iterable[str], earliest_end: int) -> Sighting:
    """Each way to say it is a string of phones."""
    levels, step = band_levels(sound.astype(np.float32)), network.stride * HOP
    chances = network.hear(levels, levels.max()).chances
    costs = np.minimum(chances.max(axis=1, keepdims=True) - chances, _WORST_FRAME)
    first = min(max(earliest_end // step, 0), len(costs) - 1)
    phrases = [[network.phones[phone] for phone in way.split()] for way in ways]
    misfits = np.min([_misfits(costs, phones) for phones in phrases], axis=0)[first:]
    all_but_the_last = int(np.argmax(misfits <= misfits.min() + _WORST_FRAME / min(map(len, phrases))))
    end = first + int(misfits[: all_but_the_last + _LAST_PHONE_WITHIN + 1].argmin())
    return Sighting(float(misfits.min()), (end + 1) * step)


def _misfits(costs: Frames, phones: Sequence[int]) -> list[float]:
    """For each frame, the best fit of the phrase whose last phone begins there."""
    entering = costs[:, phones]
    staying, reached, found = np.minimum(entering, costs[:, :1]), np.full(len(phones), np.inf), []
    for enter, stay in zip(entering, staying, strict=True):
        entered = np.r_[0, reached[:-1]] + enter
        reached = np.minimum(entered, reached + stay)
        found.append(entered[-1] / len(phones))
    return found
