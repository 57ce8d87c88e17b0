"""Renders the scenes of dice with numerals, into a folder that holds glyphs.npz."""

import argparse
from functools import partial

from models.dice.render import main
from models.numerals.glyphs import Glyphs
from models.numerals.mixes import MIXES
from models.numerals.scenes import scene

if __name__ == "__main__":
    options = argparse.ArgumentParser(add_help=False)
    options.add_argument("--mix", choices=MIXES, default="usual", help="what the scenes are rich in")
    main(lambda given: partial(scene, Glyphs(given.folder / "glyphs.npz"), MIXES[given.mix]), 4400, [options])
