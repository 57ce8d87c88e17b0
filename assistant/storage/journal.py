"""One campaign's file: entries that are only ever appended, and one row that says where play stands."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from assistant.errors import Trouble

FORMAT_VERSION = 1
_APPLICATION_ID = 0x54424C48  # "TBLH"
_TABLES = (
    "CREATE TABLE campaign (name TEXT NOT NULL, game TEXT NOT NULL, position TEXT NOT NULL)",
    "CREATE TABLE entries (id INTEGER PRIMARY KEY, parent INTEGER NOT NULL, at REAL NOT NULL,"
    " schema INTEGER NOT NULL, record TEXT NOT NULL)",
    "CREATE INDEX entries_by_parent ON entries (parent)",
)


class Damaged(Trouble):
    """The file is not a sound campaign."""


@dataclass(frozen=True)
class Row:
    """`schema` is the version of the game's state inside the JSON `record`. `at` is 0 until it is stored."""

    id: int
    parent: int
    at: float
    schema: int
    record: str


class Journal:
    """With no path it lives in memory."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        with self._guarded():
            self._db = sqlite3.connect(path or ":memory:", isolation_level=None)
        try:
            with self._guarded():
                self._check_format()
                self._db.execute("PRAGMA journal_mode = WAL")
                self._db.execute("PRAGMA synchronous = FULL")
        except Trouble:
            self._db.close()
            raise

    @property
    def is_blank(self) -> bool:
        with self._guarded():
            return not self._db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]

    def begin(self, name: str, game: str, position: str, rows: list[Row]) -> None:
        with self._transaction():
            for statement in _TABLES:
                self._db.execute(statement)
            self._db.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            self._db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
            self._db.execute("INSERT INTO campaign VALUES (?, ?, ?)", (name, game, position))
            for row in rows:
                self._insert(row)

    def heading(self) -> tuple[str, str, str]:
        """The campaign's name, its game, and its position as JSON."""
        with self._guarded():
            heading = self._db.execute("SELECT name, game, position FROM campaign").fetchone()
        if heading is None:
            raise self.damaged("it has no heading")
        return heading[0], heading[1], heading[2]

    def save(self, position: str, row: Row | None) -> None:
        with self._transaction():
            if row:
                self._insert(row)
            self._db.execute("UPDATE campaign SET position = ?", (position,))

    def row(self, entry_id: int) -> Row:
        if row := self._one("WHERE id = ?", entry_id):
            return row
        raise self.damaged(f"move {entry_id} is missing")

    def latest_child(self, entry_id: int) -> Row | None:
        return self._one("WHERE parent = ? ORDER BY id DESC", entry_id)

    def newest_id(self) -> int:
        with self._guarded():
            return int(self._db.execute("SELECT coalesce(max(id), 0) FROM entries").fetchone()[0])

    def rows(self) -> Iterator[Row]:
        with self._guarded():
            yield from (Row(*row) for row in self._db.execute("SELECT * FROM entries ORDER BY id"))

    def close(self) -> None:
        self._db.close()

    def damaged(self, cause: str) -> Damaged:
        return Damaged(f"The campaign file {self.path} is damaged ({cause}), so name another with --campaign.")

    def _one(self, clause: str, value: int) -> Row | None:
        with self._guarded():
            row = self._db.execute(f"SELECT * FROM entries {clause} LIMIT 1", (value,)).fetchone()
        return Row(*row) if row else None

    def _insert(self, row: Row) -> None:
        values = (row.id, row.parent, row.at or time.time(), row.schema, row.record)
        self._db.execute("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", values)

    def _check_format(self) -> None:
        if self.is_blank:
            return
        if self._db.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
            raise self.damaged("it is not a Tablehand campaign")
        if self._db.execute("PRAGMA user_version").fetchone()[0] > FORMAT_VERSION:
            raise Trouble(f"The campaign file {self.path} is from a newer Tablehand, so upgrade to open it.")

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with self._guarded():
            self._db.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._db.execute("COMMIT")
            finally:
                if self._db.in_transaction:
                    self._db.execute("ROLLBACK")

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            raise Trouble(
                f"I can't use the campaign file ({error}), so check the disk for space and rights."
            ) from error
        except sqlite3.DatabaseError as error:
            raise self.damaged(str(error)) from error
