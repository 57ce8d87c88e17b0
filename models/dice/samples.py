"""Cuts batches for training out of the rendered scenes, turning, squeezing and recolouring each piece."""

import pickle

import cv2
import numpy as np
import torch

from assistant.vision.dice import views
from models.dice.paint import log_uniform
from models.dice.scenes import NOT_A_DIE, SIDE

_TILE = 128
_SMALLEST, _LARGEST, _TOO_LARGE = 10, 70, 105
_LEVELS = np.arange(256) / 255


class Scenes:
    def __init__(self, folder):
        self.scenes = []
        for path in sorted(folder.glob("scenes-*.pickle")):
            for jpeg, things, upright in pickle.loads(path.read_bytes()):
                dice = [thing for thing in things if thing["value"] != NOT_A_DIE]
                layout = np.array([(*die["place"], die["size"], die["faint"]) for die in dice]).reshape(-1, 4)
                self.scenes.append((views.pyramid(cv2.imdecode(jpeg, 1), 3), things, layout, upright))
        things = [(scene, thing) for scene in self.scenes for thing in scene[1] if _inside(thing["place"])]
        self.dice = [pair for pair in things if pair[1]["value"] != NOT_A_DIE and not pair[1]["faint"]]
        self.props = [pair for pair in things if pair[1]["value"] == NOT_A_DIE and "lure" not in pair[1]]
        self.lures = [pair for pair in things if "lure" in pair[1]]
        self._shown, self._hard = [], []

    def for_finder(self, rng, count):
        return batch_of(self._tile(rng) for _ in range(count))

    def for_reader(self, rng, count):
        hard = self._hard
        self._shown = [hard.pop(rng.integers(len(hard))) for _ in range(min(count // 3, max(0, len(hard) - 300)))]
        while len(self._shown) < count:
            self._shown.append(self.dice[rng.integers(len(self.dice))] if rng.random() < 0.58 else self._decoy(rng))
        return batch_of(_close_up(rng, *pair) for pair in self._shown)

    def note_misses(self, rng, output, wanted):
        """Close-ups that the reader got wrong come round again, differently turned and coloured."""
        misses = 1 - output[0].detach()[:, :8].softmax(1)[range(len(self._shown)), wanted[0]].numpy()
        for pair, miss in zip(self._shown, misses, strict=True):
            if miss > 0.12 and len(self._hard) < 3000:
                self._hard += [pair] * rng.choice([0, 1, 2], p=[0.25, 0.45, 0.3] if miss < 0.9 else [0.5, 0.5, 0])

    def _tile(self, rng):
        halves, _, layout, upright = self.scenes[rng.integers(len(self.scenes))]
        usual = np.median(layout[:, 2]) if len(layout) else 40
        scale = max(0.3, (log_uniform(rng, 12, 56) if rng.random() < 0.92 else rng.uniform(60, 180)) / usual)
        margin = min(SIDE / 2, 0.45 * _TILE / scale)
        centre, warp = rng.uniform(margin, SIDE - margin, 2), _warp(rng, upright) * scale
        tile = _recolour(rng, views.window(halves, centre, warp, _TILE))
        cells = np.arange(_TILE // views.CELL, dtype=np.float32) * views.CELL + (views.CELL - 1) / 2
        heat, sizes, weights = np.zeros((3, len(cells), len(cells)), np.float32)
        weights += 1.5
        places = (layout[:, :2] - centre) @ warp.T + (_TILE - 1) / 2
        for (x, y), size, faint in zip(places, layout[:, 2] * scale, layout[:, 3], strict=True):
            if size > _TOO_LARGE or min(x, y) < -size / 2 or max(x, y) > _TILE + size / 2:
                continue
            spread = max(2.8, 0.15 * size)
            bump = _bump(cells, x, y, spread)
            mine = (bump > heat) & (bump > 0.02)
            heat[mine], sizes[mine] = bump[mine], np.log(size / views.USUAL_SIZE)
            counts = _SMALLEST < size < _LARGEST and min(x, y) > 0 and max(x, y) < _TILE and not faint
            weights[mine] = max(0.7, 5 / spread) if counts else 0
        return views.for_finder(tile), heat, sizes, weights

    def _decoy(self, rng):
        """A prop, a spot on the table, a die's side or one pip, or a whole cluster: what fools the finder."""
        while True:
            kind = rng.random()
            pool = self.props if kind < 0.45 else self.lures if kind < 0.8 else self.dice
            scene, thing = pool[rng.integers(len(pool))]
            centre, size, layout = thing["place"], thing["size"] * np.exp(rng.normal(0, 0.2)), scene[2]
            if kind < 0.45:
                centre = centre + rng.normal(0, rng.choice([0.05, 0.05, 0.5]) * size, 2)
            elif kind < 0.8:
                centre = centre + rng.normal(0, rng.choice([0.02, 0.25]) * size, 2)
            elif kind < 0.92:
                centre = centre + rng.normal(0, 0.55 * size, 2)
            elif kind < 0.97:
                centre, size = centre + rng.normal(0, 0.25 * size, 2), size * rng.uniform(0.25, 0.45)
            else:
                centre, size = centre + rng.normal(0, 0.5 * size, 2), size * rng.uniform(2.2, 3.5)
            near = np.hypot(*(layout[:, :2] - centre).T) < 0.5 * layout[:, 2]
            if _inside(centre) and not np.any(near & (np.abs(np.log(layout[:, 2] / size)) < 0.7)):
                return scene, {
                    "value": NOT_A_DIE,
                    "place": centre,
                    "size": size,
                    "pips": np.zeros((0, 2)),
                    "lean": (0, 0),
                }


def batch_of(samples):
    """Each sample is a picture, and then what is wanted of it."""
    pictures, *wanted = (torch.from_numpy(np.stack(part)) for part in zip(*samples, strict=True))
    return (pictures.permute(0, 3, 1, 2),), wanted


def _inside(place):
    return 0 <= place[0] < SIDE and 0 <= place[1] < SIDE


def _close_up(rng, scene, thing):
    (halves, _, _, upright), size, value, pips = scene, thing["size"], thing["value"], thing["pips"]
    slack = 0.2 if value == NOT_A_DIE else rng.choice([0.4, 1.1])
    off, growth = np.clip(rng.normal(0, 0.09 * slack, 2), -0.25, 0.25), rng.normal(0, 0.15 * slack)
    turn = _warp(rng, upright)
    centre, warp = thing["place"] - off * size, turn * views.DIE_IN_CLOSE_UP / size * np.exp(growth)
    measures = np.array([*(warp @ off * size / views.DIE_IN_CLOSE_UP), growth, *(turn @ thing["lean"])])
    picture = _recolour(rng, views.window(halves, centre, warp, views.CLOSE_UP))
    cells = np.arange(0.5, views.CLOSE_UP, views.PIP_CELL, dtype=np.float32)
    heat = np.zeros((len(cells), len(cells)), np.float32)
    for x, y in (pips - centre) @ warp.T + (views.CLOSE_UP - 1) / 2:
        np.maximum(heat, _bump(cells, x, y, 1.9), out=heat)
    return views.for_reader(picture), value, measures.astype(np.float32), heat


def _bump(cells, x, y, spread):
    return np.exp(-0.5 * ((cells - y) / spread) ** 2)[:, None] * np.exp(-0.5 * ((cells - x) / spread) ** 2)


def _warp(rng, upright):
    """Keeps areas. Some cameras and programs squeeze a picture along one of its sides."""
    angle = rng.normal(0, 0.12) if upright and rng.random() < 0.9 else rng.uniform(0, 2 * np.pi)
    squeeze = np.exp(rng.uniform(-0.27, 0.27)) if rng.random() < 0.25 else 1
    cos, sin, mirror = np.cos(angle), np.sin(angle), 1 if rng.random() < 0.5 else -1
    return np.array([[cos * mirror * squeeze, -sin * mirror * squeeze], [sin / squeeze, cos / squeeze]])


def _recolour(rng, picture):
    saturation = 0 if rng.random() < 0.06 else rng.uniform(0.6, 1.35)
    mixing = saturation * np.eye(3) + (1 - saturation) * np.array([0.15, 0.55, 0.3])
    if rng.random() < 0.2:
        mixing = mixing[rng.permutation(3)]
    picture = cv2.transform(picture, mixing * np.exp(rng.normal(0, 0.06, (3, 1)) + rng.normal(0.05, 0.2)))
    if rng.random() < 0.25:
        amount = rng.uniform(-1, 2)
        picture = cv2.addWeighted(picture, 1 + amount, cv2.blur(picture, (3, 3)), -amount, 0)
    curve = _LEVELS ** np.exp(rng.normal(0, 0.25))
    curve += rng.uniform(-0.2, 1) * (curve * curve * (3 - 2 * curve) - curve)
    return cv2.LUT(picture, (curve * 255 + 0.5).astype(np.uint8))
