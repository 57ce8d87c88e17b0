"""Rows from a GM's own file of characters, and reading their cells."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TypedDict

from assistant.rules.refusal import Refusal

_YES = frozenset({"yes", "y", "true", "1", "x", "on", "wahr", "vrai", "ja", "oui"})
_NO = frozenset({"no", "n", "false", "0", "off", "none", "falsch", "faux", "nein", "non", ""})
_NOTHING = frozenset({"", "-", "\u2013", "\u2014", "n/a", "na", "none", "null"})
_PLAYERS = frozenset({"player", "pc", "character", "hero", "heroe"})
_OPPONENTS = frozenset({"opponent", "npc", "critter", "monster", "enemy", "enemie", "foe", "gm"})


class Record(TypedDict):
    """`where` is for messages: "line 4". The cells are keyed by the game's own column names."""

    where: str
    cells: dict[str, str]


@contextmanager
def reading(record: Record) -> Iterator[Mapping[str, str]]:
    """Gives the cells that have something in them, and puts the row's place before any refusal."""
    try:
        yield {column: text for column, text in record["cells"].items() if text.casefold() not in _NOTHING}
    except Refusal as refusal:
        raise Refusal(f"{record['where'].capitalize()}: {refusal}") from None


def whole_number(cells: Mapping[str, str], column: str, default: int | None = None) -> int:
    if column not in cells:
        if default is None:
            raise Refusal(f"It needs a number for {column}.")
        return default
    number = re.fullmatch(
        r"([-+]?) ?(\d{1,6})(?:[.,]0{1,2})?(?:[eE]\+?0+)?", cells[column].replace("\u2212", "-").lstrip("'")
    )
    if number is None:
        raise Refusal(f"{column.capitalize()} must be a whole number, not {cells[column][:20]!r}.")
    return int(number[1] + number[2])


def yes_or_no(cells: Mapping[str, str], column: str) -> bool:
    text = cells.get(column, "").casefold()
    if text not in _YES | _NO:
        raise Refusal(f"{column.capitalize()} must be yes or no, not {cells[column][:20]!r}.")
    return text in _YES


def items(text: str) -> list[str]:
    return [item.strip() for item in re.split(r"[,;|/\n]|\band\b", text) if item.strip()]


def is_player(cells: Mapping[str, str], default: bool = False) -> bool:
    """Read from a "player" column of yes and no, or from a "type" column."""
    if "player" in cells or "type" not in cells:
        return yes_or_no(cells, "player") if "player" in cells else default
    if not is_a_type(cells["type"]):
        raise Refusal(f"Type must be player or opponent, not {cells['type'][:20]!r}.")
    return cells["type"].casefold().removesuffix("s") in _PLAYERS


def is_a_type(word: str) -> bool:
    return word.casefold().removesuffix("s") in _PLAYERS | _OPPONENTS
