"""How often each thing turns up in a scene."""

from dataclasses import dataclass

SIDES = (6, 8, 10, 100, 12, 20, 4, 14, 16, 24, 30)


@dataclass(frozen=True)
class Mix:
    """`makes` are the shares of pipped, numbered and pictured things, and of tiles. `sides` are percentages.

    `dominoes` is a share of the pipped things, `twins` of the dice with pips, and `steep` and `cluttered` of scenes.
    A twin lies against a die of its own make, as two dice do when they look most like a domino.
    """

    makes: tuple[float, ...]
    sides: tuple[float, ...]
    dominoes: float
    twins: float
    steep: float
    cluttered: float


USUAL = Mix((0.11, 0.78, 0.075, 0.035), (15, 10, 11, 9, 11, 32, 3, 1, 1, 1.5, 5.5), 0.1, 0, 0.22, 0.4)
LOOKALIKES = Mix((0.3, 0.53, 0.04, 0.13), (8, 4, 4, 2, 4, 52, 3, 5, 5, 5, 8), 0.4, 0.4, 0.45, 0.9)
"""Rich in what is misread: dominoes, plugs, tiles, dice of kinds that are not read, and the d20 from aside."""
