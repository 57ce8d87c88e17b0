"""What the open table remembers."""

from collections.abc import Mapping
from dataclasses import dataclass, field

POINTS, HIT_POINTS, DAMAGE = "points", "hit points", "damage"
TABLE, GM = "the table", "GM"
"""Owners of counters and rolls who never take a turn."""


@dataclass(frozen=True)
class Tally:
    """`most` is its maximum, or zero for none. For points it is the score to reach, and may be passed."""

    value: int = 0
    most: int = 0


@dataclass(frozen=True)
class Person:
    """`rolls` has the notation of each saved roll. Numbered opponents name their `group`: "goblins".

    One who `is_ally` goes with the party, but is still the GM's. A sheet off stage is for `how_many` of its kind.
    """

    is_player: bool = True
    counters: Mapping[str, Tally] = field(default_factory=dict)
    rolls: Mapping[str, str] = field(default_factory=dict)
    nicknames: tuple[str, ...] = ()
    is_away: bool = False
    group: str = ""
    is_ally: bool = False
    how_many: int = 1

    @property
    def is_with_the_party(self) -> bool:
        return self.is_player or self.is_ally

    @property
    def is_down(self) -> bool:
        return HIT_POINTS in self.counters and not self.counters[HIT_POINTS].value


@dataclass(frozen=True)
class Turns:
    """`order` has people and whole groups, and `initiative` the numbers of those who were placed by one.

    `now` is empty while initiative is still being gathered, and then the first in the order is up.
    """

    order: tuple[str, ...] = ()
    now: str = ""
    round: int = 1
    initiative: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Options:
    lowest_wins: bool = False


@dataclass(frozen=True)
class Tabletop:
    """`shared` holds the table's own counters, clocks and rolls.

    `maxima` are for everybody's counters of a name. `usual_dice` is what a bare bonus is added to.
    `off_stage` has the opponents whom the GM has prepared, and the table hasn't met.
    """

    people: Mapping[str, Person] = field(default_factory=dict)
    shared: Person = Person(is_player=False)
    maxima: Mapping[str, int] = field(default_factory=dict)
    turns: Turns = Turns()
    usual_dice: str = ""
    options: Options = Options()
    notes: tuple[str, ...] = ()
    secret_notes: tuple[str, ...] = ()
    off_stage: Mapping[str, Person] = field(default_factory=dict)
