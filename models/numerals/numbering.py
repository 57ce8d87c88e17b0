"""How one make of dice writes its numbers, as stamps for the tracer."""

import numpy as np

from assistant.vision.dice import faces
from models.numerals.glyphs import BAR, DISC
from models.numerals.typefaces import HEIGHT

MOST_STAMPS = 9
_WIDEST_BAR = 0.27
_HEIGHTS = {6: (0.75, 1.45), 8: (1.0, 1.75), 10: (1.0, 1.65), 100: (0.8, 1.25), 12: (0.8, 1.4), 20: (0.95, 1.55)}
"""Of a numeral, over the radius of the circle that fits in its face."""


class Numbering:
    def __init__(self, rng, glyphs, sides, solid):
        self._glyphs, self._sides, self._solid = glyphs, sides, solid
        self._typefaces = np.full(10, rng.integers(glyphs.typefaces))
        if rng.random() < 0.3:  # engravers draw their own figures
            self._typefaces[rng.integers(10, size=3)] = rng.integers(glyphs.typefaces, size=3)
        self._plain_one = rng.uniform(0.09, 0.22) if rng.random() < 0.15 else 0
        self._height = solid.room * rng.uniform(*_HEIGHTS.get(sides, (0.9, 1.3)))
        self._width, self._gap = rng.uniform(0.75, 1.12), rng.uniform(0.04, 0.2)
        self._weight = rng.uniform(-0.2, 1.3) if rng.random() < 0.85 else rng.uniform(1, 2.2)
        self._widest = solid.room * rng.uniform(1.35, 1.8)
        self._rise = solid.room * rng.normal(0.03 if sides in (8, 10, 20) else 0, 0.07 if sides != 6 else 0.025)
        unmarked = {6: 0.45, 8: 0.3, 100: 1}.get(sides, 0.02)
        self._mark = "" if rng.random() < unmarked else rng.choice(["dot", "line", "dot below"], p=[0.48, 0.45, 0.07])
        self._dot, self._line = rng.uniform(0.14, 0.25), (rng.uniform(0.35, 0.75), rng.uniform(0.07, 0.15))
        self._clear = rng.uniform(0.05, 0.16)
        self._ten = "10" if rng.random() < 0.2 else "0"
        self._second = rng.uniform(0.6, 0.95) if sides == 100 and rng.random() < 0.5 else 1
        self._spin = 0.0
        if sides == 100 and rng.random() < 0.55:
            self._spin, self._rise = np.pi / 2 * (1 if rng.random() < 0.8 else -1), solid.room * rng.uniform(0, 0.3)
            self._widest *= 1.2
        elif rng.random() < {6: 0.05, 12: 0.15}.get(sides, 0.02):
            self._spin = np.pi / solid.turns
        self._ornament = glyphs.any_emblem(rng) if rng.random() < 0.09 else None
        self._height *= 1 if self._ornament is None else 0.8

    def printed(self, value):
        if self._sides == 100:
            return f"{value:02}"
        return self._ten if self._sides == value == 10 else str(value)

    def as_read(self, text):
        """What the face network should call it, and whether it is the same upside down."""
        is_bare = self._plain_one or self._glyphs.widths[self._glyphs.of(self._typefaces[1], "1")] < _WIDEST_BAR
        either_way = text in ("0", "00", "8") or bool(is_bare and text in ("1", "11"))
        return faces.BAR if is_bare and text == "1" else text, either_way

    def stamps(self, rng, text):
        """For one face. Also gives the angle from the face's up to the text's."""
        glyphs = [self._glyphs.of(self._typefaces[int(each) if each.isdigit() else 0], each) for each in text]
        heights = self._height * np.array([1, self._second])[: len(text)]
        widths, gap = self._glyphs.widths[glyphs] * heights * self._width, self._gap * self._height
        for at in (at for at, each in enumerate(text) if each == "1" and self._plain_one):
            glyphs[at], widths[at], gap = BAR, self._plain_one * heights[at], max(gap, 0.14 * self._height)
        whole = widths.sum() + gap * (len(text) - 1)
        squeeze = min(1, self._widest / whole)
        heights, marks, left = heights * squeeze**0.4, [], -whole * squeeze / 2
        for glyph, width, height in zip(glyphs, widths * squeeze, heights, strict=True):
            marks.append([glyph, left + width / 2, 0, width / self._glyphs.widths[glyph], height, self._weight])
            left += width + gap * squeeze
        if text in ("6", "9") and self._mark:
            marks = self._marked(marks[0], whole * squeeze)
        turn = rng.integers(self._solid.turns) * 2 * np.pi / self._solid.turns
        rows = [stamp(*mark, turn + self._spin) for mark in marks]
        for row in rows:
            row[1] -= self._rise * np.sin(turn)
            row[2] += self._rise * np.cos(turn)
        return rows + self._ornaments(), turn + self._spin

    def emblem(self, rng):
        size = self._solid.room * rng.uniform(1.1, 1.7)
        return [stamp(self._glyphs.any_emblem(rng), 0, 0, size, size, rng.uniform(0, 1), rng.uniform(0, 7))]

    def round_the_corners(self, rng):
        """A four-sided die has three numbers on each face."""
        room, out = self._solid.room, 0.8 if self._ten == "0" else -0.55
        glyphs = [self._glyphs.of(self._typefaces[0], str(each)) for each in rng.permutation(4)[:3] + 1]
        size = 0.75 * room
        return [stamp(glyph, 0, out * room, size, size, self._weight, 2.094 * at) for at, glyph in enumerate(glyphs)]

    def _marked(self, numeral, width):
        height = numeral[4]
        dot, (long, thick), clear = self._dot * height, np.array(self._line) * height, self._clear * height
        if self._mark == "dot":
            numeral[1] -= dot / 3
            return [numeral, [DISC, width / 2 + clear * 0.7 + dot / 6, (dot - height) / 2, dot, dot, 0]]
        glyph, long, thick = (BAR, long, thick) if self._mark == "line" else (DISC, dot, dot)
        numeral[2] += clear * 0.7
        return [numeral, [glyph, 0, numeral[2] - height / 2 - clear - thick / 2, long, thick, 0]]

    def _ornaments(self):
        if self._ornament is None:
            return []
        turns, room = self._solid.turns, self._solid.room
        out, size = room * {3: 1.2, 4: 1.0, 5: 0.88}.get(turns, 1.3), room * (0.55 if turns < 5 else 0.4)
        angles = (np.arange(turns) + 0.5 * (turns == 4)) * 2 * np.pi / turns
        return [stamp(self._ornament, 0, out, size, size, 0.5, angle) for angle in angles]


def stamp(glyph, x, y, wide, tall, weight, angle):
    """A glyph stretched by `wide` and `tall`, put at `x` and `y`, and all then turned about the face's middle."""
    cos, sin, across, down = np.cos(angle), np.sin(angle), HEIGHT / wide, -HEIGHT / tall
    return [glyph, x * cos - y * sin, x * sin + y * cos, across * cos, across * sin, -down * sin, down * cos, weight]
