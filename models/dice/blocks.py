"""Makes of dice, and the dominoes that are most like them."""

from dataclasses import dataclass

import cv2
import numpy as np

from models.dice.paint import any_colour, brightness, clouds, doodle, hsv, letter, log_uniform, standing_out
from models.dice.tracer import Block

TOP = 4
_TEXELS = 64
_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]


@dataclass
class Make:
    """`kind` is pips, numerals, pictures or domino."""

    kind: str
    size: float
    block: Block
    spread: float
    radius: float
    big_one: float
    narrow: float
    upright_two: bool
    odd_inks: dict
    bar: tuple


def any_make(rng, kind):
    body, ink = _colours(rng, 0.4 if kind != "domino" and rng.random() < 0.9 else 0.8)
    cut = rng.random() < 0.45 and kind != "domino"
    rounding = rng.uniform(0.03, 0.15) if cut or kind == "domino" else rng.uniform(0.03, 0.42)
    radius = rng.uniform(0.15, 0.245) if rng.random() < 0.9 else rng.uniform(0.11, 0.26)
    spread = rng.uniform(max(0.39, 2.05 * radius), max(0.53 if cut else 0.6, 2.1 * radius))
    if rng.random() < 0.45:  # pips huddled in the middle of the face
        radius = rng.uniform(0.15, 0.21)
        spread = rng.uniform(1.7, 2.3) * radius
    veined = rng.random()
    veining = clouds(rng, 128, log_uniform(rng, 6, 40)) * rng.uniform(0.2, 0.6) + 0.4
    vein = body * rng.uniform(0.9, 1) if veined > 0.3 else body + (any_colour(rng) - body) * rng.uniform(0.1, 0.5)
    block = Block(
        half=np.array([rng.uniform(1.85, 2.1), 1, rng.uniform(0.2, 0.6)] if kind == "domino" else [1.0, 1, 1]),
        rounding=rounding,
        ball=rng.uniform(1.33, 1.55) if cut else 9.0,
        body=_linear(body),
        vein=_linear(vein),
        veining=np.clip(veining, 0, 1),
        pips=None,
        inks=np.tile(_linear(ink), (6, 1)),
        dent=float(rng.choice([0, 0.4, 0.8, 1.3]) * rng.uniform(0.8, 1.2)),
        prints=None,
        gloss=log_uniform(rng, 0.08, 5),
        shine=log_uniform(rng, 15, 300),
        glow=rng.uniform(0, 0.6),
    )
    eastern, odd_inks = brightness(body) > 0.7 and rng.random() < 0.3, {}
    if eastern:
        odd_inks = dict.fromkeys((1, 4)[: rng.integers(1, 3)], hsv(rng.normal(0, 0.02), 0.85, rng.uniform(0.6, 0.9)))
    elif rng.random() < 0.05:
        odd_inks = {value: standing_out(rng, body) for value in range(1, 7)}
    big_one = rng.uniform(1.1, 2.1) if eastern or rng.random() < 0.12 else 1
    narrow = rng.uniform(0.72, 1) if eastern or rng.random() < 0.25 else 1
    size = rng.uniform(0.72, 1.25)
    upright_two, bar = eastern and rng.random() < 0.6, (rng.integers(10, 16), rng.integers(1, 6))
    if kind == "domino":
        spread, big_one, narrow, upright_two = rng.uniform(0.48, 0.64), 1, 1, False
    return Make(kind, size, block, spread, radius, big_one, narrow, upright_two, odd_inks, bar)


def thrown(rng, make):
    """The block with its faces in place, and the value on top."""
    pairs = [rng.permutation([low, 7 - low]) for low in rng.permutation([1, 2, 3])]
    values = np.concatenate(pairs)
    pips, prints = np.zeros((6, 13, 3)), np.zeros((6, _TEXELS, _TEXELS), np.uint8)
    inks = make.block.inks.copy()
    for face, value in enumerate(values):
        if make.kind == "pips":
            pips[face, :value] = _pips(rng, make, value)
            inks[face] = _linear(make.odd_inks[value]) if value in make.odd_inks else inks[face]
        elif make.kind == "numerals":
            prints[face] = _numeral(rng, value)
        elif make.kind == "pictures":
            doodle(rng, prints[face], rng.integers(1, 6))
    if make.kind == "domino":
        halves = [_pips(rng, make, rng.integers(0, 7)) + np.array([side, 0, 0]) for side in (-1, 1)]
        rows = np.vstack([*halves, [(0, 0, rng.choice([0, 0.1]))]])
        pips[TOP, : len(rows)] = rows
        prints[TOP, 32 - make.bar[0] : 32 + make.bar[0], 32 - make.bar[1] // 2 : 32 + (make.bar[1] + 1) // 2] = 255
    elif make.kind == "pips" and brightness(make.block.body) < 0.35 and rng.random() < 0.25:
        _show_through(rng, prints[TOP], pips[TOP + 1])
    return make.block._replace(pips=pips, prints=prints, inks=inks), int(values[TOP])


def _pips(rng, make, value):
    places = np.array(_CORNERS[: value // 2 * 2] + [(0, 0)] * (value % 2), float).reshape(-1, 2)
    if value == 6:
        least = make.radius / make.spread
        across, along = max(make.narrow, 1.15 * least), max(1.04, 2.1 * least)
        places = np.array([(x * across, y * along) for x in (-1, 1) for y in (-1, 0, 1)])
    elif value == 2 and make.upright_two:
        places = np.array([(0, -0.9), (0, 0.9)])
    elif value in (2, 4):
        places *= (1 + make.narrow) / 2
    places = (places[:, ::-1] * (1, -1) if rng.random() < 0.5 else places) * make.spread
    radius = min(0.46, make.radius * make.big_one) if value == 1 else make.radius
    return np.c_[places + rng.normal(0, 0.008, places.shape), radius * rng.uniform(0.95, 1.05, len(places))]


def _numeral(rng, value):
    ink = np.zeros((_TEXELS, _TEXELS), np.uint8)
    letter(rng, ink, str(value), (32, 32), rng.uniform(22, 42))
    if value == 6 and rng.random() < 0.4:
        cv2.circle(ink, (48, 48), 3, 255, -1)
    weight = int(rng.integers(1, 4))
    return np.rot90(cv2.dilate(ink, np.ones((weight, weight), np.uint8)), rng.integers(4))


def _show_through(rng, ink, pips):
    """The bottom face's pips, seen dimly through a clear die."""
    shift, strength = rng.normal(0, 4, 2), int(rng.uniform(5, 35))
    for u, v, radius in pips[pips[:, 2] > 0]:
        cv2.circle(ink, (int(32 + 28 * u + shift[0]), int(32 + 28 * v + shift[1])), int(28 * radius), strength, -1)
    ink[:] = cv2.blur(ink, (5, 5))


def _colours(rng, share_of_white):
    black, white = hsv(rng.random(), rng.uniform(0, 0.4), rng.uniform(0.04, 0.25)), hsv(0.12, rng.uniform(0, 0.2), 0.95)
    kind = rng.random()
    if kind < share_of_white:
        body = hsv(rng.uniform(0.08, 0.17), rng.uniform(0, 0.3), rng.uniform(0.82, 0.98))
        return body, black if rng.random() < 0.7 else hsv(rng.random(), rng.uniform(0.7, 1), rng.uniform(0.3, 0.8))
    if kind < share_of_white + 0.1:
        return black, white if rng.random() < 0.7 else standing_out(rng, black, 0.3)
    body = hsv(rng.choice([rng.random(), rng.random(), 0]), rng.uniform(0.4, 1), rng.uniform(0.3, 1))
    inks = [white, white, black, hsv(0.13, 0.6, 0.85), standing_out(rng, body)]
    inks = [ink for ink in inks if abs(brightness(ink) - brightness(body)) > 0.12]
    return body, inks[rng.integers(len(inks))]


def _linear(colour):
    return np.clip(colour, 0, 1).astype(np.float64) ** 2
