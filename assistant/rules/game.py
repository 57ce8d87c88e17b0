"""What a game is: one record of plain functions."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from assistant.rules.display import Chart, Form
from assistant.rules.wording import spoken

State = TypeVar("State")
Json = dict[str, Any]
Names = Mapping[str, Iterable[tuple[str, str]]]
"""For each list in the sentences: (what people say, what it means). One phrase may mean several things."""


@dataclass(frozen=True)
class Outcome(Generic[State]):
    state: State
    facts: Sequence[object]

    def then(self, later: "Outcome[State]") -> "Outcome[State]":
        return Outcome(later.state, [*self.facts, *later.facts])


@dataclass(frozen=True)
class Reply:
    """A fact in words: the result, then the numbers (left out of brief replies), and the reasons for "why".

    `closing` follows the numbers. `label` names the move in "Bite undone". A `why_first` reason explains
    the number that the table has just heard, so it leads the others. What is `for_the_gm` goes to the GM's view;
    with none open, the table hears `or_aloud`.
    """

    result: str
    numbers: str = ""
    closing: str = ""
    why: str = ""
    label: str = ""
    why_first: bool = False
    for_the_recap: str = ""
    for_the_gm: str = ""
    or_aloud: str = ""


@dataclass(frozen=True)
class Sheet:
    """One character in play. The `rows` of any but a player are secrets, for the GM alone.

    With no `full_health` there is no gauge: `health` is a score, and `condition` says all that is counted.
    One that `is_a_counter`, such as a clock, is nobody, and has no secrets.
    """

    name: str
    health: int
    full_health: int
    is_player: bool
    condition: str = ""
    rows: tuple[tuple[str, str], ...] = ()
    is_a_counter: bool = False

    @property
    def standing(self) -> str:
        """What follows "has"."""
        figures = str(self.health) if self.full_health else self.condition
        return re.sub(r"-?\d+", lambda number: spoken(int(number[0])), figures)


class Asks(NamedTuple):
    """A slot that the menu fills by asking. The answer is from the game's list of that name, or within a range."""

    slot: str
    prompt: str
    among: str | tuple[int, int] = "who"


class MenuItem(NamedTuple):
    label: str
    intent: str
    asks: tuple[Asks, ...] = ()
    slots: Mapping[str, Any] = {}


@dataclass(frozen=True)
class Figure:
    """Somebody in play, as a pronoun or a description may find them. The `might` tells who "the boss" is.

    A group is a figure with `members`, each of which names it as its `group`. It may roll `as_one`.
    `last_check` is "passed" or "failed", in a game that keeps track. Whoever `guards` another rolls in their place.
    """

    name: str
    is_player: bool
    health: int
    full_health: int
    pronoun: str = ""
    might: int = 0
    group: str = ""
    members: tuple[str, ...] = ()
    as_one: bool = False
    aliases: tuple[str, ...] = ()
    last_check: str = ""
    guards: str = ""


@dataclass(frozen=True)
class Game(Generic[State]):
    """A move is `(state, ask, **slots) -> Outcome` and a look-up is `(state, **slots) -> str`.

    Both are keyed by the name of their intent in the game's `sentences` folder. `State` is a frozen
    dataclass of JSON-like values. When its shape changes, append one JSON-to-JSON step to `upgrades`;
    when a move's questions change, raise `rules_version`.

    The annotations of their slots say what each is for: see `intents`.

    Only the first four fields are needed. `key` is the name of the game's folder, and `kits` has the packages whose
    sentences it takes in. A move's facts are `Reply`s, or records that `word` makes into them.

    `menu` is what the buttons offer first, and `more_moves` the rest. `story` has the labels of the moves that a
    recap tells before any bookkeeping. `columns` maps each heading that a GM's file may have to
    the game's own name for it; the move `load_cast` takes the rows. `chart(state, for_gm)` is the map, and
    `whose_turn` a sentence about the initiative. `roll_for` names the move, if any, that throws `dice` for an actor.

    A game with secrets gives the state `for_players`, without them; the sheets of those `off_stage`; and every name
    of those `unmet`. An open move's facts are worded `as_seen`, and the GM alone gets them whole. Each of the `guesses`
    puts other secrets on the sheets, a poor set and a rich one: words that differ between them would tell a secret.
    A move with a slot `unseen` has it set when it is made in the GM's view. "New game" makes the move `rematch`, if
    there is one.
    """

    key: str
    title: str
    state_type: type[State]
    moves: Mapping[str, Callable[..., Outcome[State]]]
    lookups: Mapping[str, Callable[..., str]] = field(default_factory=dict)
    kits: tuple[str, ...] = ()
    rules_version: int = 1
    upgrades: Sequence[Callable[[Json], Json]] = ()
    demo: State | None = None
    word: Callable[[Any], Reply] = lambda fact: fact
    names: Callable[[State], Names] = lambda state: {}
    sheets: Callable[[State], Sequence[Sheet]] = lambda state: ()
    figures: Callable[[State], Sequence[Figure]] = lambda state: ()
    forms: Callable[[State], Sequence[Form]] = lambda state: ()
    describe_move: Callable[[str, Json], str] = lambda move, slots: "the move"
    examples: Callable[[State], Sequence[str]] = lambda state: ("roll two dice",)
    menu: Sequence[MenuItem] = ()
    more_moves: Sequence[MenuItem] = ()
    story: frozenset[str] = frozenset()
    columns: Mapping[str, str] = field(default_factory=dict)
    whereabouts: Callable[[State], str] = lambda state: ""
    chart: Callable[[State, bool], Chart] | None = None
    whose_turn: Callable[[State], str] | None = None
    roll_for: str = ""
    for_players: Callable[[State], State] = lambda state: state
    guesses: Sequence[Callable[[State], State]] = ()
    as_seen: Callable[[State, Sequence[Any]], Sequence[Any]] = lambda state, facts: facts
    off_stage: Callable[[State], Sequence[Sheet]] = lambda state: ()
    unmet: Callable[[State], Collection[str]] = lambda state: ()

    def first_state(self) -> State:
        return self.state_type()

    def demo_state(self) -> State:
        return self.demo or self.first_state()

    @property
    def schema(self) -> int:
        return len(self.upgrades) + 1


def by_name(*functions: Callable[..., Any]) -> dict[str, Callable[..., Any]]:
    return {function.__name__: function for function in functions}
