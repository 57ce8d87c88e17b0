"""Renders the scenes of dice with numerals, into a folder that holds glyphs.npz."""

from functools import partial

from models.dice.render import main
from models.numerals.glyphs import Glyphs
from models.numerals.scenes import scene

if __name__ == "__main__":
    main(lambda folder: partial(scene, Glyphs(folder / "glyphs.npz")), 4400)
