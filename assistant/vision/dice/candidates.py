"""Decides which of the finder's places are dice with pips, looking longer at those that are in doubt."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from assistant.vision.dice.close_ups import NO_DIE, NO_PIPS, CloseUp, look_closely
from assistant.vision.dice.faces import PIPS
from assistant.vision.dice.finding import Place
from assistant.vision.dice.poses import witness
from assistant.vision.dice.trust import Signs, logit
from assistant.vision.networks import Floats
from assistant.vision.pictures import Picture

_FEW_PIPS = 2
_SURE, _SURE_IF_PIPS_AGREE = 0.88, 0.75
_PLAIN = 0.6
_BEYOND_DOUBT = 0.95
_WORTH_A_SECOND_LOOK = 0.1
_PERHAPS_A_DIE = 0.3
_WORTH_A_DOUBT = 0.25
_MOST_UNLIKE, _MOST_UNLIKE_IF_ONE = 1.6, 1.3
_NEAREST_DICE, _SMALLEST_PIP = 0.85, 0.15
_MOST_SQUEEZE, _PLAINLY_LEVEL = 0.2, 0.77
_HUGE, _STRONG_ENOUGH_IF_HUGE = 0.4, 0.7
"""A mat with coins on it looks much like a die that fills the picture."""
_STRONG_ENOUGH_IF_ODD = 0.65
_NUMERAL_IF_ONE = 0.03
"""A one needs more proof: a bold numeral has its pattern."""
_FURTHER_LOOKS = ((1.15, False), (0.92, True))


@dataclass(frozen=True, eq=False)
class Candidate:
    """The first look is from the finder's rough place, and the rest from a better one.

    A die `on_edge` has no one top face. A `stray` is faint, and unlike the others in size.
    """

    looks: tuple[CloseUp, ...]
    on_edge: bool = False
    stray: bool = False

    @cached_property
    def place(self) -> Place:
        return self.looks[1].place

    @cached_property
    def odds(self) -> Floats:
        """The finder sees more of the surroundings, so it too has a say in whether this is a die."""
        odds = np.add.reduce([look.odds for look in self.looks[-3:]])
        odds[NO_DIE] *= (1 / self.place.strength - 1) ** 1.5
        return np.asarray(odds / odds.sum(), np.float32)

    @cached_property
    def lean(self) -> Floats:
        return np.asarray(sum(look.lean for look in self.looks) / len(self.looks), np.float32)

    @cached_property
    def squeeze(self) -> float:
        return sum(look.squeeze for look in self.looks[1:]) / len(self.looks[1:])

    @cached_property
    def verdict(self) -> int:
        return int(self.odds.argmax())

    @cached_property
    def weight(self) -> float:
        """What both networks make of its being a die of any kind."""
        return float(1 - self.odds[NO_DIE]) * self.place.strength

    @cached_property
    def is_plain(self) -> bool:
        """It has a likely value, and most looks show pips to match."""
        return self.verdict not in (NO_DIE, NO_PIPS) and bool(self.odds.max() >= _PLAIN) and self._pips_agree > 0.5

    @cached_property
    def _pips_agree(self) -> float:
        return sum(look.pips == self.verdict for look in self.looks[1:]) / len(self.looks[1:])

    @cached_property
    def is_sure(self) -> bool:
        if not self.is_plain or (self.verdict == 1 and self.odds[NO_PIPS] > _NUMERAL_IF_ONE):
            return False
        # Mapped pips settle a doubt between values. They don't show it to be a die: a playing card has them too.
        enough = _SURE_IF_PIPS_AGREE if self._pips_agree == 1 and 1 - self.odds[NO_DIE] >= _SURE else _SURE
        return bool(self.odds.max() >= enough)

    @cached_property
    def has_a_dies_pips(self) -> bool:
        """However little the finder thought of it."""
        value = 1 + int(self.odds[1:NO_PIPS].argmax())
        by_reader = sum(look.odds[value] for look in self.looks) / len(self.looks)
        return bool(by_reader > _WORTH_A_DOUBT) and any(look.pips == value for look in self.looks[1:])

    def signs(self, halves: Sequence[Picture]) -> Signs:
        """For the question whether it is a die that shows this value."""
        return {
            "value": logit(float(self.odds.max())),
            "found": logit(self.place.strength),
            "witness": witness(halves, self.place, PIPS),
            "few": float(self.verdict <= _FEW_PIPS),
        }

    def holds(self, other: "Candidate") -> bool:
        """A square tray with one die in it looks like a one. No pip is tiny, or looks like a die of several pips."""
        inside = other.place.size < 0.5 * self.place.size > self.place.distance(other.place)
        is_too_small = other.place.size < _SMALLEST_PIP * self.place.size and other.weight > _PERHAPS_A_DIE
        return inside and (is_too_small or (other.is_sure and other.verdict > 1))

    def shares_a_die_with(self, other: "Candidate") -> bool:
        """Two faces of one die lie apart, but the middle of the die is half a side behind each."""
        reach, apart = 0.6 * max(self.place.size, other.place.size), self.place.distance(other.place)
        too_near = max(reach, _NEAREST_DICE * (self.place.size + other.place.size) / 2)
        if not too_near <= apart < 3 * reach:
            return apart < too_near
        one, two = (np.array([each.place.x, each.place.y]) - each.lean * each.place.size / 2 for each in (self, other))
        return float(np.linalg.norm(one - two)) < reach


def find_candidates(halves: Sequence[Picture], places: Sequence[Place]) -> list[Candidate]:
    huge = _HUGE * min(halves[0].shape[:2])
    places = [each for each in places if each.size < huge or each.strength > _STRONG_ENOUGH_IF_HUGE]
    everything = _looked_at(halves, places)
    dice = _likely_dice(everything)
    if more := _looked_at(halves, _resized(places, dice)):
        dice = _likely_dice(everything := everything + more)
    dice = _likely_dice([_look_longer(halves, each) for each in dice])
    return [
        replace(die, on_edge=_is_two_faced(die, everything) or _is_squeezed(die, dice), stray=_is_stray(die, dice))
        for die in dice
    ]


def _looked_at(halves: Sequence[Picture], places: Sequence[Place]) -> list[Candidate]:
    glances = (look_closely(halves, place) for place in places)
    return [
        Candidate((glance, look_closely(halves, glance.place, mirrored=True)))
        for glance in glances
        if 1 - glance.odds[NO_DIE] > _WORTH_A_SECOND_LOOK
    ]


def _resized(places: Sequence[Place], dice: Sequence[Candidate]) -> list[Place]:
    """The finder can take a small die for a far larger one. So what came to nothing is tried at the others' size."""
    sizes = [die.place.size for die in dice if die.is_plain]
    if not sizes:
        return []
    size = statistics.median(sizes)
    tries = (replace(each, size=size) for each in places if _MOST_UNLIKE < each.size / size < _MOST_UNLIKE**2)
    return [each for each in tries if not any(each.overlaps(die.place) for die in dice)]


def _look_longer(halves: Sequence[Picture], die: Candidate) -> Candidate:
    if die.is_sure and die.odds.max() > _BEYOND_DOUBT:
        return die
    further = (look_closely(halves, die.place, zoom=zoom, mirrored=mirrored) for zoom, mirrored in _FURTHER_LOOKS)
    return Candidate((*die.looks, *further))


def _likely_dice(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Plain dice come first. Anything less is kept if it is about their size: a missed die is a wrong total."""
    kept: list[Candidate] = []
    for each in sorted(candidates, key=lambda each: (not each.is_plain, -each.weight)):
        among_dice = any(other.is_plain for other in kept)
        possible = each.weight > _PERHAPS_A_DIE or (among_dice and each.has_a_dies_pips)
        convincing = each.is_plain or (possible and not _is_odd_in_size(each, kept))
        if convincing and not any(map(each.shares_a_die_with, kept)) and not any(map(each.holds, candidates)):
            kept.append(each)
    return kept


def _is_odd_in_size(die: Candidate, dice: Sequence[Candidate], by: float = _MOST_UNLIKE) -> bool:
    sizes = [other.place.size for other in dice if other.is_plain and other is not die]
    return bool(sizes) and not min(sizes) / by < die.place.size < max(sizes) * by


def _is_stray(die: Candidate, dice: Sequence[Candidate]) -> bool:
    by = _MOST_UNLIKE_IF_ONE if die.verdict == 1 else _MOST_UNLIKE
    return die.place.strength < _STRONG_ENOUGH_IF_ODD and _is_odd_in_size(die, dice, by)


def _is_squeezed(die: Candidate, dice: Sequence[Candidate]) -> bool:
    """Round pips on most others show that the camera is not the cause. A six's run together, and tell nothing."""
    are_round = [other.squeeze < _MOST_SQUEEZE / 2 for other in dice if other.is_plain and other is not die]
    is_suspect = die.verdict != 6 and die.squeeze > _MOST_SQUEEZE and die.place.strength < _PLAINLY_LEVEL
    return is_suspect and 2 * sum(are_round) > len(are_round)


def _is_two_faced(die: Candidate, everything: Sequence[Candidate]) -> bool:
    def rivals(other: Candidate) -> bool:
        apart = die.place.distance(other.place) / die.place.size
        if not 1 / _MOST_UNLIKE < other.place.size / die.place.size < _MOST_UNLIKE:
            return False
        if apart > 0.55 and other.has_a_dies_pips:
            return True
        differs = other.verdict not in (NO_DIE, NO_PIPS, die.verdict)
        return apart > 0.3 and differs and (other.is_sure or other.weight > 0.8 * die.weight)

    return any(die.shares_a_die_with(other) and rivals(other) for other in everything)
