"""Rows from a GM's own file of characters: reading their cells, and telling her how each was taken."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from difflib import get_close_matches
from typing import NamedTuple, TypedDict

from assistant.rules.game import Outcome, Reply, State
from assistant.rules.limits import MAX_TRAITS
from assistant.rules.names import check_room, is_reserved, namesake, new_name, tidy, words_in, written_name
from assistant.rules.records import items
from assistant.rules.refusal import Refusal
from assistant.rules.wording import UNITS, capital, listed

Cells = Mapping[str, str]

HEADINGS = {
    "name": "name", "character": "name", "character name": "name", "player": "player", "pc": "player",
    "is player": "player", "player name": "player", "played by": "player", "type": "type", "kind": "type",
    "role": "type", "side": "type", "nickname": "nicknames", "nicknames": "nicknames",
}  # fmt: skip
"""The columns that every game has."""
GROUP = "group"
"""The cell for what a row stands under, when that tells its side: a sheet, a title or a TOML table."""
LOADED = Reply("The cast is loaded", label="import")
"""All that the table's log is told: a count would give away how many opponents wait."""

# A spreadsheet writes its tick boxes in its own language, and an unknown "no" would pass for a player's name.
_YES = frozenset({"yes", "y", "true", "1", "x", "on", "✓", "✔", "☑", "wahr", "vrai", "ja", "oui"})
_NO = frozenset({"no", "n", "false", "0", "off", "nope", "✗", "☐", "falsch", "faux", "falso", "nein", "non", ""})
_NOTHING = frozenset({"-", "\u2013", "\u2014", "n/a", "#n/a", "na", "none", "null"})
_PLAYERS = frozenset({"player", "pc", "character", "player character", "player fish", "hero", "heroe", "party"})
_OPPONENTS = frozenset({
    "opponent", "npc", "critter", "monster", "enemy", "enemie", "foe", "villain", "boss", "bosse", "bestiary",
    "gm", "dm", "referee", "game master", "non player", "non player character",
})  # fmt: skip
_MOST_FOR_ONE_PERSON = 2
_COUNTS = {"once": 1, "twice": 2, "i": 1, "ii": 2, "iii": 3, "iv": 4, "v": 5} | {UNITS[n]: n for n in range(10)}
_COUNTS |= {str(number): number for number in range(100)}
_TIMES = ("x", "times")


class Row(TypedDict):
    """`where` is for messages: "line 4". The cells are keyed by the game's own column names."""

    where: str
    cells: dict[str, str]


class Entry(NamedTuple):
    """A row with its name checked. The side is None where the file doesn't give it."""

    name: str
    is_player: bool | None
    row: Row


@dataclass(frozen=True)
class Loading(Outcome[State]):
    """What only the GM who gave the file is told. It names secrets, so it is neither spoken nor stored."""

    players: Sequence[str]
    opponents: Sequence[str]
    notes: Sequence[str]


def filled(row: Row) -> Cells:
    """A name may be Na or None, but elsewhere those say that a cell is empty."""
    cells = row["cells"].items()
    return {column: text for column, text in cells if text and (column == "name" or text.casefold() not in _NOTHING)}


@contextmanager
def reading(row: Row) -> Iterator[Cells]:
    """Gives the cells that have something in them, and puts the row's place before any refusal."""
    try:
        yield filled(row)
    except Refusal as refusal:
        raise Refusal(f"{capital(row['where'])}: {refusal}") from None


def entries(rows: Sequence[Row], known: Collection[str]) -> list[Entry]:
    """A `known` name keeps its own spelling."""
    check_room(len(rows))
    found: list[Entry] = []
    for row, side in zip(rows, sides(rows), strict=True):
        with reading(row) as cells:
            name = written_name(cells.get("name", ""), [each.name for each in found])
            found.append(Entry(namesake(name, known) or name, side, _answering_to_its_player(row) if side else row))
    return found


def _answering_to_its_player(row: Row) -> Row:
    """A person's first name becomes a nickname, as it does when the table says "Tom is playing Sharky"."""
    cells = filled(row)
    person, held = cells.get("player", ""), cells.get("nicknames", "")
    if person.casefold() not in _YES | _NO and side_named(person) is None:
        with suppress(Refusal):
            name = new_name(person.split()[0], [cells["name"], *items(held)])
            return {**row, "cells": row["cells"] | {"nicknames": ", ".join([*items(held), name])}}
    return row


def nicknames(cells: Cells) -> tuple[str, ...]:
    if len(given := items(cells.get("nicknames", ""))) > MAX_TRAITS:
        raise Refusal(f"Nobody has more than {MAX_TRAITS} nicknames.")
    return tuple(tidy(each, "nickname") for each in given)


def whole_number(cells: Cells, column: str, default: int | None = None) -> int:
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


def yes_or_no(cells: Cells, column: str) -> bool:
    text = cells.get(column, "").casefold()
    if text not in _YES | _NO:
        raise Refusal(f"{column.capitalize()} must be yes or no, not {cells[column][:20]!r}.")
    return text in _YES


def side_named(label: str) -> bool | None:
    """True for a label such as "Players", False for one such as "My monsters", and otherwise None."""
    word = " ".join(word for word in words_in(label[:100]) if word not in ("the", "my", "our"))
    forms = {word, word.removesuffix("s")}
    return True if forms & _PLAYERS else False if forms & _OPPONENTS else None


def sides(rows: Sequence[Row]) -> list[bool | None]:
    """Whether each row is a player, as far as the file says so."""
    marks = Counter(filled(row).get("player", "").casefold() for row in rows)
    said = []
    for row in rows:
        with reading(row) as cells:
            said.append(_side_in(cells, marks))
    marks_players = any(side and "player" in filled(row) for side, row in zip(said, rows, strict=True))
    for place, row in enumerate(rows):
        if said[place] is None:
            is_left_blank = marks_players and "player" in row["cells"]
            said[place] = False if is_left_blank else side_named(row["cells"].get(GROUP, ""))
    return said


def _side_in(cells: Cells, marks: Counter[str]) -> bool | None:
    mark = cells.get("player", "").casefold()
    if mark and mark in _YES | _NO:
        return mark in _YES
    for label in (mark, cells.get("type", "")):
        if (side := side_named(label)) is not None:
            return side
    if not mark or side_named(cells.get(GROUP, "")) is False:
        return None
    if marks.keys() & _YES or not mark[0].isalpha() or is_reserved(mark) or mark in ("maybe", "tbd", "tba"):
        raise Refusal(f"Player must be yes or no, or else a person's name in every row, not {cells['player'][:20]!r}.")
    if marks[mark] > _MOST_FOR_ONE_PERSON:
        raise Refusal(f"I can't tell whether {cells['player'][:20]} is a player or the GM, so write yes or no.")
    return True


def stacks(text: str, known: Collection[str]) -> list[tuple[str, int]]:
    """One entry of a list, as names with their counts: "Armor 2", "Armor (II)", "2x Armor" or "Ink Armor".

    Only `known` names are split apart or take a bare number, so "Catch 22" stays whole.
    """
    words = re.findall(r"[^\W\d_]+|\d+|[^\s\w()\[\]:&+.-]", re.sub("[*\u00d7]", " x ", text.casefold()))
    found: list[tuple[str, int]] = []
    before, place = _count_at(words, 0)
    while place < len(words):
        length = next((length for length in (3, 2, 1) if " ".join(words[place : place + length]) in known), 0)
        if not length:
            stacked = re.fullmatch(r"(.*\S) ?\(?(?:(?<![^\W\d])x|[*\u00d7]) ?(\d\d?)\)?", text[:100], re.IGNORECASE)
            return [(stacked[1].rstrip(" ("), int(stacked[2]))] if stacked and len(text) <= 100 else [(text, 1)]
        count, after = _count_at(words, place + length)
        name = " ".join(words[place : place + length])
        found.append((name, next(each for each in (before, count, 1) if each is not None)))
        before, place = None if before is None else count, after
    return found if found and before is None else [(text, 1)]


def _count_at(words: Sequence[str], start: int) -> tuple[int | None, int]:
    """The count that is written here, if any, and the place after it."""
    here = [*words[start : start + 3], "", "", ""]
    lead = here[0] in _TIMES
    if here[lead] not in _COUNTS:
        return None, start
    return _COUNTS[here[lead]], start + 1 + (lead or here[1] in _TIMES)


def invented_notes(what: str, held: Mapping[str, Iterable[str]], book: Mapping[str, str]) -> list[str]:
    """A sentence for each thing that somebody has `held` and the book lacks. `book` has each way to write a name."""
    notes, owners = [], defaultdict(list)
    for name, things in held.items():
        for thing in things:
            owners[thing].append(name)
    for thing, names in owners.items():
        ways = [thing.casefold(), *thing.casefold().split()]
        near = next((near for way in ways for near in get_close_matches(way, book, 1, 0.7)), "")
        nearest = f" The book's nearest is {book[near]}." if near else ""
        notes.append(f"{capital(thing)} ({listed(dict.fromkeys(names))}) is taken as an invented {what}.{nearest}")
    return notes


def guess_note(names: Collection[str], side: str, because: str) -> list[str]:
    advice = "If that is wrong, put yes or no in a Player column and load it again."
    return [f"The file gives no side for {listed(names)}. I chose {side}, {because}. {advice}"] if names else []
