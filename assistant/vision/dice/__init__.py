"""Reads d6: one network proposes places, another reads each close up, and geometry checks what it read."""

from assistant.vision.dice.reading import all_sure, find_dice, marks_for

__all__ = ["all_sure", "find_dice", "marks_for"]
