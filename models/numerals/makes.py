"""Makes of dice, and of the solid things that are most like them."""

from dataclasses import dataclass, field

import numpy as np

from assistant.vision.dice.faces import ASKEW, EMBLEM, NOTHING, PIPS, STRANGE, VALUES
from models.dice import blocks
from models.numerals import solids
from models.numerals.glyphs import BAR, LETTERS
from models.numerals.mixes import SIDES
from models.numerals.numbering import MOST_STAMPS, Numbering, stamp
from models.numerals.stuffs import any_stuff, linear
from models.numerals.tracer import Body

_UPPER = 4
_HIDDEN = 0.7


@dataclass(frozen=True)
class Writing:
    """What is on one face, turned by `spin`."""

    text: str = ASKEW
    either_way: bool = False
    spin: float = 0.0


@dataclass
class Piece:
    """One thing as it fell, on its face `bottom`."""

    make: "Make"
    body: Body
    kind: int
    writings: dict[int, Writing] = field(default_factory=dict)
    bottom: int = _UPPER + 1


class Make:
    is_box = True

    def __init__(self, rng, solid, share_of_white, fancy):
        self.solid, self.size = solid, rng.uniform(0.8, 1.2) if fancy else rng.uniform(0.72, 1.25)
        self.stuff, self.colour, self.ink = any_stuff(rng, share_of_white, fancy)
        self.rounding, self.ball, self.border = rng.uniform(0.03, 0.15), 9.0, -9.0
        self.dent = float(rng.choice([0, 0.4, 0.8, 1.3]) * rng.uniform(0.8, 1.2))
        self.engraving = rng.uniform(0, 0.9) * rng.choice([0, 1, 1, 1, 1, 1, -1])

    def _round_as_a_cube(self, rng, share_cut):
        if rng.random() < share_cut:
            self.ball = rng.uniform(1.33, 1.55)
        else:
            self.rounding = rng.uniform(0.03, 0.42)

    def _body(self, stamped=None):
        """`stamped` gives some faces their stamps."""
        frames, offsets, faces = self.solid.frames, self.solid.offsets, len(self.solid.offsets)
        pips, stamps = np.zeros((faces, 13, 3)), np.full((faces, MOST_STAMPS, 8), -1.0)
        for face, rows in (stamped or {}).items():
            stamps[face, : len(rows)] = np.reshape(rows, (-1, 8))
        inks = np.tile(linear(self.ink), (faces, 1))
        return Body(
            frames, offsets, self.rounding, self.ball, pips, stamps, inks, self.dent, self.engraving, self.border
        )


class Pipped(Make):
    """A die with pips or a domino, laid out as for the pip reader."""

    def __init__(self, rng, kind):
        self.layout = blocks.any_make(rng, kind)
        super().__init__(rng, solids.box(tuple(self.layout.block.half)), 0.5, fancy=False)
        self.rounding, self.ball = float(self.layout.block.rounding), float(self.layout.block.ball)

    def thrown(self, rng):
        is_die = self.layout.kind == "pips"
        body = self._body({} if is_die else {_UPPER: [stamp(BAR, 0, 0, 0.12, 1.6, 0, 0)]})
        return Piece(self, body._replace(pips=blocks.thrown(rng, self.layout)[0].pips), PIPS if is_die else NOTHING)


class Numbered(Make):
    """A die with numerals. Those that are not read are here too, so that they can be refused."""

    def __init__(self, rng, glyphs, sides, share_of_white):
        self.sides, self.is_box = sides, sides == 6
        if sides in (10, 100):
            solid = solids.polyhedron(10, rng.choice([0.9, 0.95, 1.0, 1.05, 1.12]))
        else:
            solid = solids.box((1, 1, 1)) if self.is_box else solids.polyhedron(sides)
        super().__init__(rng, solid, share_of_white, fancy=True)
        if self.is_box and rng.random() < 0.5:
            self._round_as_a_cube(rng, 0.3)
        elif not self.is_box:
            blunt = sides in (4, 8, 10, 100)
            self.rounding = rng.uniform(0.01, 0.2 if blunt else 0.11)
            self.ball = solids.REACH * rng.uniform(0.88 if blunt else 0.94, 1.03)
        if rng.random() < 0.06:
            self.border = rng.uniform(0.03, 0.09) * (2 if self.is_box else 1)
        self.numbering = Numbering(rng, glyphs, sides, solid)
        self.has_emblem = rng.random() < 0.15

    def thrown(self, rng):
        normals = self.solid.frames[:, 2]
        bottom = _UPPER + 1 if self.is_box else int(rng.integers(len(normals)))
        values = rng.permutation(VALUES.get(self.sides, range(1, self.sides + 1))).tolist()
        stamped, writings = {}, {}
        for face, value in enumerate(values):
            if normals[face] @ normals[bottom] > _HIDDEN and not self.stuff.clarity:
                continue
            if self.sides == 4:
                stamped[face] = self.numbering.round_the_corners(rng)
            elif self.has_emblem and value == max(values):
                stamped[face], writings[face] = self.numbering.emblem(rng), Writing(EMBLEM)
            else:
                stamped[face], angle = self.numbering.stamps(rng, self.numbering.printed(value))
                writings[face] = Writing(*self.numbering.as_read(self.numbering.printed(value)), angle)
        kind, writings = (self.sides, writings) if self.sides in VALUES else (STRANGE, {})
        return Piece(self, self._body(stamped), kind, writings, bottom)


class Pictured(Make):
    """A cube with pictures, letters, a doubling cube's numbers, or the pluses and minuses of Fate."""

    def __init__(self, rng, glyphs):
        super().__init__(rng, solids.box((1, 1, 1)), 0.4, fancy=True)
        self._round_as_a_cube(rng, 0.3)
        self.numbering, self.shows = Numbering(rng, glyphs, 6, self.solid), rng.choice(4, p=[0.4, 0.22, 0.08, 0.3])
        self.stroke = rng.uniform(0.8, 1.5) * np.array([1, rng.uniform(0.2, 0.38)])

    def thrown(self, rng):
        stamped = {face: self._face(rng) for face in range(6)}
        return Piece(self, self._body(stamped), STRANGE, {_UPPER: Writing(EMBLEM)})

    def _face(self, rng):
        if self.shows == 0:
            return self.numbering.emblem(rng)
        if self.shows == 3:
            return [stamp(BAR, 0, 0, *self.stroke, 0, angle) for angle in (0, np.pi / 2)[: rng.integers(3)]]
        texts = list(LETTERS) if self.shows == 1 else ["32", "64"]
        return self.numbering.stamps(rng, str(rng.choice(texts)))[0]


class Tile(Make):
    """A letter tile, an oblong tile with a number, or a slab with slots in it, such as a plug or a charger."""

    def __init__(self, rng, glyphs):
        self.shows = rng.integers(3)
        length = rng.uniform(1, 1.15) if self.shows == 0 else rng.uniform(1.4, 2.2)
        thickness = rng.uniform(0.15, 0.4 if self.shows < 2 else 0.9)
        super().__init__(rng, solids.box((1, length, thickness)), 0.55, fancy=False)
        self.numbering = Numbering(rng, glyphs, 6, self.solid)

    def thrown(self, rng):
        if self.shows == 2:
            out, up, (wide, tall) = rng.uniform(0.3, 0.55), rng.uniform(-0.9, 0.9), rng.uniform(0.12, 0.5, 2)
            rows = [stamp(BAR, x, up, wide, tall, 0, 0) for x in (-out, out)]
        else:
            rows = self.numbering.stamps(rng, str(rng.integers(1, 14) if self.shows else rng.choice(list(LETTERS))))[0]
        return Piece(self, self._body({_UPPER: rows}), NOTHING)


def any_make(rng, glyphs, mix):
    make = (Pipped, Numbered, Pictured, Tile)[rng.choice(4, p=mix.makes)]
    if make is Pipped:
        return Pipped(rng, "pips" if rng.random() < 1 - mix.dominoes else "domino")
    if make is Numbered:
        return Numbered(rng, glyphs, int(rng.choice(SIDES, p=np.array(mix.sides) / 100)), mix.white)
    return make(rng, glyphs)
