"""From a picture to its dice, each with a kind, a value, a place and any doubt."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from assistant.messages.sight import Doubt, SeenDie
from assistant.vision.dice import views
from assistant.vision.dice.candidates import Candidate, find_candidates
from assistant.vision.dice.close_ups import NO_DIE, NO_PIPS
from assistant.vision.dice.faces import NOTHING, PIPS
from assistant.vision.dice.finding import Place, Places, bears_dice, searches
from assistant.vision.dice.geometry import find_tilted
from assistant.vision.dice.numerals import Numeral, find_numerals
from assistant.vision.dice.poses import glance_at
from assistant.vision.dice.trust import chance
from assistant.vision.dice.vantage import Sighting, Vantage
from assistant.vision.marks import Mark
from assistant.vision.networks import Floats
from assistant.vision.pictures import Picture

_FEWEST_PIXELS, _FEWEST_WITH_NUMERALS, _FEWEST_FOR_A_D20 = 16, 24, 36
_NEAREST_THE_EDGE, _NEAREST_IF_NO_CUBE = 0.45, 0.65
_LIKE_PIPS, _BORNE_OUT, _SURELY_PIPS, _LIKE_A_CUBE = 0.5, 0.75, 0.9, 0.3
_MOST_UNLIKE, _SPECK = 1.6, 0.5
_NO_CLUTTER, _UNMISTAKABLE, _SURELY_NOTHING = 0.94, 0.995, 0.9
_STEEP_LEANS = (0.3, 0.55)


@dataclass(frozen=True, eq=False)
class _Found:
    """A die as either reader has it. A `plain` one is a die beyond doubt, whatever it shows."""

    place: Place
    lean: Floats
    value: int | None
    sides: int
    confidence: float
    doubt: Doubt
    plain: bool
    steep: float
    has_pips: bool = False
    perhaps_a_numeral: bool = False
    needs_a_proven_view: bool = False


def find_dice(picture: Picture, sides: int = 0, vantage: Vantage | None = None) -> tuple[SeenDie, ...]:
    """In reading order. Whatever may be a die is listed, with a doubt if it can't be announced.

    Expecting dice of so many `sides` settles a doubt between kinds. A die that is plainly another kind stays so.
    A fixed camera keeps one `vantage` for all its pictures, so that earlier throws help to tell its view.
    It may be mounted any way round, whereas a photo is taken to be upright.
    """
    found = _search(views.brightened(views.pyramid(picture, 5)), sides, upright=vantage is None)
    if not found:
        return ()
    places = np.array([(each.place.x, each.place.y) for each in found], np.float32) / max(picture.shape)
    tilted = find_tilted(np.array([each.lean for each in found]), places)
    view = (vantage or Vantage()).view_with(
        [Sighting(each.value, each.place, each.steep) for each in found if each.plain]
    )
    if view == "aside":
        tilted = [tilt or not each.has_pips for each, tilt in zip(found, tilted, strict=True)]
    elif view == "unproven":
        found = [replace(each, doubt=each.doubt or "unclear") if each.needs_a_proven_view else each for each in found]
    if not any(each.plain for each in found):  # with no plain die in sight, a guess is worth nothing
        found = [replace(each, value=None) for each in found]
    return _in_reading_order([_seen(each, picture, tilt) for each, tilt in zip(found, tilted, strict=True)])


def all_sure(dice: Sequence[SeenDie]) -> bool:
    return bool(dice) and not any(die.doubt for die in dice)


def marks_for(dice: Iterable[SeenDie]) -> tuple[Mark, ...]:
    return tuple(Mark(_label(die), die.x, die.y, die.size, not die.doubt) for die in dice)


def _label(die: SeenDie) -> str:
    if die.value is None:
        return ""
    return str(die.value) if die.sides == 6 else f"{die.value} (d{die.sides})"


def _search(halves: Sequence[Picture], sides: int, upright: bool) -> list[_Found]:
    found: list[_Found] = []
    for places, least_size in searches(halves):
        found = _read(halves, places, sides, upright)
        plain = [each for each in found if each.plain]
        sizes = [each.place.size for each in plain if each.sides != 6 or not each.doubt]
        may_be_a_tray = len(plain) == 1 and plain[0].sides == 6 and bears_dice(halves, plain[0].place)
        if sizes and min(sizes) >= least_size and not may_be_a_tray:
            break
    return found


def _read(halves: Sequence[Picture], places: Places, sides: int, upright: bool) -> list[_Found]:
    candidates = find_candidates(halves, places.pips)
    pips = [found for each in candidates if (found := _with_pips(each, halves))]
    read = [each.place for each in pips if not each.doubt]
    unread = [each.place for each in pips if each.doubt]
    numerals = find_numerals(halves, (*places.numerals, *unread), read, sides, upright)
    return _merged(pips, [_with_numerals(each) for each in numerals if each.is_worth_a_doubt])


def _with_pips(candidate: Candidate, halves: Sequence[Picture]) -> _Found | None:
    """The witness is asked whether it is clutter. A numeral can pass for pips too, which the pose network tells."""
    place, verdict = candidate.place, candidate.verdict
    no_clutter = chance("pips", candidate.signs(halves)) if candidate.is_plain else 0
    is_unmistakable = no_clutter > _UNMISTAKABLE and candidate.is_sure and verdict > 1
    glance = None if is_unmistakable else glance_at(halves, place)
    if glance and not candidate.is_plain and glance.odds_of(NOTHING) > _SURELY_NOTHING:
        return None
    like_pips, like_numerals = (glance.odds_of(PIPS), glance.odds_of(6)) if glance else (1, 0)
    denied = like_pips + like_numerals < _LIKE_A_CUBE
    perhaps_a_numeral = like_pips < _LIKE_PIPS * (1 - glance.odds_of(NOTHING) if glance else 1)
    enough = _NO_CLUTTER if like_pips > _BORNE_OUT else _UNMISTAKABLE
    is_vetoed = denied or perhaps_a_numeral or no_clutter < enough
    value = None if verdict in (NO_DIE, NO_PIPS) or candidate.stray or (denied and not candidate.is_plain) else verdict
    doubt: Doubt = ""
    if verdict == NO_PIPS:
        doubt = "no pips"
    elif value and candidate.on_edge:
        doubt = "tilted"
    elif is_vetoed or not (value and candidate.is_sure) or place.size < _FEWEST_PIXELS:
        doubt = "unclear"
    plain = not denied if candidate.is_plain else bool(glance and value and like_pips > _SURELY_PIPS)
    steep = float(np.interp(np.linalg.norm(candidate.lean), _STEEP_LEANS, (0, 1)))
    confidence = float(candidate.odds[verdict])
    return _Found(place, candidate.lean, value, 6, confidence, doubt, plain, steep, True, perhaps_a_numeral)


def _with_numerals(numeral: Numeral) -> _Found:
    pose = numeral.pose
    doubt: Doubt = ""
    if pose.is_strange:
        doubt = "no pips"
    elif numeral.is_between_faces:
        doubt = "tilted"
    elif not numeral.is_sure or pose.place.size < (_FEWEST_FOR_A_D20 if numeral.sides == 20 else _FEWEST_WITH_NUMERALS):
        doubt = "unclear"
    value = numeral.value if numeral.is_legible else None
    steep = numeral.steep
    found = _Found(pose.place, pose.lean, value, numeral.sides, numeral.confidence, doubt, numeral.is_plain, steep)
    return replace(found, needs_a_proven_view=numeral.needs_a_proven_view)


def _merged(pips: Sequence[_Found], numerals: Sequence[_Found]) -> list[_Found]:
    """Where both readers claim a die, one that is sure has it. If both are, it is in doubt."""
    sizes = [each.place.size for each in (*pips, *numerals) if not each.doubt]
    kept = [each for each in pips if not (each.doubt and each.place.size < _SPECK * min(sizes, default=0))]
    for numeral in numerals:
        is_odd = bool(sizes) and not min(sizes) / _MOST_UNLIKE < numeral.place.size < max(sizes) * _MOST_UNLIKE
        rivals = [each for each in kept if each.place.overlaps(numeral.place)]
        yields = any(each.plain and not (each.perhaps_a_numeral and numeral.value is not None) for each in rivals)
        if numeral.doubt and (is_odd or yields):
            continue
        kept = [each for each in kept if each not in rivals]
        kept.append(numeral if all(each.doubt for each in rivals) else replace(numeral, doubt="unclear"))
    return kept


def _seen(found: _Found, picture: Picture, tilted: bool) -> SeenDie:
    (height, width), place, doubt = picture.shape[:2], found.place, found.doubt
    margin = (_NEAREST_THE_EDGE if found.sides == 6 else _NEAREST_IF_NO_CUBE) * place.size
    if min(place.x, place.y, width - place.x, height - place.y) < margin:
        doubt = "cut off"
    elif found.value is None:
        doubt = "no pips" if doubt == "no pips" else "unclear"
    elif tilted:
        doubt = "tilted"
    confidence, sides = (0.0, 0) if found.value is None else (found.confidence, found.sides)
    return SeenDie(found.value, place.x / width, place.y / height, confidence, place.size / width, doubt, sides=sides)


def _in_reading_order(dice: list[SeenDie]) -> tuple[SeenDie, ...]:
    rows: list[list[SeenDie]] = []
    for die in sorted(dice, key=lambda die: die.y):
        if not rows or die.y - rows[-1][0].y > die.size:
            rows.append([])
        rows[-1].append(die)
    return tuple(die for row in rows for die in sorted(row, key=lambda die: die.x))
