"""Colours, noise and lettering for the scenes. Colours are blue, green and red, from 0 to 1, as a screen shows them."""

import colorsys

import cv2
import numpy as np


def log_uniform(rng, low, high):
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def hsv(hue, saturation, value):
    return np.array(colorsys.hsv_to_rgb(hue % 1, saturation, value)[::-1], np.float32)


def any_colour(rng):
    kind = rng.random()
    if kind < 0.2:
        return hsv(rng.random(), rng.uniform(0, 0.15), rng.uniform(0.7, 1))
    if kind < 0.35:
        return hsv(rng.random(), rng.uniform(0, 0.3), rng.uniform(0.05, 0.3))
    if kind < 0.55:
        return hsv(rng.uniform(0.02, 0.13), rng.uniform(0.2, 0.8), rng.uniform(0.3, 0.9))
    return hsv(rng.random(), rng.random(), rng.uniform(0.2, 1))


def brightness(colour):
    return float(colour @ np.array([0.15, 0.55, 0.3]))


def standing_out(rng, colour, by=0.25):
    while abs(brightness(other := any_colour(rng)) - brightness(colour)) < by:
        pass
    return other


def noise(rng, side, cell, stretch=1.0):
    """Smooth noise of about unit strength, with features `cell` pixels tall and `stretch` times as wide."""
    shape = (int(side / cell) + 2, int(side / cell / stretch) + 2)
    return cv2.resize(rng.standard_normal(shape, np.float32), (side, side), interpolation=cv2.INTER_CUBIC)


def clouds(rng, side, cell):
    return 0.8 * noise(rng, side, cell) + 0.5 * noise(rng, side, cell / 2.3) + 0.3 * noise(rng, side, cell / 5)


def blend(under, over, share):
    """`over` is a picture or one colour."""
    over = np.broadcast_to(np.asarray(over, np.float32), under.shape).copy()
    share = np.clip(share, 0, 1).astype(np.float32)
    return cv2.blendLinear(under, over, 1 - share, share)


def shade(picture, factor):
    return picture * cv2.cvtColor(factor.astype(np.float32), cv2.COLOR_GRAY2BGR)


def lit_relief(rng, colours, heights, gloss):
    """Lights a surface whose heights are in pixels, with glints if it is glossy."""
    across, down = cv2.Sobel(heights, cv2.CV_32F, 1, 0, scale=1 / 8), cv2.Sobel(heights, cv2.CV_32F, 0, 1, scale=1 / 8)
    length, (x, y) = cv2.sqrt(1 + across * across + down * down), rng.normal(0, 0.7, 2).tolist()
    facing = (1 + across * x + down * y) / length
    lit = shade(colours, np.clip(0.25 + 0.75 * facing, 0.1, 1.5))
    if gloss:
        halfway = (1 + across * x / 2 + down * y / 2) / length / (1 + (x * x + y * y) / 4) ** 0.5
        lit += (gloss * np.exp((halfway - 1) * log_uniform(rng, 20, 200)))[..., None]
    return np.clip(lit, 0, 1)


def word(rng, length):
    return "".join(rng.choice(list("abcdeghikmnoprstuwy ABDEGHKMOQRSX0123456789.:"), length))


def letter(rng, mask, text, centre, height):
    """Writes in a random face and weight."""
    font, weight = int(rng.choice([0, 2, 3, 4, 6, 16])), int(rng.integers(1, 3))
    (_, tall), _ = cv2.getTextSize("8", font, 1, weight)
    (wide, tall), _ = cv2.getTextSize(text, font, height / tall, weight)
    corner = (int(centre[0] - wide / 2), int(centre[1] + tall / 2))
    cv2.putText(mask, text, corner, font, height / max(1, cv2.getTextSize("8", font, 1, weight)[0][1]), 255, weight, 16)


def doodle(rng, mask, strokes, margin=0.2):
    side = mask.shape[0]
    for _ in range(strokes):
        points = (rng.uniform(margin, 1 - margin, (rng.integers(2, 6), 2)) * side).astype(np.int32)
        thickness = max(1, int(side * rng.uniform(0.02, 0.06)))
        if rng.random() < 0.4:
            axes = (rng.uniform(0.1, 0.3, 2) * side).astype(int).tolist()
            centre = ((points[0] + side / 2) / 2).astype(int).tolist()
            cv2.ellipse(mask, centre, axes, rng.uniform(0, 180), 0, rng.uniform(150, 500), 255, thickness, cv2.LINE_AA)
        else:
            cv2.polylines(mask, [points], bool(rng.integers(2)), 255, thickness, cv2.LINE_AA)
