"""A GM's own characters and opponents, from a workbook, CSV or TOML, as rows for the game to check."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain, islice, repeat
from pathlib import Path

from assistant.errors import Trouble
from assistant.files import tables
from assistant.files.text import cleaned, read_text
from assistant.rules.limits import MAX_CHARACTERS
from assistant.rules.rows import GROUP, HEADINGS, Row, side_named
from assistant.rules.wording import capital, listed

MAX_BYTES = 1_000_000
_SEPARATORS = ",;\t|"
_ROWS_BEFORE_THE_HEADER = 30
_MOST_LISTED = 20
_LISTS = ("traits", "skills", "abilities", "nicknames")
_TOTALS, _SUMS = ("total", "totals", "subtotal", "grand total"), ("sum", "average", "avg", "mean")
_HALF_WIDTH = {0xFF00 + code: 0x20 + code for code in range(1, 95)} | {0x3000: 0x20, 0x3001: ord(",")}
"""Letters, digits and commas as a Chinese or Japanese keyboard types them."""
_OTHER_WORKBOOKS = (".xls", ".xlsb", ".ods", ".numbers", ".gsheet")


def read_cast(path: Path, columns: Mapping[str, str]) -> tuple[list[Row], list[str]]:
    """The rows, and sentences about whatever else the file held. Its ending says what kind of file it is."""
    cast, ending = _Cast(columns), path.suffix.lower()
    label = path.stem if side_named(path.stem) is False else ""  # party.csv may well hold the party's enemies too
    if ending in _OTHER_WORKBOOKS:
        raise Trouble(f"I can't read {ending} files, so save {path.name} as .xlsx or CSV first.")
    if ending in (".xlsx", ".xlsm"):
        for sheet in tables.workbook_sheets(path):
            if sheet.is_hidden or not cast.add_grid(sheet.lines, _telling(sheet.title) or label):
                cast.passed_over.append(f"sheet {sheet.title} ({'hidden' if sheet.is_hidden else 'no header row'})")
    else:
        text = read_text(path, MAX_BYTES)
        if ending == ".toml" or (ending not in (".csv", ".tsv") and tables.is_toml(text)):
            cast.add_toml(text, label)
        else:
            cast.add_grid(tables.csv_lines(text, cast.separator_of(text)), label)
    if not cast.has_header:
        wanted = ", ".join(list(dict.fromkeys(columns.values()))[:5])
        raise Trouble(f"I found no header row with a column for names, so start the file with one such as: {wanted}.")
    if not cast.rows:
        raise Trouble(f"{path} has no characters in it.")
    notes = [f"I passed over {_some(cast.passed_over)}."] * bool(cast.passed_over)
    return cast.rows, notes + [f"I ignored: {_some(sorted(cast.ignored))}."] * bool(cast.ignored)


class _Cast:
    """`ignored` holds the headings that mean nothing to the game, so that a misspelt one can be noticed."""

    def __init__(self, columns: Mapping[str, str]) -> None:
        self._columns = columns
        self.rows: list[Row] = []
        self.ignored: set[str] = set()
        self.passed_over: list[str] = []
        self.has_header = False

    def separator_of(self, text: str) -> str:
        """The one that gives the best header. Counting them would be misled by titles and by lists of Traits."""

        def headings(separator: str) -> int:
            first = islice(tables.csv_lines(text, separator, strict=False), _ROWS_BEFORE_THE_HEADER)
            return max((self._headings_in(cells) for _, cells in first), default=0)

        return max(_SEPARATORS, key=headings)

    def add_grid(self, lines: Iterable[tables.Line], label: str) -> bool:
        """Takes each table in a sheet, and says whether it had one."""
        header: list[str] = []
        group, first = label, len(self.rows)
        for number, (where, cells) in enumerate(lines):
            cells = list(map(_cell, cells))
            written = list(filter(None, cells))
            if self._headings_in(cells) > (len(written) / 2 if header else 1):
                header, first, self.has_header = cells, len(self.rows), True
                blanks = [(heading, "") for heading in {self._column(each): each for each in header}.values()]
            elif len(written) == 1 and _telling(written[0]):
                group, first = written[0], len(self.rows)
            elif not header:
                if number > _ROWS_BEFORE_THE_HEADER:
                    break
            elif written and self._is_a_remark(header, cells):
                self.passed_over.append(f"{where} ({written[0][:30]!r})")
            elif any(cells[len(header) :]) and where.startswith("line"):
                raise Trouble(f"{capital(where)} has more cells than the header, so put quotes around any list in it.")
            elif written:
                pairs = [*zip(chain(header, repeat("")), cells, strict=False), *blanks]
                self._add(where, pairs, group, self.rows[first:])
        return bool(header)

    def add_toml(self, text: str, label: str) -> None:
        self.has_header = True
        for where, key, table in tables.toml_tables(text):
            if table is None:
                self.ignored.add(key[:30])
            else:
                pairs = ((_cell(heading), _cell(value)) for heading, value in table.items())
                self._add(where, pairs, key if side_named(key) is not None else label, None)

    def _column(self, heading: str) -> str:
        """Trait 1 and Trait 2 are both the column of traits."""
        plain = _plain(heading)
        numbered = self._columns.get(plain.rstrip("0123456789 "), "")
        return self._columns.get(plain) or (numbered if numbered in _LISTS else "")

    def _headings_in(self, cells: Sequence[str]) -> int:
        """None unless one is the game's own, since a list of loot may have a Name and a Type too."""
        found = [column for cell in cells if (column := self._column(cell))]
        return len(found) if "name" in found and set(found) - set(HEADINGS.values()) else 0

    def _is_a_remark(self, header: Sequence[str], cells: Sequence[str]) -> bool:
        """A row that begins with #, or a note by itself. A name by itself is a character that lacks its numbers."""
        written = [(self._column(heading), cell) for heading, cell in zip(header, cells, strict=False) if cell]
        name = next((cell for column, cell in written if column == "name"), "")
        if re.match(r"#(?!\d)", cells[0]) or name.startswith("#"):
            return True
        is_alone = sum(map(bool, cells)) == 1
        return (is_alone and (not name or bool(re.search(r":|(\S+ ){4}", name[:200])))) or not any(dict(written))

    def _add(self, where: str, pairs: Iterable[tuple[str, str]], group: str, above: Sequence[Row] | None) -> None:
        parts: dict[str, list[tuple[str, str]]] = {}
        for heading, value in pairs:
            if column := self._column(heading):
                parts.setdefault(column, []).extend([(heading, value)] * bool(value))
                group = group or (heading if column == "name" and side_named(heading) is False else "")
            elif value:
                self.ignored.add(heading[:30] or "a column with no heading")
        cells = {column: self._joined(where, column, given) for column, given in parts.items()}
        if above is not None and _sums_up(cells, above):
            self.passed_over.append(f"{where} ({cells['name']}, taken for a row of totals)")
            return
        self.rows.append({"where": where, "cells": cells | ({GROUP: group} if group else {})})
        if len(self.rows) > MAX_CHARACTERS:
            raise Trouble(f"The file has more than {MAX_CHARACTERS} characters, which is all that a campaign holds.")

    def _joined(self, where: str, column: str, given: Sequence[tuple[str, str]]) -> str:
        """Lists add up. Otherwise the game's own heading wins, so that Player can stand beside Player name."""
        if column in _LISTS or not given:
            return ", ".join(value for _, value in given)
        own = {value for heading, value in given if _plain(heading) == column} or {value for _, value in given}
        if len(own) > 1:
            raise Trouble(f"{capital(where)} gives {column} twice, so keep only one.")
        self.ignored.update(heading[:30] for heading, value in given if value not in own)
        return own.pop()


@lru_cache(maxsize=1024)
def _plain(heading: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"\([^()]*\)", "", heading.casefold())))


def _cell(value: str) -> str:
    text = value and re.sub(r"[ \t]+", " ", cleaned(value).translate(_HALF_WIDTH)).strip()
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text  # a number that was kept as text


def _telling(label: str) -> str:
    """A title or sheet name, if it tells a side. "Characters" may be everybody."""
    return label if side_named(label) is not None and _plain(label).removesuffix("s") != "character" else ""


def _sums_up(cells: Mapping[str, str], above: Sequence[Row]) -> bool:
    """A character may be called Sum or Average, so such a row counts as totals only if it adds up."""
    name = _plain(cells.get("name", ""))
    if name not in _TOTALS + _SUMS:
        return False
    others = {column: text for column, text in cells.items() if column != "name" and text and text[0] != "="}
    if any(text[0].isalpha() for text in others.values()) or (others and not above):
        return False
    for column, text in others.items():
        numbers = [number for row in above if (number := _number(row["cells"].get(column, ""))) is not None]
        results = (sum(numbers), sum(numbers) / len(numbers)) if numbers else ()
        if name in _SUMS and results and not any(abs((_number(text) or 0) - each) <= 0.5 for each in results):
            return False
    return True


def _number(text: str) -> float | None:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return None


def _some(things: Sequence[str]) -> str:
    rest = len(things) - _MOST_LISTED
    return listed([*things[:_MOST_LISTED], *[f"{rest} more"] * (rest > 0)])
