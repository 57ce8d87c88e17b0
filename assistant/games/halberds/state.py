"""What a Just Halberds campaign remembers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Armor = Literal["none", "light", "heavy"]
BASE_HITS = 3
_ARMOR_HITS = {"none": 0, "light": 1, "heavy": 2}


@dataclass(frozen=True)
class ThisFight:
    """What lasts only until the fight ends. `fights_on` is the death table's leave to stand at zero hits.

    `helped` is a bonus for the next roll, and `last_check` is "passed" or "failed".
    """

    guarding: str = ""
    flaming: bool = False
    stunned: bool = False
    knocked_down: bool = False
    unconscious: bool = False
    dying: bool = False
    fights_on: bool = False
    reminded: bool = False
    helped: int = 0
    last_check: str = ""


@dataclass(frozen=True)
class Item:
    """Its bonus counts in a roll that it is used in. The `count` is zero until somebody says how many."""

    name: str
    bonus: int = 0
    count: int = 0


@dataclass(frozen=True)
class Hero:
    """A player character. Damage is kept rather than hits, so that changing gear heals nothing.

    `doffed_armor` and `doffed_shield` are what was last taken off, for putting it back on.
    """

    occupation: str
    skills: tuple[str, ...] = ()
    abilities: tuple[str, ...] = ()
    armor: Armor = "none"
    shield: bool = False
    damage: int = 0
    granted_hits: int = 0
    nicknames: tuple[str, ...] = ()
    injuries: tuple[str, ...] = ()
    bleeding: bool = False
    dead: bool = False
    fight: ThisFight = ThisFight()
    items: tuple[Item, ...] = ()
    is_away: bool = False
    doffed_armor: Armor = "none"
    doffed_shield: bool = False

    @property
    def full_hits(self) -> int:
        gear = _ARMOR_HITS[self.armor] + self.shield
        return max(1, BASE_HITS + gear + self.abilities.count("hardy") + self.granted_hits)

    @property
    def hits(self) -> int:
        return max(0, self.full_hits - self.damage)

    @property
    def is_helpless(self) -> bool:
        return self.dead or self.fight.unconscious or not (self.hits or self.fight.fights_on)

    @property
    def out_of_it(self) -> str:
        """The word for somebody who is helpless."""
        return "dead" if self.dead else "unconscious" if self.fight.unconscious else "down"


@dataclass(frozen=True)
class Edge:
    """A bonus that an opponent has at its best. It always counts when one of its `uses` is named.

    Otherwise it counts: in any `fight`, though never against a spell; in an `attack`; in its `first` attack;
    in an attack while `hurt`; or only when `named`.
    """

    bonus: int
    text: str
    uses: tuple[str, ...] = ()
    when: Literal["fight", "attack", "first", "hurt", "named"] = "named"


@dataclass(frozen=True)
class Kind:
    """A sort of opponent. Its hits already include any gear. A bonus that `is_told` was said at the table."""

    name: str
    plural: str
    hits: int
    edges: tuple[Edge, ...] = ()
    aliases: tuple[str, ...] = ()
    is_told: bool = False


@dataclass(frozen=True)
class Group:
    """Opponents of one kind in the fight. `members` holds the hits left to each, in the order of their numbers.

    `charged` lists the members that have made their first attack. Out of place, a troll or the like has no bonus.
    `helped` is a bonus for the next roll. Allies are on the players' side, and stay after a fight.
    """

    kind: Kind
    members: tuple[int, ...]
    charged: tuple[int, ...] = ()
    is_out_of_place: bool = False
    helped: int = 0
    is_ally: bool = False


@dataclass(frozen=True)
class Options:
    death_table: bool = False
    losers_always_hurt: bool = False
    losers_never_hurt: bool = False
    ties_pass_initiative: bool = False
    no_spill: bool = False
    guard_once: bool = False


@dataclass(frozen=True)
class World:
    """`initiative` names a hero or a key of `foes`. `kinds` holds the referee's own opponents and edits.

    `struck` names the book's entries that were renamed or deleted, and `met` the kinds that have been in a fight.
    """

    heroes: Mapping[str, Hero] = field(default_factory=dict)
    foes: Mapping[str, Group] = field(default_factory=dict)
    kinds: Mapping[str, Kind] = field(default_factory=dict)
    initiative: str = ""
    options: Options = Options()
    notes: tuple[str, ...] = ()
    secret_notes: tuple[str, ...] = ()
    struck: tuple[str, ...] = ()
    met: tuple[str, ...] = ()
