"""What can happen in the sea. `replies` puts these in words."""

from dataclasses import dataclass
from typing import Literal

from assistant.games.fish.state import Attribute

Defence = Literal["swim", "bite"]
Parts = tuple[tuple[str, int], ...]
"""A number with its causes: (("Bite", 6), ("Weapon", 2))."""


@dataclass(frozen=True)
class Pool:
    who: str
    parts: Parts
    total: int


@dataclass(frozen=True)
class Bit:
    """`winner` is empty when a bite and a bite-back tie."""

    attack: Pool
    defence: Pool
    how: Defence
    winner: str
    doubled: bool


@dataclass(frozen=True)
class Wounded:
    who: str
    causes: Parts
    left: int
    by: Literal["bite", "spines", "shock", "order"]


@dataclass(frozen=True)
class Healed:
    who: str
    gained: int
    left: int


@dataclass(frozen=True)
class Sunrise:
    healed: tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Rolled:
    pool: Pool
    attribute: Attribute


@dataclass(frozen=True)
class Tried:
    pool: Pool
    against: Pool
    doubled: bool


@dataclass(frozen=True)
class Contested:
    first: Pool
    second: Pool
    doubled: bool


@dataclass(frozen=True)
class SpellCast:
    """`spell` is the cubes as they finally stand; `swap` is the one that went out and the one that came in."""

    caster: str
    cubes: tuple[str, ...]
    spell: tuple[str, ...]
    swap: tuple[str, str] | None
    decided_by: Literal["swapper", "nobody", "gm"]


@dataclass(frozen=True)
class EffectNamed:
    """`times` counts this spell too."""

    caster: str
    effect: str
    times: int
