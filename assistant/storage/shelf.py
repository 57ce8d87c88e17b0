"""The folder of campaigns: which there are, which was played last, and who has one open."""

import contextlib
import hashlib
import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from filelock import BaseFileLock

from assistant.errors import Trouble
from assistant.files.writing import write_whole
from assistant.storage import write_ahead
from assistant.storage.backup import backup_path, has_lost_moves, is_sound, set_aside
from assistant.storage.faults import Corrupt, Unwritable, unwritable
from assistant.storage.held import FROM_BACKUP, LOST, Held
from assistant.storage.journal import Journal, glance
from assistant.storage.locks import take_lock

MAX_CAMPAIGN_NAME = 60


@dataclass(frozen=True)
class Listing:
    name: str
    game: str


class Shelf:
    def __init__(self, data_dir: Path) -> None:
        self._folder = data_dir / "campaigns"
        self._recent = self._folder / "recent.txt"
        self._draft = self._folder / "import.draft"

    def path_of(self, name: str) -> Path:
        """Letter case makes no difference, and no name can reach outside the folder."""
        key = " ".join(unicodedata.normalize("NFC", name).casefold().split())
        if not key or len(key) > MAX_CAMPAIGN_NAME or not key.isprintable():
            raise Trouble(f"A campaign's name has from 1 to {MAX_CAMPAIGN_NAME} printable characters.")
        readable = re.sub(r"[^a-z0-9]+", "-", key).strip("-")
        return self._folder / f"{readable}-{hashlib.sha256(key.encode()).hexdigest()[:8]}.sqlite"

    def has(self, name: str) -> bool:
        """A file that was never begun is no campaign, but one that is damaged is."""
        path = self.path_of(name)
        if _exists(backup_path(path)):
            return True
        with contextlib.suppress(Trouble), contextlib.closing(Journal(path, read_only=True)) as journal:
            return not journal.is_blank
        return _exists(path)

    def listings(self) -> list[Listing]:
        """The campaigns, the last played first. The order is our own: a Pi's clock jumps."""
        found = [Listing(*heading) for path in self.paths() if (heading := glance(path) or glance(backup_path(path)))]
        order = {name: place for place, name in enumerate(self.recent())}
        return sorted(found, key=lambda listing: order.get(listing.name, len(order)))

    def paths(self) -> list[Path]:
        with contextlib.suppress(OSError):
            return sorted(self._folder.glob("*.sqlite"))
        return []

    def recent(self) -> list[str]:
        try:
            lines = self._recent.read_text("utf-8").splitlines()
        except (OSError, UnicodeError):
            return []
        return [line for line in lines if line.strip() and line.isprintable() and len(line) <= MAX_CAMPAIGN_NAME]

    def hold(self, name: str) -> Held:
        """Opens a campaign for writing, blank if it is new, and from its backup if it is damaged or gone."""
        path = self.path_of(name)
        held = Held(Journal(None), path, self._lock(name))
        self._sweep()
        try:
            try:
                log_is_broken = write_ahead.is_broken(path)
                held.journal = Journal(path)
                _check_its_end(held.journal, path)
                if log_is_broken:
                    while not held.back_up():  # keeps the moves from before the damage
                        pass
                    raise Corrupt(path, "its log is broken")
            except Corrupt:
                held.restore()
        except Trouble:
            held.close()
            raise
        return held

    def hold_in_memory(self, name: str) -> Held:
        """For when `hold` is Unwritable: whatever can be read of the campaign, or a blank one."""
        path = self.path_of(name)
        with contextlib.suppress(Corrupt, Unwritable):
            journal, notices = _best_copy(path, thorough=False)
            with contextlib.closing(journal):
                held = Held(journal.in_memory(), path)
            held.notices = notices
            return held
        held = Held(Journal(None), path)
        if self.has(name):
            held.notices = ("I can't read the saved campaign, so this is a fresh start.",)
        return held

    def read(self, name: str) -> Journal:
        """Opens a campaign without holding it, so it works while another copy plays."""
        return self.read_checked(name, thorough=False)[0]

    def read_checked(self, name: str, *, thorough: bool = True) -> tuple[Journal, tuple[str, ...]]:
        """Like `hold`, it turns to the backup if need be, and has notices to say so. But it changes nothing."""
        if not self.has(name):
            raise Trouble(f"There is no campaign called {name}.")
        return _best_copy(self.path_of(name), thorough=thorough)

    @contextlib.contextmanager
    def adding(self, name: str) -> Iterator[Journal]:
        """Gives a blank journal, which becomes the campaign in one step if the block ends well."""
        path = self.path_of(name)
        self._refuse_if_taken(name)
        with self._draft_lock(), contextlib.closing(Journal(self._draft, draft=True)) as draft:
            yield draft
            draft.close()
            with contextlib.closing(Held(Journal(None), path, self._lock(name))):
                self._refuse_if_taken(name)
                try:
                    set_aside(path)
                    self._draft.replace(path)
                except OSError as error:
                    raise unwritable(error) from error
                _sync_folder(self._folder)

    def mark_played(self, name: str) -> None:
        recent = self.recent()
        if recent[:1] == [name]:
            return
        names = [name, *(other for other in recent if other != name)]
        with contextlib.suppress(Trouble):  # only a convenience: the campaign itself is safe
            write_whole(self._recent, ["\n".join(names).encode()])

    def _lock(self, name: str) -> BaseFileLock:
        refusal = f"Another Tablehand is playing {name}, so stop it or name another campaign."
        return take_lock(self.path_of(name).with_suffix(".lock"), refusal)

    def _refuse_if_taken(self, name: str) -> None:
        if self.has(name):
            raise Trouble(f"There is already a campaign called {name}, so give this one another name with --campaign.")

    @contextlib.contextmanager
    def _draft_lock(self) -> Iterator[None]:
        """There is no draft on the way in, nor on the way out."""
        lock = take_lock(self._draft.with_suffix(".lock"), "Another import is under way, so wait for it to end.")
        try:
            _remove(self._draft)
            yield
        finally:
            _remove(self._draft)
            lock.release()

    def _sweep(self) -> None:
        """An import that was killed leaves its draft, which may fill the card."""
        if _exists(self._draft):
            with contextlib.suppress(Trouble), self._draft_lock():
                pass


def _check_its_end(journal: Journal, path: Path) -> None:
    if not journal.is_blank:
        journal.heading()
        journal.row(journal.newest_id())
    if has_lost_moves(journal, backup_path(path)):
        raise Corrupt(path, "its last moves are gone")


def _best_copy(path: Path, *, thorough: bool) -> tuple[Journal, tuple[str, ...]]:
    """`thorough` reads every move first, so that damage does not come to light halfway through a job."""
    log_is_broken = write_ahead.is_broken(path)
    try:
        with contextlib.ExitStack() as on_failure:
            journal = on_failure.enter_context(contextlib.closing(Journal(path, read_only=True)))
            _check_its_end(journal, path)
            journal.heading()
            for _ in journal.rows() if thorough else ():
                pass
            on_failure.pop_all()
            return journal, (LOST,) * log_is_broken
    except (Corrupt, Unwritable):
        if not is_sound(backup_path(path), read_only=True):
            raise
    return Journal(backup_path(path), read_only=True), (FROM_BACKUP,)


def _sync_folder(folder: Path) -> None:
    with contextlib.suppress(OSError):  # Windows neither can nor need
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _remove(path: Path) -> None:
    with contextlib.suppress(OSError):
        path.unlink()


def _exists(path: Path) -> bool:
    with contextlib.suppress(OSError):
        return path.exists()
    return False
