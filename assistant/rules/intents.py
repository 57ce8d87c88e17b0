"""What an intent declares: the roles of its slots, how freely it may be read, and who may hear it.

A role is the annotation of a handler's parameter, and the rest comes from `@intent`. Whether it changes anything
follows from where it is listed: as a look-up, or as a move or command.
"""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import Annotated, Any, Literal, TypedDict, TypeVar, Unpack, get_args, get_origin

Handler = TypeVar("Handler", bound=Callable[..., Any])
Audience = Literal["table", "gm"]


class Role(Enum):
    ACTOR = auto()
    OPPONENT = auto()
    """Whoever the move is against. There must be one, and it is likeliest to be of the other side."""
    RIVAL = auto()
    """An opponent that the move can do without."""
    SUBJECT = auto()
    """Whoever it is done to or asked about."""
    PATIENT = auto()
    """A subject who is likeliest to be somebody hurt."""
    THING = auto()
    """A spell, Trait or item, which a later "it" may mean."""
    AMOUNT = auto()
    DICE = auto()
    """Dice that were thrown already."""
    RULING = auto()
    """What the GM made of one roll, which does not hold for the next."""


PEOPLE = (Role.ACTOR, Role.OPPONENT, Role.RIVAL, Role.SUBJECT, Role.PATIENT)


@dataclass(frozen=True)
class Theirs:
    """Marks a slot as the opponent's counterpart of the actor's `slot`."""

    slot: str


@dataclass(frozen=True)
class Several:
    """Marks a slot that takes a list."""


Actor = Annotated[str, Role.ACTOR]
Opponent = Annotated[str, Role.OPPONENT]
Opponents = Annotated[Sequence[str], Role.OPPONENT, Several()]
Rival = Annotated[str, Role.RIVAL]
Subject = Annotated[str, Role.SUBJECT]
Subjects = Annotated[Sequence[str], Role.SUBJECT, Several()]
Patient = Annotated[str, Role.PATIENT]
Patients = Annotated[Sequence[str], Role.PATIENT, Several()]
Thing = Annotated[str, Role.THING]
Things = Annotated[Sequence[str], Role.THING, Several()]
Amount = Annotated[int, Role.AMOUNT]


@dataclass(frozen=True)
class Intent:
    """`theirs` maps a slot of the actor's to the opponent's counterpart, and `several` names those that take lists.

    An `exact` intent takes no colour or story with it. Only an `offered` one is suggested to somebody who is lost.
    Free text is read back before it changes the game, unless it is only kept `verbatim`. An `aside` interrupts nothing,
    not even the menu. "Repeat" passes over a reply that is not `repeatable`, so that "slower", then "repeat", gives the
    result again. After a move that `throws_notation`, "plus three" is about its dice. One that is `for_the_table`,
    such as "louder", is obeyed in the table's conversation even when it comes from the GM's view. A move's reply
    `answers` some look-ups, which need none of their own when they follow it in a line.
    """

    slots: frozenset[str]
    roles: Mapping[str, Role]
    theirs: Mapping[str, str]
    several: frozenset[str]
    required: frozenset[str] = frozenset()
    exact: bool = False
    offered: bool = False
    audience: Audience = "table"
    verbatim: bool = False
    aside: bool = False
    repeatable: bool = True
    throws_notation: bool = False
    for_the_table: bool = False
    answers: tuple[str, ...] = ()

    def slots_as(self, *roles: Role) -> list[str]:
        return [slot for role in roles for slot in self.roles if self.roles[slot] is role]

    def slot_as(self, *roles: Role) -> str:
        return next(iter(self.slots_as(*roles)), "")


class Traits(TypedDict, total=False):
    exact: bool
    offered: bool
    audience: Audience
    verbatim: bool
    aside: bool
    repeatable: bool
    throws_notation: bool
    for_the_table: bool
    answers: tuple[str, ...]


def intent(**traits: Unpack[Traits]) -> Callable[[Handler], Handler]:
    def declare(handler: Handler) -> Handler:
        handler.__dict__.setdefault("declared", {}).update(traits)
        return handler

    return declare


@cache
def declared(handler: Callable[..., Any]) -> Intent:
    marks: dict[str, tuple[object, ...]] = {}
    _, *given = inspect.signature(handler).parameters.values()  # the first is the state, or the turn
    parameters = [each for each in given if each.name != "ask"]
    for parameter in parameters:
        hints = {parameter.name: parameter.annotation}
        if parameter.kind is parameter.VAR_KEYWORD:  # **slots: Unpack[SomeTypedDict], or Any
            hints = next((unpacked.__annotations__ for unpacked in get_args(parameter.annotation)), {})
        marks |= {slot: get_args(hint)[1:] if get_origin(hint) is Annotated else () for slot, hint in hints.items()}
    pairs = [(slot, mark) for slot in marks for mark in marks[slot]]
    return Intent(
        frozenset(marks),
        {slot: mark for slot, mark in pairs if isinstance(mark, Role)},
        {mark.slot: slot for slot, mark in pairs if isinstance(mark, Theirs)},
        frozenset(slot for slot, mark in pairs if isinstance(mark, Several)),
        frozenset(each.name for each in parameters if each.default is each.empty and each.kind is not each.VAR_KEYWORD),
        **handler.__dict__.get("declared", {}),
    )
