"""What a screen shows."""

from dataclasses import dataclass

from assistant.messages.base import Effect
from assistant.rules.game import Sheet


@dataclass(frozen=True)
class View:
    title: str
    campaign: str
    sheets: tuple[Sheet, ...]
    waiting_for: str


@dataclass(frozen=True)
class Show(Effect):
    view: View
