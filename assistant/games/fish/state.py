"""What a fish campaign remembers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

Attribute = Literal["bite", "swim", "magic"]
ATTRIBUTES: tuple[Attribute, ...] = ("bite", "swim", "magic")
FULL_LEVELS = 7
STARTING_DICE = 10
STARTING_TRAITS = 5


@dataclass(frozen=True)
class PastSpell:
    cubes: tuple[str, ...]
    effect: str = ""
    telling: str = ""


@dataclass(frozen=True)
class Fish:
    """A stacked Trait is listed once for each pick. `advances` are dice granted and not yet spent.

    `favor` is extra dice for its next roll. `lent` names the Traits, and the Attribute of each die, that it has
    only until sunrise.
    """

    bite: int
    swim: int
    magic: int
    traits: tuple[str, ...] = ()
    levels: int = FULL_LEVELS
    is_player: bool = False
    advances: int = 0
    nicknames: tuple[str, ...] = ()
    cube_sets: tuple[str, ...] = ()
    spells: tuple[PastSpell, ...] = ()
    is_ally: bool = False
    favor: int = 0
    lent: tuple[str, ...] = ()

    @property
    def all_dice(self) -> int:
        return self.bite + self.swim + self.magic

    @property
    def own(self) -> "Fish":
        """As it is without what was lent."""
        return self.without(self.lent)

    def without(self, loans: Sequence[str]) -> "Fish":
        bite, swim, magic = (max(0, getattr(self, each) - loans.count(each)) for each in ATTRIBUTES)
        traits, lent = (tuple((Counter(held) - Counter(loans)).elements()) for held in (self.traits, self.lent))
        return replace(self, bite=bite, swim=swim, magic=magic, traits=traits, lent=lent) if loans else self

    def stacks(self, trait: str) -> int:
        return self.traits.count(trait)

    def dice(self, attribute: Attribute) -> int:
        """The pool before anything that an opponent changes."""
        weapon = 2 if attribute == "bite" and "Weapon" in self.traits else 0
        return int(getattr(self, attribute)) + weapon


@dataclass(frozen=True)
class Options:
    players_win_ties: bool = False
    harmless_bite_back: bool = False
    double_success: bool = False
    double_everything: bool = False
    armor_for_swim_only: bool = False
    spines_once: bool = False
    magic_cap: bool = False
    round_robin: bool = False


@dataclass(frozen=True)
class Voyage:
    """Where the party is and has been, as (column, row). An empty `map_text` means the scenario's own map.

    `trail` is the way that it came, for going back.
    """

    map_text: str = ""
    at: tuple[int, int] | None = None
    visited: tuple[tuple[int, int], ...] = ()
    turns: int = 0
    heading: str = ""
    trail: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True)
class Sea:
    """`fish` holds those in play; a scenario critter joins it when first met. `reserve` holds the GM's own,
    and players who sit out. `met` names the critters that have been in play and left it.
    `recast` has the present name of each scenario critter that was renamed, and none for one that was deleted.
    """

    fish: Mapping[str, Fish] = field(default_factory=dict)
    reserve: Mapping[str, Fish] = field(default_factory=dict)
    options: Options = Options()
    last_swapper: str = ""
    voyage: Voyage = Voyage()
    met: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    secret_notes: tuple[str, ...] = ()
    recast: Mapping[str, str] = field(default_factory=dict)
