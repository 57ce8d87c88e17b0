"""Cuts batches for training out of the rendered scenes, turning, squeezing and recolouring each piece."""

import pickle
from functools import cached_property

import cv2
import numpy as np
import torch

from assistant.vision.dice import views
from assistant.vision.dice.close_ups import NO_PIPS, look_closely
from assistant.vision.dice.faces import ASKEW, EMBLEM, FACE_WIDTHS, KINDS, NOTHING, PIPS, STRANGE, TEXTS, VALUES
from assistant.vision.dice.finding import Places
from assistant.vision.dice.poses import glance_at
from models.dice.paint import log_uniform
from models.dice.samples import batch_of
from models.dice.scenes import SIDE
from models.numerals.networks import WAYS

_TILE = 112
_WIDTHS = np.array([FACE_WIDTHS.get(kind, FACE_WIDTHS[6]) for kind in KINDS])
_UPRIGHT, _ASKEW = np.radians(20), np.radians(36)
_LEVEL, _SQUARE_ON = 0.14, 0.33


class Scenes:
    def __init__(self, folder):
        scenes = [scene for path in sorted(folder.glob("scenes-*.pickle")) for scene in pickle.loads(path.read_bytes())]
        self._halves = [views.pyramid(cv2.imdecode(jpeg, cv2.IMREAD_COLOR), 2) for jpeg, _ in scenes]
        for number, (_, labels) in enumerate(scenes):
            labels["scene"] = number
        self._labels = [labels for _, labels in scenes]
        self._numbered = [labels[labels["kind"] < len(VALUES)] for _, labels in scenes]
        labels = np.concatenate([labels for _, labels in scenes])
        labels = labels[labels["whole"]]
        self._dice, self._nothing = labels[labels["kind"] < len(VALUES)], labels[labels["kind"] == KINDS.index(NOTHING)]
        self._pips, self._strange = (labels[labels["kind"] == KINDS.index(kind)] for kind in (PIPS, STRANGE))
        self._d6, self._d20 = (labels[labels["kind"] == KINDS.index(kind)] for kind in (6, 20))
        self._pictured = self._strange[self._strange["text"] == TEXTS.index(EMBLEM)]

    @cached_property
    def _places(self):
        return [Places().widened(halves, 0.7 * SIDE) for halves in self._halves]

    @cached_property
    def _lures(self):
        """What the finders that ship take for dice, such as plugs, dominoes and the boxes of a character sheet.

        The more a finder believes in one, the more often it is listed.
        """
        lures = []
        for scene, places in enumerate(self._places):
            for each in (*places.pips, *places.numerals):
                if each.strength > 0.3 and self._is_clear_of_dice(scene, (each.x, each.y)):
                    lures += [(scene, (each.x, each.y), each.size)] * int(10 * each.strength - 2)
        return self._as_labels(lures)

    @cached_property
    def _claims(self):
        """Where the pip reader that ships sees pips: on dice that have them, and falsely.

        The more it believes a false claim, the more often that is listed.
        """
        true, false = [], []
        for scene, (halves, labels) in enumerate(zip(self._halves, self._labels, strict=True)):
            dice = labels[labels["kind"] == KINDS.index(PIPS)]
            for look in (look_closely(halves, place) for place in self._places[scene].pips):
                place, belief = look.place, look.odds[1:NO_PIPS].max()
                if min(place.x, place.y, SIDE - place.x, SIDE - place.y) < 0.5 * place.size:
                    continue  # it is doubted as cut off, whatever it is
                apart = np.hypot(*(dice["place"] - (place.x, place.y)).T) / dice["size"]
                claim = (scene, (place.x, place.y), place.size)
                if np.any((apart < 0.25) & (np.abs(np.log(place.size / dice["size"])) < 0.3)):
                    true.append(claim)
                elif np.all(apart > 0.55):
                    false += [claim] * int(np.ceil(6 * belief - 0.1))
        return self._as_labels(true), self._as_labels(false)

    @cached_property
    def _false_cubes(self):
        """What the pose network that ships takes for a d6 with numerals, such as tiles, chips and boxes on a form."""
        false = []
        for scene, (halves, places) in enumerate(zip(self._halves, self._places, strict=True)):
            for each in places.numerals:
                if self._is_clear_of_dice(scene, (each.x, each.y)):
                    place, belief = (glance := glance_at(halves, each)).place, glance.odds_of(6)
                    false += [(scene, (place.x, place.y), place.size)] * int(np.ceil(6 * belief - 0.1))
        return self._as_labels(false)

    @cached_property
    def _square_on(self):
        """The d20, with those listed thrice whose front face is square enough to the lens to pass for the top."""
        return np.repeat(self._d20, np.where(np.linalg.norm(self._d20["lean"], axis=1) < _SQUARE_ON, 3, 1))

    def _as_labels(self, places):
        labels = np.zeros(len(places), self._nothing.dtype)
        labels["scene"], labels["place"], labels["size"] = zip(*places, strict=True)
        labels["kind"], labels["outwards"] = KINDS.index(NOTHING), (labels["place"] / SIDE - 0.5) / 2
        return labels

    def _is_clear_of_dice(self, scene, place):
        dice = self._labels[scene][self._labels[scene]["kind"] != KINDS.index(NOTHING)]
        return np.all(np.hypot(*(dice["place"] - place).T) > dice["size"])

    def for_finder(self, rng, count):
        return batch_of(self._tile(rng) for _ in range(count))

    def for_pose(self, rng, count):
        pools = (self._dice, self._nothing, self._lures, self._pips, self._strange)
        label = _drawn(rng, count, pools, (0.525, 0.075, 0.125, 0.125, 0.15))
        count, size = len(label), label["size"][:, None]
        slack = rng.choice([0.4, 1.1], (count, 1))
        off, growth = rng.normal(0, 0.08, (count, 2)) * slack, rng.normal(0, 0.14, (count, 1)) * slack
        turn, centre = _any_turns(rng, count), label["place"] - off * size
        off, front = (_turned(turn, each) * np.exp(growth) for each in (off, off + label["front"] / size))
        bearings = _bearings(rng, label, turn)
        warp = turn * (views.DIE_IN_PORTRAIT / size * np.exp(growth))[..., None]
        weights = (label["kind"] != KINDS.index(NOTHING))[:, None]
        wanted = (
            np.c_[off, front, growth, _turned(turn, label["lean"])],
            np.c_[label["astray"], label["steep"]],
            weights,
        )
        pictures = self._cut(rng, label["scene"], centre, warp, views.PORTRAIT, share_blurred=0.1)
        return (pictures, bearings), (torch.from_numpy(label["kind"].copy()), *map(_floats, wanted))

    def for_witness(self, rng, count):
        label = _drawn(rng, count, (*self._claims, self._nothing), (0.5, 0.45, 0.05))
        return self._with_surroundings(rng, label)[0], (_floats(np.arange(count) < count // 2),)

    def for_cube(self, rng, count):
        pools = (*self._claims, self._nothing, self._d6, self._false_cubes, self._nothing)
        label = _drawn(rng, count, pools, (0.25, 0.225, 0.025) * 2)
        return self._with_surroundings(rng, label)[0], (_floats(np.arange(count) % (count // 2) < count // 4),)

    def for_shading(self, rng, count):
        given, wanted = self._of_d20(rng, rng.choice(self._d20, count))
        return given, wanted[:2]

    def for_top(self, rng, count):
        return self._of_d20(rng, rng.choice(self._square_on, count))

    def _of_d20(self, rng, label):
        given, turn = self._with_surroundings(rng, label)
        astray, steep, tilt = label["astray"], label["steep"], _turned(turn, label["tilt"])
        ways = np.floor(np.arctan2(*tilt.T) / (2 * np.pi) * WAYS).astype(int) % WAYS
        ways += 1 + WAYS * np.where(astray, 3 - steep, steep)
        ways[~astray & (np.linalg.norm(tilt, axis=1) < _LEVEL)] = 0
        return given, (_floats(_turned(turn, label["lean"])), _floats(np.c_[astray, steep]), torch.from_numpy(ways))

    def _with_surroundings(self, rng, label):
        count = len(label)
        size = label["size"][:, None] * np.exp(rng.normal(0, 0.06, (count, 1)))
        centre, turn = label["place"] + rng.normal(0, 0.025, (count, 2)) * size, _any_turns(rng, count)
        bearings, warp = _bearings(rng, label, turn), turn * (views.DIE_IN_SURROUNDINGS / size)[..., None]
        return (self._cut(rng, label["scene"], centre, warp, views.PORTRAIT, share_blurred=0.1), bearings), turn

    def for_face(self, rng, count):
        """Most are upright. The rest are turned too far, lie between faces, or have no numeral."""
        label = rng.choice(self._dice, count)
        case = rng.choice(4, count, p=[0.58, 0.28, 0.05, 0.09])
        others = [rng.choice(pool, count) for pool in (self._pips, self._nothing, *[self._pictured] * 3)]
        label[case == 3] = rng.choice(np.concatenate(others), (case == 3).sum())
        askew = np.where(
            rng.random(count) < 0.3,
            np.pi + rng.uniform(-0.4, 0.4, count),
            rng.uniform(_ASKEW, 2 * np.pi - _ASKEW, count),
        )
        angle = -np.pi / 2 - np.arctan2(*label["heading"].T[::-1])
        angle += np.where(case == 1, askew, rng.uniform(-_UPRIGHT, _UPRIGHT, count))
        angle += (case == 3) * rng.integers(4, size=count) * np.pi / 2
        width = (label["size"] * _WIDTHS[label["kind"]] * np.exp(rng.normal(0, 0.08, count)))[:, None]
        way = rng.uniform(0, 2 * np.pi, count)
        off = np.c_[np.cos(way), np.sin(way)] * rng.uniform(0.27, 0.42, (count, 1))
        off = np.where(case[:, None] == 2, off, rng.normal(0, 0.06, (count, 2)).clip(-0.15, 0.15))
        centre, warp = (
            label["place"] + label["front"] + off * width,
            _turns(rng, angle) * (views.FACE / width)[..., None],
        )
        texts = label["text"].copy()
        half_round = (case == 1) & (np.abs(askew - np.pi) < _ASKEW)
        either_way = label["either_way"] & half_round
        texts[(case == 2) | ((case == 1) & ~either_way & (texts != TEXTS.index(EMBLEM)))] = TEXTS.index(ASKEW)
        pictures = self._cut(rng, label["scene"], centre, warp, views.FACE)
        pictures *= _floats(rng.choice([1, -1], (count, 1, 1, 1), p=[0.75, 0.25]))
        return (pictures,), (torch.from_numpy(texts),)

    def _cut(self, rng, scenes, centres, warps, side, share_blurred=0):
        """As `views.window` and `views.for_reader`, with other colours between them."""
        count, cut = len(scenes), np.empty((len(scenes), side, side, 3), np.uint8)
        levels = (np.abs(np.linalg.det(warps)) < 0.6**2).astype(int)
        moves = np.dstack([warps * 2.0 ** levels[:, None, None], (side - 1) / 2 - _turned(warps, centres)])
        for out, scene, level, move, mixing in zip(cut, scenes, levels, moves, _mixings(rng, count), strict=True):
            cv2.warpAffine(self._halves[scene][level], move, (side, side), out, borderMode=cv2.BORDER_REPLICATE)
            cv2.transform(out, mixing, out)
        for at in np.flatnonzero(rng.random(count) < share_blurred):  # as a very small die is
            cut[at] = cv2.GaussianBlur(cut[at], (0, 0), rng.uniform(0.5, 1.2))
        return torch.from_numpy(np.stack([views.for_reader(each) for each in cut])).permute(0, 3, 1, 2)

    def _tile(self, rng):
        scene = rng.integers(len(self._halves))
        dice = self._numbered[scene]
        scale = max(_TILE / SIDE, log_uniform(rng, 11, 66) / (dice["size"].mean() if len(dice) else 48))
        margin, warp = 0.45 * _TILE / scale, _turns(rng, rng.uniform(0, 2 * np.pi, 1))[0] * scale
        centre = rng.uniform(margin, SIDE - margin, 2)
        tile = cv2.transform(views.window(self._halves[scene], centre, warp, _TILE), _mixings(rng, 1)[0])
        cells = np.arange(_TILE // views.CELL, dtype=np.float32) * views.CELL + (views.CELL - 1) / 2
        heat, sizes, weights = np.zeros((3, len(cells), len(cells)), np.float32)
        weights += 1.5
        for (x, y), die in zip((dice["place"] - centre) @ warp.T + (_TILE - 1) / 2, dice, strict=True):
            if min(x, y) > -20 and max(x, y) < _TILE + 20:
                spread = max(2.8, 0.15 * die["size"] * scale)
                bump = np.outer(*(np.exp(-0.5 * ((cells - at) / spread) ** 2) for at in (y, x)))
                mine = (bump > heat) & (bump > 0.02)
                heat[mine], sizes[mine] = bump[mine], np.log(die["size"] * scale / views.USUAL_SIZE)
                weights[mine] = max(0.7, 5 / spread) * (die["whole"] and min(x, y) > 0 and max(x, y) < _TILE)
        return views.for_finder(tile), heat, sizes, weights


def _drawn(rng, count, pools, shares):
    return np.concatenate([rng.choice(pool, round(count * share)) for pool, share in zip(pools, shares, strict=True)])


def _floats(values):
    return torch.from_numpy(np.asarray(values, np.float32))


def _turned(matrices, vectors):
    return (matrices @ vectors[..., None])[..., 0]


def _turns(rng, angles):
    """They keep areas. Some cameras and programs squeeze a picture a little."""
    squeeze = np.exp(rng.normal(0, 0.04, len(angles)))
    cos, sin = np.cos(angles), np.sin(angles)
    return np.stack([cos * squeeze, -sin * squeeze, sin / squeeze, cos / squeeze], 1).reshape(-1, 2, 2)


def _any_turns(rng, count):
    turns = _turns(rng, rng.uniform(0, 2 * np.pi, count))
    turns[:, 0] *= rng.choice([-1, 1], (count, 1))
    return turns


def _bearings(rng, label, turns):
    """A photograph may have been cropped or turned since it was taken."""
    count = len(label)
    outwards = np.where(rng.random((count, 1)) < 0.12, rng.normal(0, 0.15, (count, 2)), label["outwards"])
    up = -turns[:, :, 1] * rng.choice([1, -1], (count, 1), p=[0.96, 0.04])
    return _floats(np.c_[views.OUTWARDS_GAIN * _turned(turns, outwards), up])


def _mixings(rng, count):
    """Matrices that change saturation, hue, exposure and contrast."""
    each = (count, 1, 1)
    vivid = np.where(rng.random(each) < 0.12, rng.uniform(1.3, 2.4, each), rng.uniform(0.5, 1.35, each))
    order = np.where(rng.random((count, 1)) < 0.4, rng.permuted(np.tile([0, 1, 2], (count, 1)), axis=1), [0, 1, 2])
    mixing = vivid * np.eye(3)[order] + (1 - vivid) * np.array([0.15, 0.55, 0.3])
    black = rng.uniform(-20, 50, each) * (rng.random(each) < 0.3)
    gain = np.exp(rng.normal(0, 0.06, (count, 3, 1)) + rng.normal(0.05, 0.2, each)) * 255 / (255 - black)
    return np.dstack([mixing * gain, -black * gain])
