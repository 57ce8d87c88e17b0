"""What every cast does with names: listing them, numbering a group's members, and changing them."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from assistant.rules.game import Json
from assistant.rules.names import possessive
from assistant.rules.wording import ORDINALS

_Sheet = TypeVar("_Sheet")


def as_they_are(entries: Iterable[str]) -> list[tuple[str, str]]:
    """A list for the sentences, in which each is said only as it is written."""
    return [(entry, entry) for entry in dict.fromkeys(entries)]


def by_place(kind: str, number: int) -> list[str]:
    """Orc 2 is also "orc number 2" and "the second orc"."""
    ordinal = (f"{place} {kind}" for place in ORDINALS[number:][:1] if number)
    return [f"{kind} {number}", f"{kind} number {number}", *ordinal]


def rekeyed(sheets: Mapping[str, _Sheet], names: Mapping[str, str]) -> dict[str, _Sheet]:
    """Each goes by its new name, or is gone if that is empty."""
    return {new: sheet for name, sheet in sheets.items() if (new := names.get(name, name))}


def respelled(old: Iterable[str], names: Mapping[str, str]) -> tuple[str, ...]:
    """As `rekeyed`, for bare names."""
    return tuple(new for name in old if (new := names.get(name, name)))


def describer(nouns: Mapping[str, str], aimed: str, label: Callable[[str], str] = str) -> Callable[[str, Json], str]:
    """A game's `describe_move`: "Pearl's spell". The move that is `aimed` names its defender too."""

    def describe_move(move: str, slots: Json) -> str:
        actor, noun = slots.get("attacker") or slots.get("caster") or slots.get("who"), nouns.get(move)
        target = f" on {label(slots['defender'])}" if move == aimed and slots.get("defender") else ""
        return f"{possessive(label(actor))} {noun}{target}" if actor and noun else f"the {noun or 'move'}"

    return describe_move
