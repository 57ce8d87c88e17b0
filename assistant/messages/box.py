"""Messages of the box itself: its mishaps, and its checks on its own parts."""

from dataclasses import dataclass

from assistant.messages.base import Effect, Input


@dataclass(frozen=True)
class Mishap(Input):
    """The last input was lost, and the game is as it was before. `notice` says why."""

    notice: str


@dataclass(frozen=True)
class Finding:
    """`words` are whole sentences, with the remedy unless it is `ok`."""

    part: str
    ok: bool
    words: str


@dataclass(frozen=True)
class Inspect(Effect):
    """Check these parts: "microphone", "camera", "disk" or "power"."""

    parts: tuple[str, ...]


@dataclass(frozen=True)
class Inspected(Input):
    findings: tuple[Finding, ...]
