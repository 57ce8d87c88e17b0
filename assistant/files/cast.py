"""A GM's own characters and opponents, from CSV or TOML, as rows for the game to check."""

import csv
import io
import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from assistant.errors import Trouble
from assistant.files.text import read_text
from assistant.rules.limits import MAX_CHARACTERS
from assistant.rules.records import Record, is_a_type

MAX_BYTES = 1_000_000
_SEPARATORS = ",;\t|"
_ROWS_BEFORE_THE_HEADER = 30
_SUMS = ("total", "totals", "sum", "subtotal", "grand total", "average")


@dataclass
class Cast:
    """`ignored` holds the headings that mean nothing to the game, so that a misspelt one can be noticed."""

    rows: list[Record] = field(default_factory=list)
    ignored: set[str] = field(default_factory=set)


def read_cast(path: Path, columns: Mapping[str, str]) -> Cast:
    text, cast = read_text(path, MAX_BYTES), Cast()
    is_toml = path.suffix.lower() == ".toml" or re.search(r"^\s*\[\[?[^\],;]+\]\]?\s*$", text, re.MULTILINE)
    for line, pairs in _toml_rows(text) if is_toml else _csv_rows(text, columns):
        cells: dict[str, str] = {}
        for heading, value in pairs:
            column, value = columns.get(_plain(heading)), _cleaned(value)
            if column is None:
                cast.ignored.update([heading] if value else [])
            elif column in cells and value and cells[column] not in ("", value):
                raise Trouble(f"Line {line} gives {column} twice, so keep only one.")
            else:
                cells[column] = value or cells.get(column, "")
        if _plain(cells.get("name", "")) in _SUMS:
            continue
        cast.rows.append({"where": f"line {line}", "cells": cells})
        if len(cast.rows) > MAX_CHARACTERS:
            raise Trouble(f"{path} has more than {MAX_CHARACTERS} characters.")
    if not cast.rows:
        raise Trouble(f"{path} has no characters in it.")
    return cast


def _plain(heading: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"\(.*\)", "", heading.casefold())))


def _cleaned(value: str) -> str:
    value = re.sub("[\u200b\ufeff]", "", value).strip()
    return re.sub(r'^="(.*)"$', r"\1", value)  # how spreadsheets keep a number as text


def _csv_rows(text: str, columns: Mapping[str, str]) -> Iterator[tuple[int, list[tuple[str, str]]]]:
    known, header_line, separator = max(_likeliest_header(text, each, columns) for each in _SEPARATORS)
    if known < 2:
        wanted = ", ".join(list(dict.fromkeys(columns.values()))[:5])
        raise Trouble(f"I found no header row, so start the file with one such as: {wanted}.")
    header: list[str] = []
    for line, row in _split(text, separator):
        if line == header_line:
            header = row
        elif header and any(map(_cleaned, row)) and row != header and not row[0].lstrip().startswith("#"):
            if any(map(_cleaned, row[len(header) :])):
                raise Trouble(f"Line {line} has more cells than the header, so put quotes around any list in it.")
            yield line, list(zip(header, row, strict=False))


def _likeliest_header(text: str, separator: str, columns: Mapping[str, str]) -> tuple[int, int, str]:
    """How many known headings the best row has under this separator, its line, and the separator."""
    best = (0, 0, separator)
    for line, row in _split(
        "\n".join(text.split("\n", _ROWS_BEFORE_THE_HEADER)[:_ROWS_BEFORE_THE_HEADER]), separator, strict=False
    ):
        found = {columns.get(_plain(cell)) for cell in row} - {None}
        if "name" in found and len(found) > best[0]:
            best = (len(found), line, separator)
    return best


def _split(text: str, separator: str, *, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    # Spaces after a closing quote are a typist's habit that the strict reader would refuse.
    text = re.sub(rf'" +(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE)
    reader, line = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict), 1
    try:
        for row in reader:
            yield line, row
            line = reader.line_num + 1
    except csv.Error as error:
        raise Trouble(f"Line {line} is not valid CSV ({error}), so check its quotes.") from error


def _toml_rows(text: str) -> Iterator[tuple[int, list[tuple[str, str]]]]:
    """Takes [[opponents]] with a name in each, [opponents.ogre], or just [ogre]."""
    try:
        document = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise Trouble(f"The file is not valid TOML: {error}.") from None
    lines = text.split("\n")
    for key, value in document.items():
        tables: list[dict[str, Any]] = []
        if isinstance(value, list):
            tables = [table for table in value if isinstance(table, dict)]
        elif isinstance(value, dict) and all(isinstance(table, dict) for table in value.values()):
            tables = [_named(name, table) for name, table in value.items()]
        elif isinstance(value, dict):
            tables = [_named(key, value)]
        for table in tables:
            pairs = [(heading, _as_cell(cell)) for heading, cell in table.items()]
            name = next((cell for heading, cell in pairs if _plain(heading) == "name"), key)
            line = next((number for number, line in enumerate(lines, 1) if name in line), 1)
            says_type = any(_plain(heading) in ("type", "player") for heading, _ in pairs)
            yield line, pairs + [("type", key)] * (is_a_type(key) and not says_type)


def _named(name: str, table: dict[str, Any]) -> dict[str, Any]:
    return table if "name" in map(_plain, table) else {"name": name, **table}


def _as_cell(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)
