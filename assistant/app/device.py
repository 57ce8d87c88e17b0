"""What the loop asks of a device, and what a device is given to open with."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Protocol

from assistant.app.options import Options
from assistant.dialogue.table import Table
from assistant.messages.base import Effect, Input
from assistant.settings.sections import Settings


class Device(Protocol):
    def carry_out(self, effect: Effect) -> Iterable[Input] | None:
        """Sees every effect and must not block. A result is returned if it is ready, or else posted."""

    def close(self) -> None:
        """Stops within a few seconds."""


@dataclass
class Rig:
    """The devices as they are being opened.

    `post` is safe from any thread. `devices` is keyed by the names that the core knows: "microphone", "voice",
    "camera", "buttons". Those that are `awaited` were missing at the start, and post Recovered if they turn up.
    `notices` are said at the start. A `script` stands in for people: the loop takes its next input whenever it is
    idle, and ends with it. `notes` are the first table's, for a topic that needs a setting. What is `held` takes no
    orders, and is let go once the devices have closed.
    """

    options: Options
    settings: Settings
    post: Callable[[Input], None]
    first_table: Table = field(init=False)
    devices: dict[str, Device] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)
    notes: list[object] = field(default_factory=list)
    script: Iterator[Input] | None = None
    awaited: set[str] = field(default_factory=set)
    held: ExitStack = field(default_factory=ExitStack)

    @property
    def present(self) -> frozenset[str]:
        return frozenset(self.devices.keys() - self.awaited)
