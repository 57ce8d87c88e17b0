"""What both recognisers offer."""

from enum import Enum, auto
from typing import Protocol

from assistant.language.vocabulary import Vocabulary
from assistant.messages.sound import Heard
from assistant.speech.audio import Samples

LONGEST_SECONDS = 60
"""An utterance longer than this is not a command."""


class Progress(Enum):
    """What has been said so far. It tells the listener how long a pause to wait for."""

    UNFINISHED = auto()
    COULD_GO_ON = auto()
    COMPLETE = auto()


class Recognizer(Protocol):
    """Not thread-safe. One utterance is `begin`, any number of `feed`s at 16 kHz, then `finish`."""

    name: str

    def prepare(self, vocabulary: Vocabulary) -> list[str]:
        """Does the slow part of `begin` ahead of time, between utterances. Returns news about its names."""

    def begin(self, vocabulary: Vocabulary) -> None:
        """Drops any utterance in progress."""

    def feed(self, samples: Samples) -> None: ...

    def progress(self) -> Progress: ...

    def finish(self) -> Heard:
        """Empty text means "that was not a command". A confidence below one half means doubt."""
