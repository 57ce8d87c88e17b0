"""Renders the scenes of dice with numerals, into a folder that holds glyphs.npz."""

import argparse
from functools import partial

from models.dice.render import main
from models.numerals.glyphs import Glyphs
from models.numerals.mixes import LOOKALIKES, USUAL
from models.numerals.scenes import scene

if __name__ == "__main__":
    options = argparse.ArgumentParser(add_help=False)
    options.add_argument(
        "--lookalikes",
        dest="mix",
        action="store_const",
        const=LOOKALIKES,
        default=USUAL,
        help="more of what is misread",
    )
    main(lambda given: partial(scene, Glyphs(given.folder / "glyphs.npz"), given.mix), 4400, [options])
