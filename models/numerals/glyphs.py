"""Every mark that a scene can write: the typefaces' characters, a disc, a bar, and emblems that are no numeral."""

import cv2
import numpy as np

from models.dice.paint import doodle
from models.numerals import typefaces
from models.numerals.typefaces import CHARACTERS, EDGE, HEIGHT, LEVELS_A_TEXEL, TEXELS

DISC, BAR, _FIRST_EMBLEM = 0, 1, 2
_EMBLEMS = 240
LETTERS = CHARACTERS[10:]


class Glyphs:
    """`maps` and `widths` are indexed by glyph. Every glyph is one unit tall."""

    def __init__(self, path):
        with np.load(path) as saved:
            maps, widths = saved["maps"], saved["widths"]
        rng, middle, half = np.random.default_rng(0), 2 * TEXELS, 2 * HEIGHT
        shapes = [
            cv2.circle(typefaces.canvas(), (middle, middle), half, 255, -1),
            cv2.rectangle(typefaces.canvas(), (middle - half,) * 2, (middle + half,) * 2, 255, -1),
            *(_emblem(rng) for _ in range(_EMBLEMS)),
        ]
        self.typefaces, self._first = len(maps), len(shapes)
        self.maps = np.concatenate([[typefaces.distances(shape) for shape in shapes], maps.reshape(-1, TEXELS, TEXELS)])
        self.widths = np.r_[np.ones(len(shapes)), widths.ravel()]

    def of(self, typeface, character):
        return self._first + typeface * len(CHARACTERS) + CHARACTERS.index(character)

    def any_emblem(self, rng):
        return _FIRST_EMBLEM + rng.integers(_EMBLEMS)

    def write(self, rng, mask, text, centre, height):
        """In a random typeface and weight."""
        typeface, strips = rng.integers(self.typefaces), []
        for character in text:
            glyph = self.of(typeface, character)
            half = min(TEXELS // 2, int(self.widths[glyph] * HEIGHT / 2) + 3)
            strips.append(self.maps[glyph, :, TEXELS // 2 - half : TEXELS // 2 + half])
        line, scale = np.hstack(strips), height / HEIGHT
        move = np.array([[scale, 0, 0], [0, scale, 0]], float)
        move[:, 2] = np.asarray(centre) - scale * np.array(line.shape[::-1]) / 2
        gain = 255 * min(1, 2 * scale) / LEVELS_A_TEXEL
        near = cv2.warpAffine(line, move, mask.shape[::-1])
        ink = cv2.addWeighted(near, gain, near, 0, 128 - gain * (EDGE - rng.uniform(0, 1.5) * LEVELS_A_TEXEL))
        np.maximum(mask, ink, out=mask)


def word(rng, length):
    return "".join(CHARACTERS[index] for index in rng.integers(len(CHARACTERS), size=length))


def _emblem(rng):
    """A scribble, a star or a crest, such as makers put in place of the highest number."""
    drawn, kind = typefaces.canvas(), rng.random()
    side = len(drawn)
    if kind < 0.45:
        doodle(rng, drawn, rng.integers(3, 8), 0.14)
    elif kind < 0.65:
        points = rng.integers(3, 9)
        angles, reach = np.arange(2 * points) * np.pi / points, np.tile([0.42, rng.uniform(0.1, 0.28)], points)
        cv2.fillPoly(drawn, [(side * (0.5 + reach * [np.sin(angles), np.cos(angles)]).T).astype(np.int32)], 255)
    else:
        cv2.fillPoly(drawn, [(side * rng.uniform(0.1, 0.9, (rng.integers(8, 20), 2))).astype(np.int32)], 255)
        for ink in (255, 0, 0):
            centre = (side * rng.uniform(0.3, 0.7, 2)).astype(int).tolist()
            cv2.circle(drawn, centre, int(side * rng.uniform(0.04, 0.2 if ink else 0.1)), ink, -1)
    if rng.random() < 0.5:
        drawn[:, side // 2 :] = drawn[:, side // 2 - 1 :: -1]
    return drawn
