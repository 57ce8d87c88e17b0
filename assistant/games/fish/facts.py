"""What can happen in the sea. `replies` puts these in words."""

from dataclasses import dataclass
from typing import Literal

from assistant.games.fish.state import Attribute, Fish, Voyage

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
    """A "prick" is what the table sees of a critter's spines."""

    who: str
    causes: Parts
    left: int
    by: Literal["bite", "spines", "prick", "shock", "order"]
    dealt_by: str = ""


@dataclass(frozen=True)
class Healed:
    who: str
    gained: int
    left: int


@dataclass(frozen=True)
class Sunrise:
    healed: tuple[tuple[str, int], ...]
    days: int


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
    told: str = ""


@dataclass(frozen=True)
class EffectRepeated:
    """`times` counts this spell too."""

    caster: str
    effect: str
    times: int


@dataclass(frozen=True)
class Joined:
    """A new fish. The budget applies to players only."""

    who: str
    fish: Fish


@dataclass(frozen=True)
class Met:
    school: str
    names: tuple[str, ...]
    wounds: int = 0


@dataclass(frozen=True)
class Edited:
    """What was `given` is told even if it was so already, or a critter's number could be guessed by setting it."""

    who: str
    before: Fish
    after: Fish
    given: tuple[str, ...] = ()


@dataclass(frozen=True)
class Advanced:
    players: tuple[str, ...]


@dataclass(frozen=True)
class Travelled:
    """`direction` is empty when the GM put the party there."""

    direction: str
    hexes: int
    voyage: Voyage
    is_a_new_place: bool = False


@dataclass(frozen=True)
class MapLoaded:
    title: str
    ignored: tuple[str, ...] = ()


@dataclass(frozen=True)
class Happened:
    """Something with no dice to it. `what` is a key in `sheet_replies`."""

    what: str
    who: str
    thing: str = ""
