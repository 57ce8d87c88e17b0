"""What dice are made of: plain, marbled, speckled, glittering, clear or metal, with an ink that shows on it."""

import numpy as np

from models.dice.paint import any_colour, brightness, hsv, log_uniform, standing_out
from models.numerals.tracer import Stuff

_FINISHES = ("plain", "pearl", "marbled", "speckled", "glitter", "clear", "metal")
_OF_PIPS, _OF_NUMERALS = (0.66, 0.13, 0.04, 0.03, 0.01, 0.12, 0.01), (0.27, 0.16, 0.17, 0.12, 0.06, 0.17, 0.05)


def linear(colour):
    return np.clip(colour, 0, 1).astype(np.float64) ** 2


def any_stuff(rng, share_of_white, fancy):
    """The stuff, and the colours of its body and ink as a screen shows them."""
    finish = _FINISHES[rng.choice(len(_FINISHES), p=_OF_NUMERALS if fancy else _OF_PIPS)]
    body, ink = _colours(
        rng, share_of_white if fancy or finish != "clear" else 0.05, 0.3 if rng.random() < 0.75 else 0.12
    )
    colours, swirl, flecks, clarity = np.tile(body, (4, 1)), np.zeros(4), np.zeros(2), 0.0
    mirror = log_uniform(rng, 0.004, 0.09) if rng.random() < (0.65 if fancy else 0.35) else 0.0
    if finish in ("pearl", "metal") or (finish != "plain" and rng.random() < 0.25):
        colours[1] = body * rng.uniform(0.45, 0.9) if rng.random() < 0.6 else body + rng.uniform(0.1, 0.35) * (1 - body)
        swirl[:] = log_uniform(rng, 0.8, 5), rng.uniform(0, 1.5), rng.normal(0, 0.3), rng.uniform(0.2, 0.8)
    if finish == "marbled":
        colours[1] = standing_out(rng, ink, 0.25)
        swirl[:] = log_uniform(rng, 0.4, 3), rng.uniform(0.2, 2), rng.normal(0, 0.4), log_uniform(rng, 0.4, 5)
    if finish == "speckled":
        colours[2:] = standing_out(rng, ink, 0.25), any_colour(rng) if rng.random() < 0.4 else body * 0.5
        flecks[:] = log_uniform(rng, 6, 24), rng.uniform(0.4, 1.5)
    if finish == "glitter":
        colours[2:] = body * 0.6, body + rng.uniform(0.3, 1) * (1 - body)
        flecks[:] = log_uniform(rng, 12, 30), rng.uniform(0.9, 2)
    if finish == "clear" or (finish in ("glitter", "marbled") and rng.random() < 0.3):
        clarity = rng.uniform(0.3, 1 if fancy else 0.85)
    if finish == "metal":
        mirror = rng.uniform(0.05, 0.25)
    wear = rng.uniform(0.1, 0.7) if rng.random() < 0.2 else 0.0
    gloss, shine, glow = log_uniform(rng, 0.08, 5), log_uniform(rng, 15, 300), rng.uniform(0, 0.6)
    if rng.random() < 0.15:  # so evenly lit that the edges vanish
        glow = rng.uniform(1, 5)
    return Stuff(linear(colours), swirl, flecks, wear, clarity, gloss, shine, mirror, glow), body, ink


def _colours(rng, share_of_white, contrast):
    black, white = hsv(rng.random(), rng.uniform(0, 0.4), rng.uniform(0.04, 0.25)), hsv(0.12, rng.uniform(0, 0.2), 0.95)
    gold, kind = hsv(rng.uniform(0.09, 0.15), rng.uniform(0.4, 0.8), rng.uniform(0.65, 0.95)), rng.random()
    if kind < share_of_white:
        body = hsv(rng.uniform(0.08, 0.17), rng.uniform(0, 0.3), rng.uniform(0.82, 0.98))
        return body, black if rng.random() < 0.7 else hsv(rng.random(), rng.uniform(0.7, 1), rng.uniform(0.3, 0.8))
    if kind < share_of_white + 0.1:
        return black, (white, white, white, gold, standing_out(rng, black, 0.25))[rng.integers(5)]
    hue, saturation = rng.choice([rng.random(), rng.random(), rng.random(), 0]), rng.uniform(0.1, 1) ** 0.5
    body = hsv(hue, saturation, rng.uniform(0.25, 1))
    inks = [white, white, white, black, gold, standing_out(rng, body, contrast)]
    inks = [ink for ink in inks if abs(brightness(ink) - brightness(body)) > contrast]
    return body, inks[rng.integers(len(inks))]
