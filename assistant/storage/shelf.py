"""The folder of campaigns: which there are, which was played last, and who has one open."""

import contextlib
import hashlib
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from assistant.errors import Trouble
from assistant.files.writing import write_whole
from assistant.storage.backup import backup_path, has_lost_moves
from assistant.storage.faults import Corrupt, Unwritable
from assistant.storage.held import Held
from assistant.storage.journal import Journal, glance
from assistant.storage.locks import take_lock

MAX_CAMPAIGN_NAME = 60
_BLANK_BYTES = 4096  # all that SQLite writes before the first table


@dataclass(frozen=True)
class Listing:
    name: str
    game: str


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

    def has(self, name: str) -> bool:
        path = self.path_of(name)
        return _exists(path) or _exists(backup_path(path))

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
        refusal = f"Another Tablehand is playing {name}, so stop it or name another campaign."
        held = Held(Journal(None), path, take_lock(path.with_suffix(".lock"), refusal))
        try:
            try:
                held.journal = Journal(path)
                if not held.journal.is_blank:
                    held.journal.heading()
                    held.journal.row(held.journal.newest_id())
                if has_lost_moves(held.journal, backup_path(path)):
                    raise Corrupt(path, "its last moves are gone")
            except Corrupt:
                held.restore()
        except Trouble:
            held.close()
            raise
        return held

    def hold_in_memory(self, name: str) -> Held:
        """For when `hold` is Unwritable: whatever can be read of the campaign, or a blank one."""
        path = self.path_of(name)
        for source in (path, backup_path(path)):
            with contextlib.suppress(Corrupt, Unwritable), contextlib.closing(Journal(source, read_only=True)) as kept:
                if kept.heading()[2]:
                    held = Held(kept.in_memory(), path)
                    held.notices = ("The campaign's file is damaged, so this is its last backup.",) * (source != path)
                    return held
        held = Held(Journal(None), path)
        if _exists(path) and path.stat().st_size > _BLANK_BYTES:
            held.notices = ("I can't read the saved campaign, so this is a fresh start.",)
        return held

    def read(self, name: str) -> Journal:
        """Opens a campaign without holding it, so it works while another copy plays."""
        if not _exists(self.path_of(name)):
            raise Trouble(f"There is no campaign called {name}.")
        return Journal(self.path_of(name), read_only=True)

    def mark_played(self, name: str) -> None:
        recent = self.recent()
        if recent[:1] == [name]:
            return
        names = [name, *(other for other in recent if other != name)]
        with contextlib.suppress(Trouble):  # only a convenience: the campaign itself is safe
            write_whole(self._recent, ["\n".join(names).encode()])


def _exists(path: Path) -> bool:
    with contextlib.suppress(OSError):
        return path.exists()
    return False
