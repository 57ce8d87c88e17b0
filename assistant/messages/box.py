"""Messages of the box itself: its saving, and its checks."""

from dataclasses import dataclass

from assistant.messages.base import Input


@dataclass(frozen=True)
class Mishap(Input):
    """The last input was lost, and the game is as it was before. `notice` says why."""

    notice: str
