"""Locks that the system drops when their holder dies, so that none is ever stale."""

from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from assistant.storage.faults import InUse, unwritable


def take_lock(path: Path, refusal: str) -> BaseFileLock:
    """Raises InUse with the `refusal` if another copy has it."""
    lock = FileLock(path, timeout=0, thread_local=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise InUse(refusal) from None
    except OSError as error:
        raise unwritable(error) from error
    return lock
