"""Reads dice: networks propose places and read the pips or numerals there, and geometry checks what they read."""

from assistant.vision.dice.reading import all_sure, find_dice, marks_for

__all__ = ["all_sure", "find_dice", "marks_for"]
