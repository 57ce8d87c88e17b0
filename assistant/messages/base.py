"""The two kinds of message."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Input:
    """Something that happened."""


@dataclass(frozen=True)
class Effect:
    """Something that the core wants done."""
