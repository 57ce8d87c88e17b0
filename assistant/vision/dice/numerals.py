"""Finds the dice that have numerals, and reads each one's kind and number."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from assistant.vision import networks
from assistant.vision.dice import views
from assistant.vision.dice.faces import BAR, EMBLEM, FACE_WIDTHS, NOTHING, TEXTS, VALUES
from assistant.vision.dice.finding import Place
from assistant.vision.dice.poses import Pose, find_pose, with_second_opinion, witness
from assistant.vision.dice.trust import Signs, chance, logit, odds_from
from assistant.vision.networks import Floats
from assistant.vision.pictures import Picture

_LOOKS = ((views.turns(16), 1.0), (views.turns(16, 0.2), 1.12))
"""Turns, and zoom. The face network knows a numeral within 20 degrees of upright, so about two turns show it one."""
_SURE, _SURE_IF_A_CUBE = (0.97, 0.94), 0.95
"""The pair is for a die that was not asked for, and for one that was.

They are chances in the rendered scenes, which are far harder than a tray: a quarter of those are seen from aside.
"""
_SURELY_THE_TOP, _SURELY_A_D20S_TOP, _THE_TOP_IF_FROM_ABOVE = 0.98, 0.992, 0.9
"""The last is enough once other dice have shown that the camera looks down."""
_TOP_NETWORKS_BIAS = 1
"""As a logit. It was trained on far more steep views than the pose network."""
_BEYOND_DOUBT = 0.985
_CLEAR, _LEGIBLE = 0.94, 0.6
_SURELY_A_DIE, _SURELY_NO_COIN, _PERHAPS_NOTHING = 0.85, 0.97, 0.05
_FAINTEST, _STRONG = 0.27, 0.6
_NEVER_CERTAIN = 0.03
_PERHAPS_A_MINUS = 0.35
"""Nothing tells a thin minus from a bare 1, so that is announced only when a d6 was asked for."""
_EXPECTED = 10
"""How much likelier the kind of die that was asked for is than any other."""
_STEEPEST_CUBE = 0.6
"""The sine of the lean at which the next face is nearly as good a top."""

_FACES = [(sides, value) for sides, values in VALUES.items() for value in values]
_SIDES = np.array(list(VALUES))
_KIND_OF = np.array([list(VALUES).index(sides) for sides, _ in _FACES])
_SPELLINGS = {(10, 10): ("0", "10"), (100, 0): ("00",)}
_WRITTEN = np.array([[text in _SPELLINGS.get(face, [str(face[1])]) for text in TEXTS] for face in _FACES], np.float32)


@dataclass(frozen=True, eq=False)
class Numeral:
    """`kinds` are the odds of each kind in `VALUES`, and `texts` how plainly each text stood upright at some turn.

    `expected` is the sides that were asked for, or 0. `witness` is asked only about a d6.
    """

    pose: Pose
    kinds: Floats
    texts: Floats
    expected: int
    witness: float = 0

    @cached_property
    def _evidence(self) -> Floats:
        return np.asarray(self.texts / (1 + _NEVER_CERTAIN - self.texts), np.float32)

    @cached_property
    def _scores(self) -> Floats:
        return np.asarray(self.kinds[_KIND_OF] * (_WRITTEN * self._evidence).max(axis=1), np.float32)

    @property
    def sides(self) -> int:
        return _FACES[self._scores.argmax()][0]

    @property
    def value(self) -> int:
        return _FACES[self._scores.argmax()][1]

    @property
    def clarity(self) -> float:
        return float((_WRITTEN[self._scores.argmax()] * self.texts).max())

    @property
    def is_legible(self) -> bool:
        return self.clarity >= _LEGIBLE and not self.pose.is_strange

    @property
    def is_plain(self) -> bool:
        """A die beyond doubt, whatever it shows."""
        if self.is_legible:
            return chance("kind", self.signs["kind"]) >= _SURELY_A_DIE
        return self.pose.numbered >= _SURELY_NO_COIN and self.pose.place.strength >= _STRONG

    @property
    def is_worth_a_doubt(self) -> bool:
        """A missed die is a wrong total."""
        stands_out = self.pose.place.strength >= _STRONG or (self.clarity >= _CLEAR and self.share > 0.5)
        is_likely = self.is_legible and stands_out and self.pose.odds_of(NOTHING) < _PERHAPS_NOTHING
        return self.is_plain or is_likely or self.pose.is_strange

    @cached_property
    def share(self) -> float:
        """The best face's share of the evidence for all faces of all kinds."""
        emblem = self._evidence[TEXTS.index(EMBLEM)]
        return float(self._scores.max() / (self._scores.sum() + emblem + _NEVER_CERTAIN))

    @cached_property
    def signs(self) -> dict[str, Signs]:
        """For three questions: is it a die of this kind, is this its front face's number, and is that face the top?"""
        pose, share = self.pose, logit(self.share)
        cube, is_a_d20 = {"d6": float(self.sides == 6), "witness": self.witness}, float(self.sides == 20)
        kind = logit(pose.numbered * float(self.kinds[_KIND_OF[self._scores.argmax()]]))
        nothing, found = logit(pose.odds_of(NOTHING)), logit(pose.place.strength)
        lean = 10 * float(np.linalg.norm(pose.lean))
        return {
            "kind": {"kind": kind, "nothing": nothing, "found": found, "share": share, "d20": is_a_d20} | cube,
            "number": {"share": share, "clarity": logit(self.clarity), "wobble": 10 * pose.wobble, "d20": is_a_d20},
            self.top_question: {"astray": pose.astray, "steep": pose.steep, "lean": lean},
        }

    @property
    def is_a_legible_d20(self) -> bool:
        """Its pose has the top network's warnings, which have a curve of their own."""
        return self.sides == 20 and self.is_legible

    @property
    def top_question(self) -> str:
        return "top of a d20" if self.is_a_legible_d20 else "top"

    @property
    def steep(self) -> float:
        """The odds of its being seen from aside."""
        return odds_from(self.pose.steep - _TOP_NETWORKS_BIAS * self.is_a_legible_d20)

    @property
    def on_top(self) -> float:
        return chance(self.top_question, self.signs[self.top_question])

    @cached_property
    def confidence(self) -> float:
        return chance("kind", self.signs["kind"]) * chance("number", self.signs["number"])

    @property
    def is_sure(self) -> bool:
        may_be_fate = self.sides == 6 != self.expected and self.texts[TEXTS.index(BAR)] > _PERHAPS_A_MINUS
        enough = _SURE_IF_A_CUBE if self.sides == 6 else _SURE[self.sides == self.expected]
        return self.is_legible and self.confidence >= enough and self.witness >= 0 and not may_be_fate

    @property
    def is_between_faces(self) -> bool:
        if self.sides == 6:
            return bool(np.linalg.norm(self.pose.lean) > _STEEPEST_CUBE)
        return self.on_top < _THE_TOP_IF_FROM_ABOVE

    @property
    def needs_a_proven_view(self) -> bool:
        return self.sides != 6 and self.on_top < (_SURELY_A_D20S_TOP if self.sides == 20 else _SURELY_THE_TOP)


def find_numerals(
    halves: Sequence[Picture], places: Iterable[Place], taken: Sequence[Place], expected: int, upright: bool = True
) -> list[Numeral]:
    """Whatever may be a die with numerals. `taken` places need no look. `expected` is the sides asked for, or 0."""
    poses: list[Pose] = []
    for place in places:
        if place.strength >= _FAINTEST and not any(map(place.is_same_as, (*taken, *(pose.place for pose in poses)))):
            pose = find_pose(halves, place)
            poses += [pose] * (pose.may_be_numbered or pose.is_strange)
    kept: list[Numeral] = []
    numerals = [_read(halves, pose, expected, upright) for pose in poses]
    for each in sorted(numerals, key=lambda each: -each.pose.numbered * each.pose.place.strength * each.clarity):
        if not any(each.pose.place.overlaps(other.pose.place) for other in kept):
            kept.append(each)
    return kept


def _read(halves: Sequence[Picture], pose: Pose, expected: int, upright: bool) -> Numeral:
    kinds = pose.odds[: len(VALUES)] * np.where(expected == _SIDES, np.float32(_EXPECTED), np.float32(1))
    width, looks = pose.place.size * FACE_WIDTHS[_SIDES[kinds.argmax()]], []
    for turns, zoom in _LOOKS:
        faces = views.turned_views(halves, pose.front, turns * (zoom * views.FACE / width), views.FACE)
        odds = networks.as_odds(networks.run_all("numeral-face", faces)[0])
        odds[:, TEXTS.index("1")] += odds[:, TEXTS.index(BAR)]
        odds[:, TEXTS.index(EMBLEM)] = odds[:, TEXTS.index(EMBLEM)].mean()  # it is one at every turn
        looks.append(odds.max(axis=0))
        numeral = Numeral(pose, kinds / kinds.sum(), np.mean(looks, axis=0), expected)
        if numeral.share > _BEYOND_DOUBT or not numeral.is_legible:
            break
    if numeral.is_legible and numeral.sides == 6:
        return replace(numeral, witness=witness(halves, pose.place, 6))
    if numeral.is_a_legible_d20:
        return replace(numeral, pose=with_second_opinion(halves, pose, upright))
    return numeral
