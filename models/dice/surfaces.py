"""Table tops: cloth, wood, cork, carpet, paper and prints."""

import cv2
import numpy as np

from models.dice.paint import any_colour, blend, clouds, hsv, letter, lit_relief, log_uniform, noise, shade, word


def surface(rng, side):
    """Two materials meet in some, as at the edge of a mat or a tray."""
    picture = _material(rng, side)
    if rng.random() < 0.3:
        mask = np.zeros((side, side), np.uint8)
        box = (rng.uniform(0, side, 2).tolist(), rng.uniform(0.5 * side, 1.6 * side, 2).tolist(), rng.uniform(0, 90))
        cv2.fillConvexPoly(mask, cv2.boxPoints(box).astype(np.int32), 255, cv2.LINE_AA)
        picture = blend(picture, _material(rng, side), mask / np.float32(255))
    for _ in range(rng.integers(3, 40) if rng.random() < 0.5 else 0):  # crumbs, dust and holes
        speck = (rng.uniform(0, side, 2).tolist(), (rng.uniform(0.6, 1, 2) * log_uniform(rng, 2, 14)).tolist(), 0)
        cv2.ellipse(picture, speck, (any_colour(rng) * rng.choice([0.2, 1.2])).tolist(), -1)
    return np.clip(picture, 0.01, 1)


def _material(rng, side):
    makers = (_plain, _paper, _grainy, _wood, _weave, _spots, _speckle, _print, _leaves, _checks, _marble, _pile)
    maker = makers[rng.choice(len(makers), p=np.array([6, 5, 5, 5, 4, 3, 3, 1, 3, 1, 2, 6]) / 44)]
    picture = maker(rng, side)
    turn = cv2.getRotationMatrix2D((side / 2, side / 2), rng.uniform(0, 360), rng.uniform(1, 1.3))
    return cv2.warpAffine(picture, turn, (side, side), borderMode=cv2.BORDER_REFLECT)


def _flat(side, colour):
    return np.tile(colour, (side, side, 1))


def _plain(rng, side):
    return shade(_flat(side, any_colour(rng)), 1 + rng.uniform(0, 0.08) * clouds(rng, side, 80))


def _paper(rng, side):
    colour = hsv(rng.uniform(0.05, 0.2), rng.uniform(0, 0.15), rng.uniform(0.75, 0.98))
    picture = shade(_flat(side, colour), 1 + rng.uniform(0, 0.02) * clouds(rng, side, 30))
    if rng.random() < 0.25:
        step, ink = rng.integers(10, 50), rng.uniform(0.3, 0.9)
        picture[::step] *= ink
        picture[:, ::step] *= ink
    return picture


def _grainy(rng, side):
    grain = noise(rng, side, log_uniform(rng, 1.2, 7), rng.uniform(1, 2)) + 0.4 * clouds(rng, side, 30)
    return shade(_flat(side, any_colour(rng)), 1 + log_uniform(rng, 0.03, 0.35) * grain)


def _pile(rng, side):
    """Carpet, leather and crumpled cloth, whose lumps have their own light and shade."""
    lump = log_uniform(rng, 5, 40)
    heights = clouds(rng, side, lump)
    heights = (heights, np.abs(heights), -np.abs(heights))[rng.integers(3)]
    colours = shade(_grainy(rng, side), 1 + rng.uniform(0, 0.2) * heights)
    gloss = rng.uniform(0.2, 1) if rng.random() < 0.3 else 0
    return lit_relief(rng, colours, heights * (lump * rng.uniform(0.05, 0.35)), gloss)


def _wood(rng, side):
    colour = hsv(rng.uniform(0.01, 0.12), rng.uniform(0.2, 0.85), rng.uniform(0.25, 0.95))
    rings = np.sin(noise(rng, side, rng.uniform(30, 120), 6) * rng.uniform(2, 14))
    fibres = noise(rng, side, rng.uniform(1.2, 4), rng.uniform(8, 40))
    picture = shade(_flat(side, colour), 1 + rng.uniform(0, 0.2) * rings + log_uniform(rng, 0.02, 0.25) * fibres)
    for _ in range(rng.integers(0, 4)):
        knot = (rng.uniform(0, side, 2).tolist(), rng.uniform(4, 22, 2).tolist(), 0)
        cv2.ellipse(picture, knot, (colour * rng.uniform(0.2, 0.7)).tolist(), -1)
    return picture


def _weave(rng, side):
    pitch, steps = log_uniform(rng, 3, 22), np.arange(side, dtype=np.float32)
    wobble = rng.uniform(0, 1.2)
    across = np.sin(steps[None] * (6.28 / pitch) + wobble * noise(rng, side, pitch * 2))
    down = np.sin(steps[:, None] * (6.28 / pitch / rng.uniform(1, 2)) + wobble * noise(rng, side, pitch * 2))
    threads = (across * down, (across + down) / 2, across)[rng.integers(3)] + 0.4 * noise(rng, side, 2)
    return shade(_flat(side, any_colour(rng)), 1 + rng.uniform(0.06, 0.5) * threads)


def _spots(rng, side):
    """Polka dots, pegboard and spilt seeds: pips with no die round them."""
    pitch, mask = log_uniform(rng, 9, 60), np.zeros((side, side), np.uint8)
    radius, scatter = pitch * rng.uniform(0.1, 0.38), rng.choice([0, 0, 0.15, 0.5])
    stagger, kept = rng.integers(2), rng.choice([1, 1, 0.6, 0.2])
    for row, y in enumerate(np.arange(0, side, pitch)):
        for x in np.arange(stagger * (row % 2) * pitch / 2, side, pitch):
            if rng.random() < kept:
                centre = ((np.array([x, y]) + rng.normal(0, scatter * pitch, 2)) * 8).astype(int).tolist()
                cv2.circle(mask, centre, int(radius * 8), 255, -1, cv2.LINE_AA, 3)
    return blend(_plain(rng, side), any_colour(rng), mask / np.float32(255))


def _speckle(rng, side):
    picture = _grainy(rng, side)
    for _ in range(rng.integers(1, 4)):
        flecks = noise(rng, side, log_uniform(rng, 2.5, 14), rng.uniform(1, 2))
        picture = blend(picture, any_colour(rng), (flecks - rng.uniform(0.2, 1.6)) * rng.uniform(2, 8))
    return picture


def _print(rng, side):
    mask, height = np.zeros((side, side), np.uint8), log_uniform(rng, 7, 40)
    for y in np.arange(0, side, height * rng.uniform(1.5, 3)):
        letter(rng, mask, word(rng, int(1.5 * side / height)), (side / 2, y), height)
    return blend(_paper(rng, side) if rng.random() < 0.6 else _plain(rng, side), any_colour(rng) / 2, mask / 255)


def _leaves(rng, side):
    """Overlapping shapes of every size, which stand in for maps, boards and printed cloth."""
    picture, palette = _plain(rng, side), [any_colour(rng) for _ in range(rng.integers(2, 8))]
    for size in sorted((log_uniform(rng, 4, 150) for _ in range(rng.integers(20, 200))), reverse=True):
        colour = (palette[rng.integers(len(palette))] * rng.uniform(0.8, 1.1)).tolist()
        box = (rng.uniform(0, side, 2).tolist(), (size, size * rng.uniform(0.15, 1)), rng.uniform(0, 180))
        if rng.random() < 0.6:
            cv2.ellipse(picture, box, colour, -1 if rng.random() < 0.7 else int(rng.integers(1, 5)))
        else:
            cv2.fillConvexPoly(picture, cv2.boxPoints(box).astype(np.int32)[: rng.integers(3, 5)], colour)
    return shade(cv2.GaussianBlur(picture, (0, 0), 0.7), 1 + rng.uniform(0, 0.12) * noise(rng, side, 2))


def _checks(rng, side):
    bands = (np.arange(side) // rng.integers(8, 70) % 2).astype(np.float32)
    pattern = np.abs(bands[None] - bands[:, None]) if rng.random() < 0.6 else (bands[None] + bands[:, None]) / 2
    return blend(_paper(rng, side), any_colour(rng) * rng.random(), pattern)


def _marble(rng, side):
    picture = _grainy(rng, side)
    for _ in range(rng.integers(1, 4)):
        veins = clouds(rng, side, rng.uniform(20, 120))
        share = 1 - np.abs(veins) * rng.uniform(1, 8) if rng.random() < 0.5 else veins * rng.uniform(0.5, 9)
        picture = blend(picture, any_colour(rng), share)
    return picture
