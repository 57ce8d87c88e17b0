"""Picture cubes drawn from open icons, and a live camera that a test can throw them under."""

from dataclasses import replace
from functools import cache

import cv2
import numpy as np

from assistant.app.cubes.workshop import Workshop
from assistant.vision.camera import Shot
from assistant.vision.cubes.reader import lone_face
from assistant.vision.eyes import Eyes
from models.cubes import art
from models.cubes.scene import Cube, Finish, Lens, draw_cubes

NINE = ["smiley face", "home", "tree", "book", "key", "parachute", "cane", "magnet", "hand"]
MORE = ["moon", "clock", "airplane", "eye", "lightning", "padlock", "flower", "scales", "sad face"]
_ICONS = {
    "smiley face": "smiley", "sad face": "smiley-sad", "home": "house", "book": "book-open", "cane": "umbrella",
    "parachute": "paper-plane-tilt", "padlock": "lock", "tree": "tree-evergreen",
}  # fmt: skip
GRID = [(x, y) for y in (4.4, 0, -4.4) for x in (-6, 0, 6)]
DARK, PALE = (0.12, 0.16, 0.1), (0.86, 0.87, 0.88)


@cache
def drawing(name):
    """A number is a die's pips."""
    if isinstance(name, int):
        return art.pips(name)
    return art.fitted(art.glyph(f"{_ICONS.get(name, name)}-light"), 0.8)


def photo(names, *, spots=GRID, table=DARK, lean=0, tilted=(), seed=0, side=64, size=(640, 480), turn=None, **looks):
    """Cubes in reading order. None leaves a gap, and `tilted` names those that lie cocked."""
    rng = np.random.default_rng(seed)
    picture = np.ones((size[1], size[0], 3), np.float32) * np.array(table, np.float32)
    cubes = [
        Cube(
            x, y, [drawing(name), *map(drawing, (1, 2) if isinstance(name, int) else ("anchor", "bicycle"))],
            rng.uniform(0, 360) if turn is None else turn, 42 * (name in tilted), **looks,
        )
        for name, (x, y) in zip(names, spots, strict=False)
        if name is not None
    ]  # fmt: skip
    draw_cubes(picture, cubes, Lens(*size, side, lean, 45), Finish(), rng)
    return np.clip(picture * 255 + rng.normal(0, 2, (*picture.shape[:2], 1)), 0, 255).astype(np.uint8)


@cache
def portrait(name):
    return photo([name], spots=[(0, 0)], side=110, size=(150, 150), turn=0)


@cache
def example(name):
    return lone_face(portrait(name))


def teach(data_dir, names=(*NINE, *MORE), set_name="classic"):
    workshop = Workshop(data_dir)
    workshop.teach_all(set_name, {name: [example(name)] for name in names})
    return workshop


def save(folder, **pictures):
    folder.mkdir(exist_ok=True)
    for name, picture in pictures.items():
        cv2.imwrite(str(folder / f"{name}.png"), picture)
    return folder


class Tray:
    """Stands in for the camera of a game in play, and answers as a live one does once the scene is still."""

    def __init__(self, game):
        self.marks, self.request = (), None
        self._game, self._picture = game, photo([])
        eyes = game.rig.devices["camera"] = Eyes(self)
        game.rig.devices["cube reader"].read_for(eyes)
        game.loop.table = replace(game.loop.table, devices=frozenset(game.rig.devices)).keeping(game.rig.notes[-1])

    def throw(self, names, **how):
        """What the box says to it."""
        self._picture = photo(names, **how)
        request, self.request = self.request, None
        answers = request.take(Shot(self._picture, live=True)) if request else []
        self.request = None if answers else request
        return " ".join(self._game.send(answer) for answer in answers).strip()

    def ask(self, reader, request):
        self.request = request if request.new_throw else None
        return [] if request.new_throw else list(request.take(Shot(self._picture, live=True)))

    def cancel(self, reader):
        self.request = None

    def newest(self):
        return self._picture

    def close(self):
        pass
