"""What can happen in Just Halberds. `replies` puts these in words."""

from dataclasses import dataclass
from typing import Literal

from assistant.games.halberds.state import Hero, Kind

Parts = tuple[tuple[str, int], ...]
"""A bonus with its causes: (("soldier", 1), ("sword fighting", 1))."""


@dataclass(frozen=True)
class Roll:
    """Where the bonus is secret, the table `knows` only the dice, or only the total that it was called as.

    That alone is put in words when it `is_veiled`.
    """

    who: str
    is_hero: bool
    dice: int
    parts: Parts
    knows: Literal["all", "dice", "total"] = "all"
    is_veiled: bool = False

    @property
    def bonus(self) -> int:
        return sum(bonus for _, bonus in self.parts)

    @property
    def total(self) -> int:
        return self.dice + self.bonus


@dataclass(frozen=True)
class Clashed:
    """The rolls of an attack or a spell. `outcome` is said only when no other fact tells it."""

    attack: Roll
    defences: tuple[Roll, ...]
    outcome: Literal["", "miss", "no harm"] = ""
    label: str = "attack"


@dataclass(frozen=True)
class Checked:
    roll: Roll
    against: Roll


@dataclass(frozen=True)
class Swayed:
    """A spell on an unwilling target. It failed unless the difference is positive."""

    spell: str
    target: str
    difference: int


@dataclass(frozen=True)
class HeroHit:
    who: str
    hits: int
    left: int
    rolls_for_life: bool = False


@dataclass(frozen=True)
class FoesHit:
    """`felled` members went down, `standing` are left, and `hurt` lists (member, hits taken, hits left)."""

    name: str
    kind: Kind
    felled: tuple[str, ...]
    standing: int
    hurt: tuple[tuple[str, int, int], ...]
    singled_out: bool


@dataclass(frozen=True)
class HitsSet:
    who: str
    left: int
    full: int


@dataclass(frozen=True)
class DeathRolled:
    who: str
    total: int
    part: str = ""
    weeks: int = 0


@dataclass(frozen=True)
class Initiative:
    """`how` is "picks" (a hero chooses who's next), "takes", "has", or "keeps" (after a move out of turn)."""

    who: str
    how: Literal["picks", "takes", "has", "keeps"]
    alone: bool = False


@dataclass(frozen=True)
class Happened:
    """Something with no numbers to it, such as guarding or a harmless spell. `what` is a key in `replies`."""

    what: str
    who: str = ""
    other: str = ""
    thing: str = ""


@dataclass(frozen=True)
class FoesArrived:
    kind: Kind
    count: int
    standing: int


@dataclass(frozen=True)
class KindSet:
    kind: Kind


@dataclass(frozen=True)
class FightEnded:
    hits: tuple[tuple[str, int], ...]
    died: tuple[str, ...]
    bleeding: tuple[str, ...]


@dataclass(frozen=True)
class HeroJoined:
    who: str
    hero: Hero


@dataclass(frozen=True)
class HeroEdited:
    who: str
    before: Hero
    after: Hero
