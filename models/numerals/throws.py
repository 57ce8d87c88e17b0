"""Lays dice on the table: apart, huddled or in rows, and now and then cocked."""

from dataclasses import dataclass

import cv2
import numpy as np

from assistant.vision.dice.faces import NOTHING, PIPS
from models.dice.scenes import SIDE, rotation
from models.numerals.makes import Piece, any_make


@dataclass
class Placed:
    piece: Piece
    centre: np.ndarray
    turn: np.ndarray

    def world(self, points):
        return self.centre + self.piece.make.size * np.atleast_2d(points) @ self.turn.T

    def hull(self):
        """Its corners, drawn in as far as they are rounded."""
        make = self.piece.make
        corners = make.solid.corners
        if make.is_box:
            inset = max(make.rounding * 0.7, 0.3 if make.ball < 2 else 0)
            return self.world(np.vstack([corners - np.sign(corners) * inset * keep for keep in 1 - np.eye(3)]))
        return self.world(corners * 0.95)


def throw(rng, glyphs, lens, die_size, mix):
    makes = [any_make(rng, glyphs, mix) for _ in range(12)]
    huddle, in_rows = rng.choice([0.05, 0.05, 0.5]), rng.random() < 0.15
    room, placed, outlines = min(mix.most_pieces, int(0.42 * (SIDE / die_size) ** 2)), [], []
    for _ in range(0 if rng.random() < 0.03 else rng.integers(room // 2, room + 1)):
        is_twin = mix.twins and placed and placed[-1].piece.kind == PIPS and rng.random() < mix.twins
        piece = (placed[-1].piece.make if is_twin else makes[rng.integers(len(makes))]).thrown(rng)
        make = piece.make
        resting = make.solid.frames[piece.bottom, :3] * np.array([[-1], [1], [-1]])
        for _ in range(8):
            spin, place = rng.uniform(0, 2 * np.pi), lens.on_table(rng.uniform(0.04, 0.96, 2) * SIDE)
            if is_twin:
                spin, place = _beside(rng, make, placed[-1], spin, in_rows=True)
            elif placed and rng.random() < huddle:
                spin, place = _beside(rng, make, placed[rng.integers(len(placed))], spin, in_rows)
            lying = Placed(piece, np.r_[place, 0], rotation((0, 0, spin)) @ resting)
            outline = cv2.convexHull((place + 0.96 * (lying.hull()[:, :2] - place)).astype(np.float32))
            near = (other for at, other in outlines if np.hypot(*(at - place)) < 5.5)
            if not any(cv2.intersectConvexConvex(outline, other)[0] > 0 for other in near):
                if piece.kind != NOTHING and rng.random() < (0.035 if make.is_box else 0.01):
                    cocked = (
                        np.radians(rng.uniform(12, 45) if make.is_box else rng.uniform(5, 20)),
                        rng.normal(0, 0.1),
                        0,
                    )
                    lying.turn = rotation((0, 0, spin)) @ rotation(cocked) @ resting
                lying.centre[2] = -lying.world(make.solid.corners)[:, 2].min()
                placed.append(lying)
                outlines.append((place, outline))
                break
    return placed


def _beside(rng, make, other, spin, in_rows):
    bearing, apart = rng.uniform(0, 2 * np.pi), rng.uniform(1, 1.35)
    if not (make.is_box and other.piece.make.is_box):
        apart *= 1.12
    elif in_rows or rng.random() < 0.3:
        spin = np.arctan2(other.turn[1, 0], other.turn[0, 0]) + rng.normal(0, 0.02)
        bearing, apart = spin + rng.integers(4) * np.pi / 2, rng.uniform(1, 1.08)
    if max(make.solid.offsets.max(), other.piece.make.solid.offsets.max()) > 1.5:
        spin, apart = spin + rng.integers(2) * np.pi / 2, apart * rng.choice([1, 1.5, 2])
    reach = apart * (make.size + other.piece.make.size)
    return spin, other.centre[:2] + reach * np.array([np.cos(bearing), np.sin(bearing)])
