"""Messages of the microphone and the voice."""

from dataclasses import dataclass

from assistant.language.vocabulary import Vocabulary
from assistant.messages.base import Effect, Input


@dataclass(frozen=True)
class Heard(Input):
    """One utterance that was addressed to the box. The text is empty when nothing could be made of it."""

    text: str
    confidence: float = 1.0


@dataclass(frozen=True)
class Spoke(Input):
    order: int


@dataclass(frozen=True)
class Say(Effect):
    order: int
    text: str


@dataclass(frozen=True)
class Hush(Effect):
    """Cut speech short."""


@dataclass(frozen=True)
class Listen(Effect):
    """What can be said from now on."""

    vocabulary: Vocabulary


@dataclass(frozen=True)
class BeginUtterance(Effect):
    """Take what comes next as a command: until EndUtterance if TALK is `held`, or else until a pause."""

    held: bool


@dataclass(frozen=True)
class EndUtterance(Effect):
    pass
