"""Things that lie among dice and are not dice: coins, buttons, cards, pens, keys, bricks and counters."""

import cv2
import numpy as np

from models.dice.paint import (
    any_colour,
    blend,
    clouds,
    doodle,
    hsv,
    letter,
    lit_relief,
    log_uniform,
    noise,
    shade,
    standing_out,
    word,
)

SPRITE = 128
MIDDLE = (SPRITE // 2, SPRITE // 2)


def scatter(rng, picture, count, die_size, shadow, makers):
    """Paints props on the picture and returns their places and sizes. `shadow` is where a die's would fall."""
    side, places, usual = picture.shape[0], [], makers[rng.integers(len(makers))]
    for _ in range(count):
        maker = usual if rng.random() < 0.5 else makers[rng.integers(len(makers))]
        colours, mask, (smallest, largest) = maker(rng)
        size, place = die_size * log_uniform(rng, smallest, largest), rng.uniform(0, side, 2)
        if places and rng.random() < 0.35:
            place = np.clip(places[-1][:2] + rng.normal(0, 0.6 * size, 2), 0, side - 1)
        move = cv2.getRotationMatrix2D(MIDDLE, rng.uniform(0, 360), size / SPRITE)
        move[:, 2] += place - MIDDLE
        sprite = cv2.GaussianBlur(np.dstack([colours, mask / np.float32(255)]), (0, 0), max(0.3, 0.35 * SPRITE / size))
        left, top = np.clip(place - size, 0, side).astype(int)
        right, bottom = np.clip(place + size + 1, 0, side).astype(int)
        move[:, 2] -= (left, top)
        sprite = cv2.warpAffine(sprite, move, (int(right - left), int(bottom - top)))
        cover, fall = sprite[..., 3].copy(), shadow * rng.uniform(0.05, 0.6)
        cast = cv2.warpAffine(cover, np.float32([[1, 0, fall[0]], [0, 1, fall[1]]]), cover.shape[::-1])
        under = shade(picture[top:bottom, left:right], 1 - rng.uniform(0.1, 0.7) * cv2.blur(cast, (5, 5)))
        picture[top:bottom, left:right] = blend(under, sprite[..., :3], cover)
        places.append((*place, min(size * rng.uniform(0.6, 1), die_size * 2)))
    return places


def blank():
    return np.zeros((SPRITE, SPRITE), np.uint8)


def flat(colour):
    return np.tile(colour.astype(np.float32), (SPRITE, SPRITE, 1))


def embossed(rng, colours, heights, blur=1.5):
    slope = cv2.Sobel(cv2.GaussianBlur(heights / np.float32(255), (0, 0), blur), cv2.CV_32F, 1, 0)
    return np.clip(shade(colours, 1 + slope * blur * rng.uniform(0.05, 0.3)), 0, 1)


def metal(rng):
    return hsv(rng.uniform(0.04, 0.15), rng.choice([0.05, 0.3, 0.6]), rng.uniform(0.35, 0.95))


def _coin(rng):
    mask, relief, colours = cv2.circle(blank(), MIDDLE, 60, 255, -1), blank(), flat(metal(rng))
    colours = colours if rng.random() < 0.6 else flat(hsv(rng.random(), rng.uniform(0, 0.15), rng.uniform(0.6, 0.95)))
    if rng.random() < 0.3:
        cv2.circle(colours, MIDDLE, int(rng.integers(35, 48)), metal(rng).tolist(), -1)
    cv2.circle(relief, MIDDLE, 57, 255, 4)
    letter(rng, relief, str(rng.choice([1, 2, 5, 10, 20, 50])), MIDDLE, rng.uniform(20, 55))
    relief = cv2.dilate(relief, np.ones((rng.integers(1, 5),) * 2, np.uint8))
    doodle(rng, relief, rng.choice([0, 0, 1, 3, 6]), 0.12)
    for angle in np.linspace(0, 2 * np.pi, rng.choice([0, 13, 30])):
        letter(rng, relief, word(rng, 1), (64 + 47 * np.cos(angle), 64 + 47 * np.sin(angle)), 8)
    colours = shade(colours, 1 + log_uniform(rng, 0.01, 0.2) * noise(rng, SPRITE, rng.uniform(3, 40)))
    if rng.random() < 0.1:
        cv2.circle(mask, MIDDLE, 12, 0, -1)
    return embossed(rng, shade(colours, 1 - relief / 255 * rng.uniform(-0.2, 0.4)), relief), mask, (0.8, 2.5)


def _button(rng):
    mask, spread = cv2.circle(blank(), MIDDLE, 60, 255, -1), int(rng.integers(9, 16))
    for x, y in [(-1, -1), (1, 1), (-1, 1), (1, -1)][: rng.choice([2, 4])]:
        cv2.circle(mask, (64 + x * spread, 64 + y * spread), 6, 0, -1)
    relief = cv2.circle(blank(), MIDDLE, 52, 255, 12)
    return embossed(rng, flat(any_colour(rng)), relief, 2.5), mask, (0.7, 2)


def _card(rng):
    mask, ink, suit = cv2.rectangle(blank(), (24, 6), (104, 122), 255, -1), blank(), rng.integers(3)
    rows = [[64], [34, 94], [30, 64, 98], [28, 52, 76, 100]][rng.integers(4)]
    for x, y in [(x, y) for x in ([64], [48, 80])[rng.integers(2)] for y in rows]:
        cv2.fillConvexPoly(ink, np.int32([(x, y - 10), (x + 7, y), (x, y + 10), (x - 7, y)]), 255)
        for across in (-4, 4) if suit else ():
            cv2.circle(ink, (x + across, y + (3, -3)[suit - 1]), 5, 255, -1)
    for x, y, inwards in ((32, 16, 1), (96, 112, -1)):
        letter(rng, ink, str(rng.choice(list("23456789AKQJ"))), (x, y), rng.uniform(8, 13))
        cv2.circle(ink, (x, y + 12 * inwards), 3, 255, -1)
    colour = hsv(0, 0.9, rng.choice([0.1, 0.8]))
    return blend(flat(hsv(0.1, 0.04, 0.95)), colour, ink / 255), mask, (1.5, 8)


def _pen(rng):
    width, colours = int(rng.integers(5, 22)), flat(any_colour(rng) * rng.choice([0.25, 1]))
    for _ in range(rng.integers(1, 5)):
        start = rng.integers(0, 120)
        colours[:, start : start + rng.integers(2, 30)] = any_colour(rng)
    ink = blank()
    letter(rng, ink, word(rng, 8), MIDDLE, 5)
    colours = blend(colours, any_colour(rng), ink / 255)
    colours[62] += rng.uniform(0, 0.6)
    mask = cv2.line(blank(), (8, 64), (120, 64), 255, width)
    ribs = noise(rng, SPRITE, 3, 30).T * rng.uniform(0, 0.5) + noise(rng, SPRITE, 4) * rng.uniform(0, 0.4)
    heights = cv2.blur(mask, (3, width)) * np.float32(width / 255) + ribs
    return lit_relief(rng, colours, heights.astype(np.float32), rng.uniform(0, 1)), mask, (3, 9)


def _trinket(rng):
    """Any shiny thing of several parts: keys, jewellery, bottle tops, miniatures."""
    mask, colours, heights = blank(), flat(any_colour(rng)), np.zeros((SPRITE, SPRITE), np.float32)
    centre = rng.uniform(48, 80, 2)
    for size in np.sort(rng.uniform(8, 90, rng.integers(2, 9)))[::-1]:
        centre = centre if rng.random() < 0.4 else rng.uniform(size * 0.55, SPRITE - size * 0.55, 2)
        part, box = (
            blank(),
            (centre.tolist(), (size, size * rng.choice([1, rng.uniform(0.2, 1)])), rng.uniform(0, 180)),
        )
        if rng.random() < 0.75:
            cv2.ellipse(part, box, 255, -1 if rng.random() < 0.6 else int(rng.integers(2, 9)))
        else:
            cv2.fillConvexPoly(part, cv2.boxPoints(box).astype(np.int32), 255)
        colours[part > 0] = metal(rng) if rng.random() < 0.4 else any_colour(rng) * rng.choice([0.2, 1])
        heights += cv2.GaussianBlur(part, (0, 0), rng.uniform(1, 5)) * np.float32(rng.uniform(-5, 10) / 255)
        mask |= part
    heights += clouds(rng, SPRITE, rng.uniform(6, 30)) * rng.uniform(0, 1.5)
    return lit_relief(rng, colours, heights, rng.uniform(0.2, 1.2)), mask, (1, 4)


def _keys(rng):
    """Of a keyboard, a calculator or a remote control."""
    colour, caps, ink, pitch = any_colour(rng), blank(), blank(), int(rng.integers(22, 40))
    for x in range(6, SPRITE - pitch, pitch):
        for y in range(6, SPRITE - pitch, pitch):
            cv2.rectangle(caps, (x + 2, y + 2), (x + pitch - 3, y + pitch - 3), 255, -1)
            letter(rng, ink, word(rng, 1), (x + pitch / 2, y + pitch / 2), pitch / 3.5)
    colours = blend(blend(flat(any_colour(rng) / 2), colour, caps / 255), standing_out(rng, colour), ink / 255)
    return embossed(rng, colours, caps), cv2.rectangle(blank(), (3, 3), (124, 124), 255, -1), (3, 6)


def _brick(rng):
    columns, studs = rng.integers(2, 5), blank()
    mask = cv2.rectangle(blank(), (4, 34), (4 + 30 * int(columns), 94), 255, -1)
    for x, y in [(19 + 30 * column, y) for column in range(columns) for y in (49, 79)]:
        cv2.circle(studs, (x, y), 9, 255, -1)
    return embossed(rng, flat(any_colour(rng)), studs), mask, (1.5, 3)


def _counter(rng):
    mask, colour = blank(), any_colour(rng)
    if rng.random() < 0.5:
        cv2.ellipse(mask, (MIDDLE, (116, rng.uniform(60, 116)), 0), 255, -1)
    else:
        cv2.fillPoly(mask, [rng.integers(6, 122, (rng.integers(4, 9), 2)).astype(np.int32)], 255)
    colours = embossed(rng, flat(colour), mask, rng.uniform(2, 12))
    if rng.random() < 0.5:
        glint = (rng.uniform(40, 88, 2).tolist(), rng.uniform(5, 22, 2).tolist(), 0)
        colours = blend(colours, (1, 1, 1), cv2.blur(cv2.ellipse(blank(), glint, 255, -1), (7, 7)) / 255)
    return colours, mask, (0.5, 3)


def flat_polyhedron(rng):
    """A d8, d12 or d20 from above."""
    colour, ink, corners = any_colour(rng), blank(), rng.choice([3, 3, 5])
    angles = np.arange(2 * corners) * np.pi / corners
    rim = (64 + 60 * np.c_[np.sin(angles), np.cos(angles)]).astype(np.int32)
    top, colours = (64 + (rim[::2] - 64) * rng.uniform(0.6, 0.95)).astype(np.int32), flat(colour)
    for index in range(2 * corners):
        facet = np.int32([rim[index], rim[index - 1], MIDDLE])
        cv2.fillConvexPoly(colours, facet, (colour * rng.uniform(0.5, 1)).tolist())
        letter(rng, ink, str(rng.integers(1, 20)), (rim[index] * 2 + MIDDLE) / 3, 12)
    cv2.fillConvexPoly(colours, top, colour.tolist())
    letter(rng, cv2.fillConvexPoly(ink, top, 0), str(rng.integers(1, 21)), MIDDLE, 26)
    return blend(colours, standing_out(rng, colour), ink / 255), cv2.fillConvexPoly(blank(), rim, 255), (1, 1.8)


def _ring(rng):
    """A washer, a key's bow or a tangle of cable."""
    mask = blank()
    if rng.random() < 0.5:
        cv2.circle(mask, MIDDLE, 42, 255, int(rng.integers(5, 34)))
    else:
        doodle(rng, mask, 4, 0.05)
    return embossed(rng, flat(metal(rng) if rng.random() < 0.6 else any_colour(rng)), mask, 2), mask, (0.8, 4)


MAKERS = (*[_coin, _trinket] * 3, *[_card, _pen] * 2, _button, _keys, _brick, _counter, flat_polyhedron, _ring)
