"""What every camera offers to those who read its pictures. The near edge of the tray is at the bottom of each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from assistant.messages.base import Input
from assistant.vision.marks import Mark
from assistant.vision.pictures import Picture


@dataclass(frozen=True)
class Shot:
    """A picture of the tray at rest. `again` gives another frame of the same still scene, if there is one.

    A shot that is not `live` is a photo, which stands for a whole throw and must be answered. A live one has the
    tray as it last lay `before`, and is `recorded` if it comes from a video, where waiting costs nothing.
    """

    picture: Picture
    live: bool = False
    again: Callable[[], Picture | None] = lambda: None
    before: Picture | None = None
    recorded: bool = False


@dataclass(frozen=True)
class Request:
    """Asks for the tray once something in it has changed if `new_throw`, or else as it lies now.

    `take` turns the shot into inputs for the core. If it makes none (the tray was only emptied, say), the request
    stands until the next change. `fail` is given a sentence when there can be no picture. Either may run on the
    camera's thread. So may `prepare`, which is shown a tray that seems to be settling, to get ahead with its work: if
    the tray stays still, the next shot has those very pictures as its `again` and `before`.
    """

    take: Callable[[Shot], Sequence[Input]]
    fail: Callable[[str], Sequence[Input]]
    new_throw: bool = True
    prepare: Callable[[Shot], None] = lambda _: None


class Camera(Protocol):
    marks: tuple[Mark, ...]
    """What was last found in the picture. Readers set it, and a live view draws it."""
    missing: str
    """Why a live camera did not open at the start, if it didn't. It goes on trying, and posts Recovered."""

    def ask(self, reader: str, request: Request) -> list[Input]:
        """Replaces the reader's earlier request. Files answer at once, and a live camera posts its answer."""

    def cancel(self, reader: str) -> None:
        """Drops the reader's request, if it has one."""

    def newest(self) -> Picture | None:
        """The latest frame, still or not, which must not be drawn on. Safe from any thread; uses up no photo."""

    def close(self) -> None: ...
