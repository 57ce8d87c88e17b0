"""What the numeral networks can say, in the order of their outputs. Training uses the same lists."""

VALUES = {
    6: range(1, 7),
    8: range(1, 9),
    10: range(1, 11),
    12: range(1, 13),
    20: range(1, 21),
    100: range(0, 100, 10),
}
"""By a die's sides. A d10's 0 is ten, and 100 stands for the tens die of a percentile pair."""

NOTHING, PIPS, STRANGE = 0, 1, 2
KINDS = (*VALUES, NOTHING, PIPS, STRANGE)
"""A strange die has pictures or letters, or is of a kind that is not read."""

BAR, EMBLEM, ASKEW = "bar", "emblem", "askew"
TEXTS = (*map(str, range(21)), "00", *map(str, range(30, 100, 10)), BAR, EMBLEM, ASKEW)
"""What is written in the middle of a view, the right way up. Anything else is askew.

A bar is a 1 with no flag or foot. A Fate die's minus can be just the same.
"""

FACE_WIDTHS = {6: 1.25, 8: 0.95, 10: 1.0, 12: 0.98, 20: 0.7, 100: 1.0}
"""How much of a die is shown to read its top face, as a share of its size."""
