"""One campaign's file: entries that are only ever appended, and one row that says where play stands.

SQLite does not notice a changed digit inside a row, so each row carries a checksum. Nor does it notice a damaged
write-ahead log, so each save is moved from there into the file itself before it counts as made.
"""

import contextlib
import sqlite3
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from assistant.errors import Trouble
from assistant.storage.faults import Corrupt, Damaged, Unwritable, guarded

FORMAT_VERSION = 2
_APPLICATION_ID = 0x54424C48  # "TBLH"
_BUSY_SECONDS = 1
_WAIT_FOR_READERS_MS = 50
_ROWS_A_QUERY = 20
_TABLES = (
    "CREATE TABLE campaign (name TEXT NOT NULL, game TEXT NOT NULL, position TEXT NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE TABLE entries (id INTEGER PRIMARY KEY, parent INTEGER NOT NULL, at REAL NOT NULL,"
    " schema INTEGER NOT NULL, record TEXT NOT NULL, checksum INTEGER NOT NULL)",
    "CREATE INDEX entries_by_parent ON entries (parent)",
)


@dataclass(frozen=True)
class Row:
    """`schema` is the version of the game's state inside the JSON `record`. `at` is 0 until it is stored."""

    id: int
    parent: int
    at: float
    schema: int
    record: str


class Journal:
    """With no path it lives in memory. Nothing that play needs takes longer as the journal grows.

    A `draft` is a new file that is thrown away unless it is finished, and so needs no log.
    """

    def __init__(self, path: Path | None, *, read_only: bool = False, draft: bool = False) -> None:
        self.path, self.read_only = path, read_only
        self.is_settled = True
        """False while the last save is only in the write-ahead log: a reader or a full disk held it there."""
        if path and not read_only:
            _refuse_a_newer_file(path)
        with guarded(path):
            self._db = _reader(path) if path and read_only else _connect(str(path or ":memory:"))
        try:
            with guarded(path):
                self._check_format()
                if not read_only:
                    self._db.execute("PRAGMA synchronous = FULL")
                    self._db.execute("PRAGMA fullfsync = ON")  # a plain fsync on macOS stops at the drive's cache
                    self._db.execute(f"PRAGMA journal_mode = {'MEMORY' if draft else 'WAL'}")
                    self._settle()  # a kill may have left a save in the log
        except Trouble:
            self._db.close()
            raise

    @property
    def is_blank(self) -> bool:
        return not self._first("SELECT count(*) FROM sqlite_master")[0]

    def begin(self, name: str, game: str, position: str, rows: Iterable[Row]) -> None:
        with self._transaction():
            for statement in _TABLES:
                self._db.execute(statement)
            self._db.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            self._db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
            self._db.execute("INSERT INTO campaign VALUES (?, ?, ?, ?)", _with_checksum(name, game, position))
            self._insert(rows)

    def heading(self) -> tuple[str, str, str]:
        """The campaign's name, its game, and its position as JSON."""
        name, game, position = self._checked(self._first("SELECT * FROM campaign"), "its heading")
        return name, game, position

    def save(self, position: str, row: Row | None) -> None:
        self.extend(position, [row] if row else [])

    def extend(self, position: str, rows: Iterable[Row]) -> None:
        """All of it reaches the disk before this returns, or none of it counts."""
        with self._transaction():
            if self._first("PRAGMA user_version")[0] < FORMAT_VERSION:  # earlier records are read as they are
                self._db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
            self._insert(rows)
            heading = _with_checksum(*self.heading()[:2], position)
            self._db.execute("UPDATE campaign SET position = ?, checksum = ?", heading[2:])

    def row(self, entry_id: int) -> Row:
        return self._row(self._first("SELECT * FROM entries WHERE id = ?", entry_id))

    def latest_child(self, entry_id: int) -> Row | None:
        values = self._first("SELECT * FROM entries WHERE parent = ? ORDER BY id DESC LIMIT 1", entry_id)
        return self._row(values) if values else None

    def newest_id(self) -> int:
        return int(self._first("SELECT coalesce(max(id), 0) FROM entries")[0])

    def rows(self, after: int = 0) -> Iterator[Row]:
        """A few at a time, so that a slow reader never holds a save in the write-ahead log."""
        newest, query = self.newest_id(), "SELECT * FROM entries WHERE id > ? AND id <= ? ORDER BY id LIMIT ?"
        while after < newest:
            with guarded(self.path):
                batch = self._db.execute(query, (after, newest, _ROWS_A_QUERY)).fetchall()
            for values in batch or [None]:
                row, after = self._row(values), after + 1
                if row.id != after:
                    raise Corrupt(self.path, "a move is missing")
                yield row

    def is_behind(self, other: "Journal") -> bool:
        """Whether this is `other` as it once was, so that its later rows can be added here."""
        if self.is_blank:
            return True
        newest = self.newest_id()
        return newest <= other.newest_id() and self.row(newest) == other.row(newest)

    def in_memory(self) -> "Journal":
        copy = Journal(None)
        with guarded(self.path):
            self._db.backup(copy._db)
        return copy

    def for_another_thread(self) -> "Journal":
        return Journal(self.path, read_only=True) if self.path else self.in_memory()

    def faults(self) -> str:
        """Reads the whole file, which takes as long as it is big. Returns the first fault, or nothing."""
        try:
            verdict = str(self._first("PRAGMA integrity_check(1)")[0])
            self.heading()
            for _ in self.rows():
                pass
        except Damaged as damage:
            return str(damage)
        return "" if verdict == "ok" else str(Corrupt(self.path, verdict.splitlines()[-1]))

    def close(self) -> None:
        self._db.close()

    def damaged(self, cause: str) -> Damaged:
        """For a row that is as it was written but makes no sense. A backup would hold the same, so none is tried."""
        return Damaged(f"The campaign file {self.path} is damaged ({cause}), so name another with --campaign.")

    def _first(self, query: str, *parameters: int) -> Any:
        with guarded(self.path):
            return self._db.execute(query, parameters).fetchone()

    def _row(self, values: tuple[Any, ...] | None) -> Row:
        return Row(*self._checked(values, "a move"))

    def _checked(self, values: tuple[Any, ...] | None, what: str) -> tuple[Any, ...]:
        if values is None or _with_checksum(*values[:-1]) != values:
            raise Corrupt(self.path, f"{what} is {'changed' if values else 'missing'}")
        return values[:-1]

    def _insert(self, rows: Iterable[Row]) -> None:
        self._db.executemany(
            "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)",
            (_with_checksum(row.id, row.parent, float(row.at or time.time()), row.schema, row.record) for row in rows),
        )

    def _check_format(self) -> None:
        if self.is_blank:
            return
        if self._first("PRAGMA application_id")[0] != _APPLICATION_ID:
            raise Corrupt(self.path, "it is not a Tablehand campaign")
        if self._first("PRAGMA user_version")[0] > FORMAT_VERSION:
            raise _too_new(self.path)

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with guarded(self.path):
            self._db.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._db.execute("COMMIT")
            finally:
                if self._db.in_transaction:
                    self._db.execute("ROLLBACK")
        self._settle()

    def _settle(self) -> None:
        self.is_settled = False
        self._db.execute(f"PRAGMA busy_timeout = {_WAIT_FOR_READERS_MS}")
        with contextlib.suppress(sqlite3.Error):
            self.is_settled = not self._db.execute("PRAGMA wal_checkpoint(RESTART)").fetchone()[0]
        self._db.execute(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000}")


def glance(path: Path) -> tuple[str, str] | None:
    """A campaign's name and game, read without a lock or a write. None if they can't be made out."""
    with contextlib.suppress(Trouble), guarded(path), closing(_connect(_address(path, "immutable=1"))) as db:
        heading = db.execute("SELECT * FROM campaign").fetchone()
        if heading and _with_checksum(*heading[:-1]) == heading:
            return heading[0], heading[1]
    return None


def _refuse_a_newer_file(path: Path) -> None:
    """Looks before opening for writing, which could itself change the file."""
    with (
        contextlib.suppress(Damaged, Unwritable),
        guarded(path),
        closing(_connect(_address(path, "immutable=1"))) as db,
    ):
        ours = db.execute("PRAGMA application_id").fetchone()[0] == _APPLICATION_ID
        if ours and db.execute("PRAGMA user_version").fetchone()[0] > FORMAT_VERSION:
            raise _too_new(path)


def _too_new(path: Path | None) -> Trouble:
    return Trouble(f"The campaign file {path} is from a newer Tablehand, so upgrade to open it.")


def _reader(path: Path) -> sqlite3.Connection:
    """The latest moves may be in the write-ahead log, whose index is a file unless locking is given up."""
    db = _connect(_address(path, "mode=ro"))
    try:
        db.execute("PRAGMA user_version")
    except sqlite3.DatabaseError:
        db.close()
        has_log = path.with_name(f"{path.name}-wal").exists()
        db = _connect(_address(path, "mode=ro&vfs=unix-none" if has_log else "immutable=1"))
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
    return db


def _address(path: Path, query: str) -> str:
    return f"{path.absolute().as_uri()}?{query}"


def _connect(address: str) -> sqlite3.Connection:
    """A reader, or a copy in memory, may be handed to another thread to be exported there."""
    is_uri = address.startswith("file:")
    writes = not is_uri and address != ":memory:"
    return sqlite3.connect(address, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=writes, uri=is_uri)


def _with_checksum(*values: object) -> tuple[object, ...]:
    return (*values, zlib.crc32("\n".join(map(str, values)).encode()))
