"""What the page borrows from the rest of the box. Anything here may raise Trouble."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from assistant.messages.cubes import Crop
from assistant.messages.view import Download
from assistant.rules.cubes import Face


class Workshop(Protocol):
    """Teaches cubes. Every method blocks, and those that return text return a sentence to show."""

    def faces(self) -> Sequence[Face]: ...

    def damaged(self) -> Mapping[str, str]: ...

    def name_of(self, picture: bytes) -> str | None: ...

    def example(self, set_name: str, name: str) -> bytes: ...

    def crops(self) -> Sequence[Crop]: ...

    def teach(self, set_name: str, name: str, picture: bytes, *, replace: bool = False) -> str: ...

    def forget(self, set_name: str, name: str) -> str: ...

    def rename(self, set_name: str, name: str, new_name: str) -> str: ...

    def remove_set(self, set_name: str) -> str: ...

    def export_set(self, set_name: str) -> bytes: ...

    def import_set(self, data: bytes, *, replace: bool = False, set_name: str = "") -> str: ...


@dataclass(frozen=True)
class Services:
    """`search` looks for "dice" or "cubes" in the newest frame and says what it found; `frame` draws that on a JPEG.

    Both block, as does `likeliest`, which ranks names for a cube's picture if it can.
    `export` runs on the loop's thread, and another draws the file's pieces from it.
    """

    microphone_level: Callable[[], float | None]
    search: Callable[[str], str]
    frame: Callable[[str], bytes]
    workshop: Workshop
    likeliest: Callable[[bytes], Sequence[str]]
    export: Callable[[Download], Iterator[str]]
