"""The cube faces that the box knows by name."""

from functools import cache
from importlib.resources import files
from pathlib import Path

import msgspec

from assistant.rules.cubes import Face


@cache
def shipped_faces() -> tuple[Face, ...]:
    listing = msgspec.json.decode((files("assistant") / "data" / "classic.json").read_bytes())
    return msgspec.convert(listing["faces"], tuple[Face, ...])


def known_faces(data_dir: Path) -> tuple[Face, ...]:
    return shipped_faces()
