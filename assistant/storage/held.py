"""A campaign in play: its lock, its backup, and its stay in memory while the disk refuses."""

from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock

from assistant.errors import Trouble
from assistant.storage import backup
from assistant.storage.faults import Unwritable
from assistant.storage.journal import Journal
from assistant.storage.locks import take_lock

_KEPT_ASIDE = "The damaged file is in the set-aside folder."
RESTORED = "The campaign's file was damaged, so I set it aside and restored the last backup."
FROM_BACKUP = "The campaign's file is damaged, so this is its last backup."
LOST = "The campaign's file is damaged, so this is as much of it as I can read."
BEGUN_AGAIN = f"The campaign's file was damaged and had no sound backup, so this is a fresh start. {_KEPT_ASIDE}"


class Held:
    """No other copy of the program can play it. With no `path` it is a demo.

    `journal` is replaced by `restore`, `go_on_in_memory` and `return_to_disk`. `notices` tell of any repair.
    """

    def __init__(self, journal: Journal, path: Path | None = None, lock: BaseFileLock | None = None) -> None:
        self.journal, self.path, self._lock = journal, path, lock
        self.notices: tuple[str, ...] = ()

    @property
    def is_on_disk(self) -> bool:
        return self.journal.path is not None

    def back_up(self) -> bool:
        """Returns False if there is more to copy."""
        if self.path is None or not self.is_on_disk or self.journal.is_blank:
            return True
        return backup.back_up(self.journal, backup.backup_path(self.path))

    def restore(self) -> None:
        """After Corrupt. The journal is left blank if there is no sound backup."""
        assert self.path
        self.journal.close()
        self.journal = Journal(None)
        self.notices = (RESTORED if backup.restore(self.path) else BEGUN_AGAIN,)
        self.journal = Journal(self.path)

    def go_on_in_memory(self) -> None:
        on_disk, self.journal = self.journal, self.journal.in_memory()
        on_disk.close()

    def return_to_disk(self) -> bool:
        """Writes every move that was played in memory, if the disk will now take them."""
        assert self.path
        with suppress(Trouble):
            self._lock = self._lock or take_lock(self.path.with_suffix(".lock"), "")
            on_disk = Journal(self.path)
            try:
                if not on_disk.is_behind(self.journal):
                    raise Unwritable("Another copy has played it meanwhile.")
                backup.catch_up(on_disk, self.journal)
            except Trouble:
                on_disk.close()
                raise
            self.journal.close()
            self.journal = on_disk
        return self.is_on_disk

    def close(self) -> None:
        self.journal.close()
        if self._lock:
            self._lock.release()
