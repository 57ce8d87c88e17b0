"""The ways in which a campaign's file can fail, and SQLite's errors as sentences."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from assistant.errors import Trouble

_DISK_FAULTS = {
    sqlite3.SQLITE_FULL: "The disk is full, so free some space.",
    sqlite3.SQLITE_READONLY: "The disk is read-only, so check the card and the data folder's rights.",
    sqlite3.SQLITE_CANTOPEN: "I can't write to the data folder, so check its space and rights.",
    sqlite3.SQLITE_BUSY: "Another program has locked the campaign's file, so close it.",
}


class Damaged(Trouble):
    """The file is not a campaign that can be played."""


class Corrupt(Damaged):
    """The file's bytes are not those that were written. Only this calls for the backup."""

    def __init__(self, path: Path | None, cause: str) -> None:
        super().__init__(
            f"The campaign file {path} is damaged ({cause}). Move it out of its folder, and its backup takes its place."
        )
        self.path = path


class Unwritable(Trouble):
    """The disk refused: it is full, read-only or failing."""


class InUse(Trouble):
    """Another copy of the program has it."""


def unwritable(error: OSError) -> Unwritable:
    return Unwritable(f"I can't write to the data folder ({error.strerror}), so check its space and rights.")


@contextmanager
def guarded(path: Path | None) -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError as error:  # SQLite's own message quoted the damaged bytes
        raise Corrupt(path, "its text is garbled") from error
    except sqlite3.ProgrammingError:
        raise
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
        # Our statements never change, so a plain ERROR means that the tables have.
        if not isinstance(error, sqlite3.OperationalError) or code == sqlite3.SQLITE_ERROR:
            raise Corrupt(path, str(error)[:80]) from error
        raise Unwritable(_DISK_FAULTS.get(code, "The disk is failing or full, so check the card.")) from error
