"""Random throws: any layout, table, ink, light and camera."""

import cv2
import numpy as np

from models.cubes import art, tables
from models.cubes.scene import Cube, Finish, Lens, draw_cubes

SIZE = 416


def places(rng, count, reach, packed=False, gap=2.45):
    """Each cube's x, y and turn."""
    if packed:
        columns, turn, pitch = (
            int(rng.integers(2, 5)),
            rng.choice([0, rng.uniform(0, 90)]),
            rng.choice([2.02, 2.1, 2.4]),
        )
        grid = np.array([divmod(index, columns) for index in range(count)], float) * pitch
        grid = grid - grid.mean(0) + rng.normal(0, 0.03, grid.shape)
        cos, sin = np.cos(np.radians(turn)), np.sin(np.radians(turn))
        return [(x * cos - y * sin, x * sin + y * cos, turn + rng.normal(0, 2)) for x, y in grid]
    spots = []
    for spot in rng.uniform(-reach, reach, (200, 2)):
        if len(spots) < count and all(np.hypot(*(spot - other)) > gap for other in spots):
            spots.append(spot)
    return [(x, y, rng.uniform(0, 360)) for x, y in spots]


def _colours(rng, is_die):
    kind, pale = rng.random(), rng.uniform(0.72, 1) * (1 - rng.uniform(0, 0.2) * np.array([1, 0.35, 0]))
    if kind < (0.35 if is_die else 0.05):
        return rng.uniform(0.03, 0.5, 3), pale
    ink = rng.uniform(0.02, 0.25) * np.ones(3) if rng.random() < 0.55 else rng.uniform(0, 0.55, 3)
    if rng.random() < 0.12:
        ink = rng.permutation([rng.uniform(0.6, 0.9), rng.uniform(0.1, 0.6), rng.uniform(0, 0.2)])
    return pale * (rng.uniform(0.65, 1, 3) if kind > 0.93 else 1), ink


def _cubes(rng, side, drawings, lean):
    count, packed = int(rng.choice([0, 1, 4, 9, 9, 9, 12, 12, 12])), rng.random() < 0.27
    flat, dice_share = lean < 25 and rng.random() < 0.25, rng.choice([0, 0, 0, 0.25, 0.9])
    cocked_share = rng.choice([0, 0.05, 0.35])
    mixed, colours, die_colours, cubes = rng.random() < 0.3, _colours(rng, False), _colours(rng, True), []
    for x, y, turn in places(rng, count, SIZE / side * rng.uniform(0.6, 1), packed and count):
        is_die = rng.random() < dice_share
        spread, radius = rng.uniform(0.19, 0.28), rng.uniform(0.065, 0.105)
        inks = [
            art.pips(int(rng.integers(1, 7)), spread, radius) if is_die else drawings[rng.integers(len(drawings))]
            for _ in range(3)
        ]
        body, ink = _colours(rng, is_die) if mixed else die_colours if is_die else colours
        cocked = not packed and lean < 20 and rng.random() < (0.6 if flat else cocked_share)
        tilt = rng.choice([-1, 1]) * rng.uniform(0 if flat else 15, 40 if flat else 45) if cocked else 0
        size = rng.uniform(0.7, 1.15) if mixed and not packed else 1
        cubes.append(Cube(x, y, inks, turn, tilt, size, body * rng.uniform(0.85, 1.05), ink, is_die, flat))
    return cubes


def photograph(rng, picture, side):
    """Uneven light, a colour cast, blur, sharpening, noise and JPEG."""
    size = len(picture)
    light = np.exp(tables.noise(rng, size, int(rng.integers(2, 5))) * rng.uniform(0, 0.25))
    if rng.random() < 0.15:
        light *= 1 - rng.uniform(0.15, 0.5) * np.clip(tables.noise(rng, size, 3) * rng.uniform(3, 30), 0, 1)
    picture = cv2.merge([layer * light * rng.uniform(0.92, 1.07) for layer in cv2.split(picture)])
    picture = cv2.GaussianBlur(picture, (0, 0), 0.3 + side * rng.choice([0.003, 0.01, 0.026]) * rng.random())
    if rng.random() < 0.25:
        picture += rng.uniform(0.3, 1.2) * (picture - cv2.GaussianBlur(picture, (0, 0), 1.6))
    picture += rng.standard_normal((size, size, 1), np.float32) * rng.uniform(0, 0.025)
    curve = (np.linspace(0, 1, 256) ** rng.uniform(0.7, 1.4) * 255).astype(np.uint8)
    exposed = cv2.LUT(cv2.convertScaleAbs(np.maximum(picture, 0), alpha=255 * rng.uniform(0.6, 1.2)), curve)
    return cv2.imdecode(cv2.imencode(".jpg", exposed, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(45, 96))])[1], 1)


def any_throw(rng, drawings, photos=()):
    """The picture, the lens, its cubes, their top faces, and the centres of drawings on paper."""
    side, lean = np.exp(rng.uniform(np.log(38), np.log(105))), rng.choice([rng.uniform(0, 15), rng.uniform(10, 56)])
    roll = rng.uniform(0, 360) if lean < 28 else rng.normal(0, 8)
    lens = Lens(SIZE, SIZE, side, lean, SIZE / side * rng.uniform(3.4, 9), roll)
    picture, decoys = tables.any_table(rng, SIZE, side, drawings, photos)
    finish = Finish(
        int(rng.choice([0, 0, 1, 2])), (*rng.normal(0, 0.55, 2), 1), rng.uniform(0.25, 0.9), rng.uniform(0, 0.6),
        rng.uniform(0, 0.4), rng.choice([0, rng.uniform(0.2, 1.1)]), rng.uniform(0.05, 0.7),
    )  # fmt: skip
    cubes = _cubes(rng, side, drawings, lean)
    tops = draw_cubes(picture, cubes, lens, finish, rng)
    return photograph(rng, picture, side), lens, cubes, tops, decoys
