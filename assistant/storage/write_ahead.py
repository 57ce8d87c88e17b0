"""Whether SQLite's write-ahead log has lost a save. SQLite takes damage there for the log's end, and says nothing.

The layout is that of https://www.sqlite.org/fileformat2.html#walformat
"""

import struct
from contextlib import suppress
from pathlib import Path

_HEADER, _FRAME_HEADER, _PAGE = 32, 24, 4096


def is_broken(database: Path) -> bool:
    """To be asked before SQLite opens the file. A log of one save does not count: the file itself has that too."""
    saves, broken = 0, False
    with suppress(OSError, struct.error), database.with_name(f"{database.name}-wal").open("rb") as log:
        header = log.read(_HEADER)
        order = "<" if header[:4] == b"\x37\x7f\x06\x82" else ">"
        sums, salt = _summed(order, (0, 0), header[:24]), header[16:24]
        if sums != struct.unpack(">2I", header[24:]):
            broken, salt = True, b""
        while len(frame := log.read(_FRAME_HEADER + _PAGE)) >= _FRAME_HEADER:
            salt = salt or frame[8:16]
            written = struct.unpack(">2I", frame[16:24])
            sums = _summed(order, sums, frame[:8] + frame[_FRAME_HEADER:].ljust(_PAGE, b"\0")) if not broken else sums
            is_sound = not broken and sums == written and frame[8:16] == salt
            # Frames with another salt are left over from before the log last began again.
            if any(frame[4:8]) and (frame[8:16] == salt or sums == written):
                saves += 1
                if saves > 1 and not is_sound:
                    return True
            broken = not is_sound
    return False


def _summed(order: str, sums: tuple[int, int], data: bytes) -> tuple[int, int]:
    first, second = sums
    for one, other in struct.iter_unpack(f"{order}2I", data):
        first = (first + one + second) & 0xFFFFFFFF
        second = (second + other + first) & 0xFFFFFFFF
    return first, second
