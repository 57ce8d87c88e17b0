"""The folder of campaigns: which there are, which was played last, and who has one open."""

import contextlib
import hashlib
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from assistant.errors import Trouble
from assistant.storage.journal import Journal

MAX_CAMPAIGN_NAME = 60


@dataclass(frozen=True)
class Listing:
    name: str
    game: str


@dataclass(frozen=True)
class Held:
    """An open journal that no other copy of the program can play. `notices` tell of any repair."""

    journal: Journal
    lock: FileLock | None = None
    notices: tuple[str, ...] = ()

    def close(self) -> None:
        self.journal.close()
        if self.lock:
            self.lock.release()


class Shelf:
    def __init__(self, data_dir: Path) -> None:
        self._folder = data_dir / "campaigns"
        self._recent = self._folder / "recent.txt"

    def path_of(self, name: str) -> Path:
        """Letter case makes no difference, and no name can reach outside the folder."""
        key = " ".join(unicodedata.normalize("NFC", name).casefold().split())
        if not key or len(key) > MAX_CAMPAIGN_NAME or not key.isprintable():
            raise Trouble(f"A campaign's name has from 1 to {MAX_CAMPAIGN_NAME} printable characters.")
        readable = re.sub(r"[^a-z0-9]+", "-", key).strip("-")
        return self._folder / f"{readable}-{hashlib.sha256(key.encode()).hexdigest()[:8]}.sqlite"

    def listings(self) -> list[Listing]:
        """The campaigns that open, the last played first. The order is our own: a Pi's clock jumps."""
        found = []
        for path in sorted(self._folder.glob("*.sqlite")):
            with contextlib.suppress(Trouble), contextlib.closing(Journal(path)) as journal:
                found.append(Listing(*journal.heading()[:2]))
        order = {name: place for place, name in enumerate(self.recent())}
        return sorted(found, key=lambda listing: order.get(listing.name, len(order)))

    def recent(self) -> list[str]:
        try:
            return self._recent.read_text("utf-8").splitlines()
        except (OSError, UnicodeError):
            return []

    def hold(self, name: str) -> Held:
        path = self.path_of(name)
        lock = FileLock(path.with_suffix(".lock"), timeout=0)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            lock.acquire()
        except Timeout:
            raise Trouble(f"Another Tablehand is playing {name}, so stop it or name another campaign.") from None
        except OSError as error:
            raise Trouble(f"I can't write to {self._folder} ({error.strerror}), so name another --data-dir.") from error
        try:
            return Held(Journal(path), lock)
        except Trouble:
            lock.release()
            raise

    def mark_played(self, name: str) -> None:
        names = [name, *(other for other in self.recent() if other != name)]
        with contextlib.suppress(OSError):  # only a convenience: the campaign itself is safe
            draft = self._recent.with_suffix(".new")
            draft.write_text("\n".join(names), "utf-8")
            draft.replace(self._recent)
