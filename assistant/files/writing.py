"""Writing a file so that it appears whole or not at all, even if the power goes."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from assistant.errors import Trouble


def write_whole(path: Path, pieces: Iterable[bytes]) -> None:
    """A link stays a link: the file that it leads to is replaced."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{target.name}.{os.getpid()}.new"
    try:
        if path.exists() and not path.is_file():
            raise Trouble(f"{path} is {'a folder' if path.is_dir() else 'not an ordinary file'}, so name a file.")
        with draft.open("wb") as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise Trouble(f"I can't write {path} ({error.strerror}).") from error
    finally:
        with suppress(OSError):
            draft.unlink()
