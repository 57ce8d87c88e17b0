"""Names many faces at once, from how well each fits each label and from what is known of cubes.

A throw tends to come from one box, a name belongs to one face, and faces that lie up together are on different cubes.
None of that is certain, so each is a weight, and the weights are combined by belief propagation.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from assistant.rules.cubes import BOXED_SETS, Face

Matrix = NDArray[np.float64]
_SHARPNESS = 1.5
_ROUNDS = 25
_SURE = {"classic": (0.95, 6.0), "voyages": (0.95, 6.0), "actions": (0.99, 0.5)}
"""The least chance, and the most nats behind a face's best fit. SigLIP confuses the little figures of Actions."""
_WORTH_SAYING = 0.2
_UNHEARD_OF = 14.0
"""The fit of a usual right name. A stranger's may be in no list, so a face that fits nothing so well is suspect."""
_ROOM, _ABSENCE = 1.0, 1.5
"""Names added to those left in a set, lest the last be forced on a stranger; and nats for each missing sibling."""
_LAST_FEW = (2.5, 4.0), (0, 20)
"""By the faces on its barest cube, the pull of a set's last names: a stranger would have come with five more."""
_WITNESSES = 2
"""Faces that are plainly of a set, each by itself. With fewer, strangers can talk each other into it."""
_STRAY_BOXED, _STRAY_UNLISTED, _APART = 0.03, 0.1, 5.0
"""In faces: the pull of a set that nothing else points to, and the most say of all those in other throws."""
_LIKENESSES, _SAME_FACE = (-0.35, -0.12, 0.0), (0.003, 0.1, 0.5)
"""By the matcher's score for two pictures, how freely they may share a name."""
_SHARE_OF_PAIRS_ON_A_CUBE = 5 / 53


@dataclass(frozen=True)
class Verdict:
    """No `face` if nothing is worth saying. A face of no set is one of the common things."""

    face: Face | None
    chance: float = 0.0
    is_sure: bool = False


def judge(
    labels: Sequence[Face], fits: Matrix, told: Mapping[int, int], likeness: Matrix, together: NDArray[np.bool_]
) -> list[Verdict]:
    """`fits` is in nats, by face and label. `told` gives the label of each face that a person named."""
    behind = fits.max(axis=1, keepdims=True) - fits
    odds = np.exp(-behind)
    boxed = [at for at, label in enumerate(labels) if label.set]
    listed, unlisted = odds[:, boxed] + 1e-12, odds.mean(axis=1)
    unlisted += np.exp(_UNHEARD_OF - fits.max(axis=1)) / len(labels)
    for name in BOXED_SETS:  # the odds are fair between sets, but too timid within one
        own = [labels[at].set == name for at in boxed]
        sharp = listed[:, own] ** _SHARPNESS
        listed[:, own] = sharp * (listed[:, own].sum(axis=1) / sharp.sum(axis=1))[:, None]
    for face, label in told.items():
        listed[face], unlisted[face] = 1e-12, 1e-12
        listed[face, boxed.index(label)] = 1
    sharing = np.interp(likeness, _LIKENESSES, _SAME_FACE) * np.where(together, 0.1, 1)
    chances, swaps = _beliefs([labels[at] for at in boxed], listed, unlisted, sharing, together)
    plain = [at for row, fit in zip(chances, odds, strict=True) if fit[at := boxed[row.argmax()]] > fit.sum() / 2]
    witnesses = Counter(labels[at].set for at in (*plain, *told.values()))
    verdicts = []
    for face, row in enumerate(chances):
        best, elsewhere = int(row.argmax()), 1 - row.sum()
        if elsewhere > 0.5:
            label = int(odds[face].argmax())
            chance = float(1 / odds[face].sum())
            verdicts.append(Verdict(Face(labels[label].name, set="") if chance > _WORTH_SAYING else None, chance))
        else:
            least, most_behind = _SURE[labels[boxed[best]].set]
            is_sure = row[best] / (1 + swaps[face]) > least and behind[face, boxed[best]] < most_behind
            is_sure = is_sure and witnesses[labels[boxed[best]].set] >= _WITNESSES
            verdicts.append(Verdict(labels[boxed[best]], float(row[best]), bool(is_sure)))
    return verdicts


def _beliefs(
    labels: Sequence[Face], listed: Matrix, unlisted: Matrix, sharing: Matrix, together: NDArray[np.bool_]
) -> tuple[Matrix, Matrix]:
    """The chance of each face having each listed label, and the odds that it should trade names with another.

    Propagation makes two faces that could trade agree on one way round, however slight its lead.
    """
    count = len(listed)
    in_set = np.array([[label.set == name for name in BOXED_SETS] for label in labels], float)
    cubes = sorted({(label.set, label.cube) for label in labels})
    on_cube = np.array([[(label.set, label.cube) == cube for cube in cubes] for label in labels], float)
    cube_in_set = (on_cube.T @ in_set > 0).astype(float)
    others = 1 - np.eye(count)
    apart = _APART / count / (1 + (together * others).sum(axis=1, keepdims=True))
    company, sharing = np.where(together, 1, apart) * others, sharing * others
    first, second = np.nonzero(np.triu(together, 1))
    senders, receivers = np.concatenate([first, second]), np.concatenate([second, first])

    shares = np.full((count, len(BOXED_SETS) + 1), 1.0)
    name_is_free, cube_is_free = np.ones_like(listed), np.ones_like(listed)
    in_play, nearly_whole = np.ones_like(listed), np.zeros(len(BOXED_SETS))
    messages = np.ones((len(senders), len(cubes)))
    for _ in range(_ROUNDS):
        room = (name_is_free * cube_is_free * in_play) @ in_set + _ROOM
        claims = listed * cube_is_free * in_play * ((shares[:, :-1] / room) @ in_set.T)
        claims *= (
            1 + ((nearly_whole * (shares[:, :-1] / shares.sum(axis=1, keepdims=True)) ** 2) @ in_set.T) * name_is_free
        )
        weights, stray = claims * name_is_free, (unlisted * shares[:, -1])[:, None]
        total = weights.sum(axis=1, keepdims=True) + stray
        chances = weights / total

        by_set = np.hstack([chances @ in_set, stray / total])
        nearly_whole = np.interp(_on_barest_cube(chances @ on_cube, cube_in_set), *_LAST_FEW)
        shares = company @ by_set + (*[_STRAY_BOXED] * len(BOXED_SETS), _STRAY_UNLISTED)

        in_play = np.sqrt(in_play * (_in_play(chances @ on_cube, cube_in_set) @ on_cube.T))

        claims = claims / np.maximum(total - weights, 1e-6 * claims + 1e-300)
        name_is_free = np.sqrt(name_is_free * (1 + sharing @ claims) / (1 + others @ claims))

        on_their_own = (weights / cube_is_free) @ on_cube
        on_their_own /= on_their_own.sum(axis=1, keepdims=True) + stray
        slack = cube_in_set @ _slack(on_their_own[first], on_their_own[second], cube_in_set)
        without_them = (chances @ on_cube)[senders] / np.roll(messages, len(first), axis=0)
        without_them /= without_them.sum(axis=1, keepdims=True) + by_set[senders, -1:]
        messages = np.sqrt(messages * (1 - (1 - slack) * without_them))
        blocked = np.zeros((count, len(cubes)))
        np.add.at(blocked, receivers, np.log(messages))
        cube_is_free = np.exp(np.maximum(blocked, -7)) @ on_cube.T
    best = chances.argmax(axis=1)
    as_theirs = (listed * cube_is_free)[:, best]
    as_theirs[receivers, senders] /= messages[np.arange(len(senders)), on_cube.argmax(axis=1)[best[senders]]]
    as_theirs *= (
        (chances.max(axis=1) > 0.5) * (best[:, None] != best) / (listed * cube_is_free)[np.arange(count), best][:, None]
    )
    return chances, (as_theirs * as_theirs.T).sum(axis=1)


def _in_play(by_cube: Matrix, cube_in_set: Matrix) -> Matrix:
    """Once most cubes of a set have shown several faces, one that has shown no other is probably not on the table."""
    siblings = by_cube.sum(axis=0) - by_cube
    in_each_set = ((siblings * by_cube).sum(axis=0) @ cube_in_set) / (by_cube.sum(axis=0) @ cube_in_set + 1e-9)
    usual = cube_in_set @ np.minimum(in_each_set, 3)
    return np.asarray(np.minimum(np.exp(_ABSENCE * (siblings - usual)), 1))


def _on_barest_cube(by_cube: Matrix, cube_in_set: Matrix) -> Matrix:
    return np.asarray(np.where(cube_in_set, by_cube.sum(axis=0)[:, None], np.inf).min(axis=0))


def _slack(first: Matrix, second: Matrix, cube_in_set: Matrix) -> Matrix:
    """For each set, how far the throws break the rule of one face to a cube, as two boxes of one kind would."""
    first, second = (np.where(each > 0.9, 1.0, 0.0) for each in (first, second))
    clashes = (first * second).sum(axis=0) @ cube_in_set
    by_chance = ((first @ cube_in_set) * (second @ cube_in_set)).sum(axis=0) * _SHARE_OF_PAIRS_ON_A_CUBE
    return np.asarray(np.clip((clashes + 0.5) / (by_chance + 1), 0.05, 1))
