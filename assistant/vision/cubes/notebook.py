"""What unaided teaching remembers beside the sets. Losing it loses no face: the pictures are only looked at again."""

import hashlib
from collections.abc import Collection
from pathlib import Path

import msgspec

from assistant.files.writing import write_whole

_MOST_THROWS = 300


def key_of(picture: bytes) -> str:
    return hashlib.sha256(picture).hexdigest()[:16]


class Notebook(msgspec.Struct):
    """Pictures go by their keys. `fits` are to the labels of that `stamp`.

    `throws` list the faces that lay up together, and `likenesses` are the matcher's near misses.
    """

    stamp: str = ""
    fits: dict[str, bytes] = {}
    throws: list[list[str]] = []
    likenesses: list[tuple[str, str, float]] = []

    def keep_only(self, keys: Collection[str]) -> None:
        self.fits = {key: fits for key, fits in self.fits.items() if key in keys}
        throws = dict.fromkeys(tuple(sorted(key for key in throw if key in keys)) for throw in self.throws)
        self.throws = [list(throw) for throw in throws if len(throw) > 1][-_MOST_THROWS:]
        self.likenesses = [each for each in self.likenesses if each[0] in keys and each[1] in keys]


def read_notebook(path: Path, stamp: str) -> Notebook:
    try:
        notebook = msgspec.msgpack.decode(path.read_bytes(), type=Notebook)
    except (OSError, ValueError):
        notebook = Notebook()
    return notebook if notebook.stamp == stamp else msgspec.structs.replace(notebook, stamp=stamp, fits={})


def write_notebook(path: Path, notebook: Notebook) -> None:
    write_whole(path, [msgspec.msgpack.encode(notebook)])
