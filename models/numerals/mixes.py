"""How often each thing turns up in a scene."""

from dataclasses import dataclass

SIDES = (6, 8, 10, 100, 12, 20, 4, 14, 16, 24, 30)


@dataclass(frozen=True)
class Mix:
    """`makes` are the shares of pipped, numbered and pictured things, and of tiles. `sides` are percentages.

    `dominoes` is a share of the pipped things, `twins` of the dice with pips, and `white` of those with numerals.
    `slanted`, `cluttered` and `forms` are shares of scenes. A twin lies against a die of its own make, as two dice do
    when they look most like a domino. A slanted camera is between the two `slants`, in degrees. Any other is meant to
    look straight down.
    """

    makes: tuple[float, ...] = (0.11, 0.78, 0.075, 0.035)
    sides: tuple[float, ...] = (15, 10, 11, 9, 11, 32, 3, 1, 1, 1.5, 5.5)
    dominoes: float = 0.1
    twins: float = 0
    slanted: float = 0.22
    slants: tuple[float, float] = (22, 58)
    cluttered: float = 0.4
    most_plugs: int = 2
    white: float = 0.12
    forms: float = 0.04
    most_pieces: int = 24


MIXES = {
    "usual": Mix(),
    # What is misread: dominoes, plugs, tiles, dice of kinds that are not read, and the d20 from aside.
    "lookalikes": Mix((0.3, 0.53, 0.04, 0.13), (8, 4, 4, 2, 4, 52, 3, 5, 5, 5, 8), 0.4, 0.4, 0.45, cluttered=0.9),
    # A camera in the hand, or on a stand beside the tray: the views between straight down and aside.
    "handheld": Mix((0.05, 0.88, 0.03, 0.04), (7, 6, 7, 5, 9, 52, 1, 3, 3, 3, 4), slanted=0.85, slants=(4, 36)),
    # Dice with pips, and what passes for them.
    "pips": Mix(
        (0.76, 0.12, 0.06, 0.06), (50, 6, 6, 4, 10, 16, 4, 1, 1, 1, 1), 0.35, 0.3, cluttered=0.85, most_plugs=6
    ),
    # Some of each. In the others a white cube seldom has numerals, and a network learns to go by its colour.
    "broad": Mix(
        (0.13, 0.76, 0.05, 0.06),
        (21, 7, 8, 5, 8, 41, 2, 1.5, 1.5, 2, 3),
        dominoes=0.3,
        slanted=0.42,
        slants=(6, 56),
        cluttered=0.5,
        white=0.3,
        forms=0.09,
    ),
    # A few d20 from every height, with no neighbour to give the view away.
    "d20": Mix((0, 1, 0, 0), (0, 0, 0, 0, 0, 100, 0, 0, 0, 0, 0), slanted=0.7, slants=(4, 58), most_pieces=10),
    # The same from the heights at which a side face can look squarely at the lens.
    "aside": Mix((0, 1, 0, 0), (0, 0, 0, 0, 0, 100, 0, 0, 0, 0, 0), slanted=0.85, slants=(29, 52), most_pieces=10),
}
