"""A campaign's automatic backup: a second journal that is given only the rows that it lacks.

Rows are checked as they are copied and never copied twice, so later damage can't spread to the backup.
"""

import itertools
import math
import os
import shutil
from contextlib import closing, suppress
from pathlib import Path

from assistant.storage.faults import Corrupt, Unwritable, unwritable
from assistant.storage.journal import Journal

_CHARACTERS_AT_ONCE = 2_000_000
_UNFINISHED = ""  # stands for the position until the backup has every row
_COMPANIONS = ("-wal", "-shm", "-journal")


def backup_path(path: Path) -> Path:
    return path.parent.with_name("backups") / f"{path.stem}.backup"


def back_up(journal: Journal, path: Path) -> bool:
    """Returns whether the backup is now whole. A big import takes several calls, so that none of them is slow."""
    try:
        path.parent.mkdir(exist_ok=True)
        if not _follows(path, journal):
            set_aside(path)
    except OSError as error:
        raise unwritable(error) from error
    with closing(Journal(path)) as backup:
        return catch_up(backup, journal, _CHARACTERS_AT_ONCE)


def catch_up(copy: Journal, original: Journal, most_characters: float = math.inf) -> bool:
    name, game, position = original.heading()
    rows = []
    for row in original.rows(after=0 if copy.is_blank else copy.newest_id()):
        rows.append(row)
        if (most_characters := most_characters - len(row.record)) <= 0:
            break
    whole = not rows or rows[-1].id == original.newest_id()
    position = position if whole else _UNFINISHED
    if copy.is_blank:
        copy.begin(name, game, position, rows)
    elif rows or position != copy.heading()[2]:
        copy.extend(position, rows)
    return whole


def has_lost_moves(journal: Journal, path: Path) -> bool:
    """A file cut to nothing, or parted from its write-ahead log, looks sound: only the backup knows better."""
    with suppress(Corrupt, Unwritable):
        if is_sound(path, read_only=journal.read_only):
            with closing(Journal(path, read_only=journal.read_only)) as backup:
                # The backup is asked first, since another copy may be playing meanwhile.
                return journal.is_blank or (backup.newest_id() > journal.newest_id() and journal.is_behind(backup))
    return False


def restore(path: Path) -> bool:
    """Sets the campaign's file aside and puts its backup there. Returns False if there is no sound backup."""
    backup, draft = backup_path(path), path.with_suffix(".restoring")
    sound = is_sound(backup)
    try:
        if sound:
            shutil.copyfile(backup, draft)
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
        else:
            set_aside(backup)
        set_aside(path)
        if sound:  # a kill just here leaves no file, and so the backup is tried again
            draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise unwritable(error) from error
    return sound


def set_aside(path: Path) -> None:
    """Moves a database to set-aside/N, which is numbered and not dated because a Pi's clock jumps."""
    files = [file for ending in ("", *_COMPANIONS) if (file := path.with_name(path.name + ending)).exists()]
    if not files:
        return
    folders = (path.parent.with_name("set-aside") / str(number) for number in itertools.count(1))
    folder = next(folder for folder in folders if not folder.exists())
    folder.mkdir(parents=True)
    for file in files:
        file.rename(folder / file.name)


def _follows(path: Path, journal: Journal) -> bool:
    """Whether the backup can be added to: not if it is damaged or belongs to another history."""
    try:
        with closing(Journal(path)) as backup:
            return backup.is_blank or bool(backup.heading() and backup.is_behind(journal))
    except Corrupt as damage:
        if damage.path != path:
            raise
        return False


def is_sound(path: Path, *, read_only: bool = False) -> bool:
    if not path.exists():
        return False
    with suppress(Corrupt), closing(Journal(path, read_only=read_only)) as backup:
        return not backup.is_blank and backup.heading()[2] != _UNFINISHED and bool(backup.row(backup.newest_id()))
    return False
