"""Where the camera stands."""

import numpy as np

from models.dice.paint import log_uniform
from models.dice.scenes import SIDE, rotation


class Lens:
    """A pinhole. The scene is a square cut from a larger photograph, and the origin is at the scene's middle.

    A slanted view is nearly always from the picture's bottom, as people hold cameras.
    """

    def __init__(self, rng, die_size, mix):
        self.upright = rng.random() < mix.slanted
        pitch = np.radians(rng.uniform(*mix.slants) if self.upright else abs(rng.normal(0, 8)))
        roll = rng.normal(0, 0.08) if rng.random() < (0.92 if self.upright else 0.4) else rng.uniform(0, 2 * np.pi)
        self._long_side = SIDE * log_uniform(rng, 1, 3.3)
        self.focal = self._long_side * log_uniform(rng, 1.2 if self.upright else 0.9, 2.8)
        self._axis = SIDE / 2 + rng.uniform(-0.4, 0.4, 2) * (self._long_side - SIDE) * (1, 0.7)
        self.turn = rotation((0, 0, roll)) @ rotation((np.pi - pitch, 0, 0))
        inner = np.array([[self.focal, 0, self._axis[0]], [0, self.focal, self._axis[1]], [0, 0, 1]])
        self.matrix = inner @ self.turn
        self.rays = np.linalg.inv(self.matrix)
        self.eye = -self.rays @ (SIDE / 2, SIDE / 2, 1) * (self.focal * 2 / die_size + 1)

    def project(self, points):
        seen = (np.atleast_2d(points) - self.eye) @ self.matrix.T
        return seen[:, :2] / seen[:, 2:]

    def on_table(self, pixel):
        ray = self.rays @ (*pixel, 1)
        return (self.eye - ray * self.eye[2] / ray[2])[:2]

    def tilts(self, pixels):
        """The table's normal as the camera sees it at each: the lean of a level top face."""
        sights = np.c_[pixels, np.ones(len(pixels))] @ self.rays.T
        sights /= np.linalg.norm(sights, axis=1, keepdims=True)
        return (((0, 0, 1) - sights * sights[:, 2:]) @ self.turn.T)[:, :2]

    def outwards(self, pixel):
        """From the photograph's middle, in lengths of its long side."""
        return (pixel - self._axis) / self._long_side
