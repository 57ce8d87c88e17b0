"""The cells of a CSV file, a workbook or a TOML file, as text, each row with its place for messages."""

import csv
import io
import re
import tomllib
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from assistant.errors import Trouble
from assistant.files.text import check_toml_depth, read_bytes
from assistant.rules.limits import size_in_words

MAX_WORKBOOK_BYTES = 20_000_000
MAX_SHEET_BYTES = 5_000_000
"""Of all a workbook's XML, unpacked. Its pictures are never opened."""
MAX_CELLS = 2_000_000

Line = tuple[str, list[str]]


class Sheet(NamedTuple):
    title: str
    is_hidden: bool
    lines: list[Line]


def csv_lines(text: str, separator: str, *, strict: bool = True) -> Iterator[Line]:
    """Only those with something in them."""
    # Spaces after a closing quote are a typist's habit that the strict reader would refuse.
    text = re.sub(rf'" +(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE)
    reader, line = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict), 1
    try:
        for cells in reader:
            if any(cells):
                yield f"line {line}", cells
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise Trouble(f"Line {line} is not valid CSV ({error}), so check its quotes.") from error


def workbook_sheets(path: Path) -> list[Sheet]:
    """Those with something in them. A formula gives the value that was saved with it, or else its own text."""
    import openpyxl

    file = io.BytesIO(read_bytes(path, MAX_WORKBOOK_BYTES))
    try:
        with warnings.catch_warnings(action="ignore"), zipfile.ZipFile(file) as archive:
            if sum(part.file_size for part in archive.infolist() if "/media/" not in part.filename) > MAX_SHEET_BYTES:
                raise _too_much(path, f"{size_in_words(MAX_SHEET_BYTES)} of sheets when unpacked")
            books = [openpyxl.load_workbook(file, read_only=True, data_only=saved) for saved in (True, False)]
            return list(_sheets(path, *books))
    except Trouble:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise Trouble(f"{path} is damaged, has a password or is not a workbook, so save it again as .xlsx.") from error


def _sheets(path: Path, values: Any, formulas: Any) -> Iterator[Sheet]:
    room = MAX_CELLS
    for sheet, twin in zip(values.worksheets, formulas.worksheets, strict=True):
        sheet.reset_dimensions()  # some programs state a sheet's size wrongly
        twin.reset_dimensions()
        lines = []
        for number, (cells, written) in enumerate(zip(sheet.rows, twin.values, strict=True), 1):
            if (room := room - max(len(cells), 1)) < 0:
                raise _too_much(path, f"{MAX_CELLS:,} cells")
            texts = [
                _as_cell(formula if cell.value is None and cell.data_type == "n" else cell.value)
                for cell, formula in zip(cells, written, strict=True)
            ]
            if any(texts):
                lines.append((f"row {number} of sheet {sheet.title}", texts))
        if lines:
            yield Sheet(sheet.title, sheet.sheet_state != "visible", lines)


def _too_much(path: Path, limit: str) -> Trouble:
    return Trouble(f"{path} is over the limit of {limit}, so copy the characters to a new workbook.")


def is_toml(text: str) -> bool:
    try:
        return bool(_document(text))
    except Trouble:
        return False


def toml_tables(text: str) -> Iterator[tuple[str, str, dict[str, str] | None]]:
    """Takes [[opponents]] with a name in each, [opponents.ogre], or just [ogre].

    Gives each table's place, the key that it stands under, and its cells; or no cells for what is not a table.
    """
    for key, value in _document(text).items():
        tables = value if isinstance(value, list) else [value]
        if isinstance(value, dict):
            is_group = any(isinstance(inner, dict) for inner in value.values()) and not _name_in(value)
            tables = [_named(*each) for each in (value.items() if is_group else [(key, value)]) if value]
        for number, table in enumerate(tables, 1):
            cells = {heading: _as_cell(cell) for heading, cell in table.items()} if isinstance(table, dict) else None
            name = _name_in(table)[:40] if cells else ""
            yield f"the table for {name}" if name else f"table {number} of {key}", key, cells


def _document(text: str) -> dict[str, Any]:
    check_toml_depth(text)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Trouble(f"The file is not valid TOML: {error}.") from None


def _name_in(table: dict[str, Any]) -> str:
    return next((str(value) for heading, value in table.items() if heading.strip().casefold() == "name"), "")


def _named(name: str, table: object) -> object:
    return {"name": name, **table} if isinstance(table, dict) and not _name_in(table) else table


def _as_cell(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else "" if value is None else str(value)
