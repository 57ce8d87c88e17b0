"""Things that are taken for dice: numbered tokens and forms, plugs, and plates with holes."""

from functools import partial

import cv2
import numpy as np

from models.dice import props
from models.dice.paint import any_colour, blend, hsv, noise, shade, standing_out
from models.dice.props import MIDDLE, SPRITE, blank, embossed, flat, metal
from models.numerals.glyphs import word

_SHELL = 0.27
"""Of a plug's length."""


def scatter(rng, glyphs, picture, count, most_plugs, die_size, shadow):
    """As `props.scatter`. The size given for a plug is that of its shell."""
    makers = [maker for maker in props.MAKERS if maker is not props.flat_polyhedron]
    makers += [partial(_token, glyphs)] * 3 + [_fitting] * 2
    places = props.scatter(rng, picture, count, die_size, shadow, makers)
    count = count and rng.integers(most_plugs + 1)
    plugs = props.scatter(rng, picture, count, die_size, shadow, [partial(_plug, glyphs)])
    return [(x, y, max(size * _SHELL, die_size * rng.uniform(0.6, 1))) for x, y, size in plugs] + places


def _token(glyphs, rng):
    """A chip, a marker or a ball with a number on it."""
    colour, ink, mask = any_colour(rng), blank(), blank()
    if rng.random() < 0.8:
        cv2.circle(mask, MIDDLE, 60, 255, -1)
    else:
        angles = np.arange(6) * np.pi / 3
        cv2.fillConvexPoly(mask, (64 + 62 * np.c_[np.sin(angles), np.cos(angles)]).astype(np.int32), 255)
    glyphs.write(rng, ink, str(rng.integers(1, rng.choice([7, 21, 51]))), MIDDLE, rng.uniform(28, 66))
    if rng.random() < 0.4:
        cv2.circle(ink, MIDDLE, int(rng.integers(42, 56)), 255, int(rng.integers(2, 8)))
    for angle in np.linspace(0, 360, rng.choice([0, 0, 7, 9])):
        cv2.ellipse(ink, MIDDLE, (55, 55), angle, 0, 16, 255, 10)
    colours = blend(flat(colour), standing_out(rng, colour), ink / 255)
    return embossed(rng, colours, mask, rng.uniform(1, 6)), mask, (0.9, 2.6)


def _plug(glyphs, rng):
    """A USB plug, whose shell has two holes where a two has its pips."""
    half, tip = int(rng.integers(15, 20)), 64 - int(rng.integers(16, 21))
    steel, plastic = hsv(rng.uniform(0.08, 0.6), rng.uniform(0, 0.2), rng.uniform(0.45, 1)), any_colour(rng)
    colours, mask, ink = flat(plastic * rng.choice([0.2, 1])), blank(), blank()
    grip = half + int(rng.integers(2, 9))
    cv2.line(mask, MIDDLE, (int(rng.integers(54, 74)), 127), 255, int(rng.integers(7, 14)))
    cv2.rectangle(mask, (64 - grip, 128 - tip), (64 + grip, int(rng.integers(108, 127))), 255, -1)
    glyphs.write(rng, ink, word(rng, 2), (64, 104), 9)
    colours = blend(colours, any_colour(rng), ink / 255)
    cv2.rectangle(mask, (64 - half, tip), (64 + half, 128 - tip), 255, -1)
    colours[: 128 - tip] = shade(flat(steel), 1 + rng.uniform(0, 0.2) * noise(rng, SPRITE, 14, 4))[: 128 - tip]
    (wide, tall), up, hole = rng.integers(2, 5, 2).tolist(), int(rng.integers(55, 67)), any_colour(rng)
    hole = (hole * rng.choice([0.1, 0.2, 1])).tolist()
    for x in (64 - half // 2, 64 + half // 2):
        cv2.rectangle(colours, (x - wide, up - tall), (x + wide, up + tall), hole, -1)
        if rng.random() < 0.3:
            cv2.circle(colours, (x, up + 12), 1, (steel / 2).tolist(), -1)
    if rng.random() < 0.5:
        cv2.line(colours, (64, tip), (64, 128 - tip), (steel * 0.6).tolist(), 1)
    return embossed(rng, colours, mask), mask, (2, 4.5)


def _fitting(rng):
    """A socket, a hinge, a sharpener or a gadget: a plate with holes, slots, screws or lenses."""
    colour, mask, holes = metal(rng) if rng.random() < 0.4 else any_colour(rng), blank(), blank()
    wide, tall = 58, int(rng.integers(14, 40))
    if rng.random() < 0.3:
        cv2.circle(mask, MIDDLE, tall := wide, 255, -1)
    else:
        cv2.rectangle(mask, (64 - wide, 64 - tall), (64 + wide, 64 + tall), 255, -1)
    count, pitch, radius = rng.integers(1, 5), rng.uniform(16, 34), int(rng.integers(3, 10))
    slot, up = rng.random() < 0.5, int(64 + rng.uniform(-0.4, 0.4) * tall)
    for x in (64 + rng.normal(0, 8) + (np.arange(count) - (count - 1) / 2) * pitch).astype(int).tolist():
        if slot:
            cv2.rectangle(holes, (x - radius // 2, up - radius), (x + radius // 2, up + radius), 255, -1)
        else:
            cv2.circle(holes, (x, up), radius, 255, -1)
    colours = blend(flat(colour), colour * rng.uniform(0, 0.4), holes / 255)
    return embossed(rng, colours, cv2.subtract(mask, holes), rng.uniform(1, 3)), mask, (1, 3.5)


def form(glyphs, rng, side):
    """A character sheet or a battle map: numbers in boxes, circles and hexagons."""
    mask, pitch, corners = np.zeros((side, side), np.uint8), rng.uniform(45, 120), rng.choice([4, 4, 6, 24])
    angles, weight = (np.arange(corners) + 0.5) * 2 * np.pi / corners, int(rng.integers(1, 4))
    outline = pitch * rng.uniform(0.4, 0.707 if corners == 4 else 0.55) * np.c_[np.sin(angles), np.cos(angles)]
    height, filled = pitch * rng.uniform(0.15, 0.45), rng.uniform(0.1, 0.9)
    for x in np.arange(pitch / 2, side, pitch):
        for y in np.arange(pitch / 2, side, pitch):
            cv2.polylines(mask, [(outline + np.array([x, y])).astype(np.int32)], True, 255, weight, cv2.LINE_AA)
            if rng.random() < filled:
                glyphs.write(rng, mask, str(rng.integers(1, rng.choice([7, 21]))), (x, y), height)
    return blend(
        np.tile(hsv(rng.random(), rng.uniform(0, 0.3), rng.uniform(0.6, 1)), (side, side, 1)),
        any_colour(rng) / 2,
        mask / 255,
    )
