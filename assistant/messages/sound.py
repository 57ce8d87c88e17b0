"""Messages of the microphone and the voice."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from assistant.language.vocabulary import Vocabulary
from assistant.messages.base import Effect, Input


class Way(StrEnum):
    """How speech came to be listened to."""

    TALK = "talk"
    WAKE_WORD = "wake word"
    OVERHEARD = "overheard"


class Tone(StrEnum):
    LISTENING = "listening"
    DONE = "done"
    NOT_UNDERSTOOD = "not understood"


@dataclass(frozen=True)
class Woke(Input):
    """The wake word was said. Heard or Lapsed follows."""


class Hypothesis(NamedTuple):
    """`confidence` is the chance that this is what was said."""

    text: str
    confidence: float


@dataclass(frozen=True)
class Heard(Input):
    """One utterance: the likeliest words, and their `rivals` in order. They need not be a command.

    The text is empty when nothing could be made of it, and `advice` may then say why. Overheard speech repeats the
    order of its Overhear.
    """

    text: str
    confidence: float = 1.0
    way: Way = Way.TALK
    order: int = 0
    advice: str = ""
    rivals: tuple[Hypothesis, ...] = ()

    @property
    def hypotheses(self) -> tuple[Hypothesis, ...]:
        return (Hypothesis(self.text, self.confidence), *self.rivals) if self.text else ()


@dataclass(frozen=True)
class Compared(Input):
    """What each recogniser heard, the one in use first. `clarity` is the speaker's share of the sound."""

    order: int
    heard: dict[str, Heard]
    clarity: float


@dataclass(frozen=True)
class Lapsed(Input):
    """Listening ended with nothing for the box. `order` is an Overhear's, or 0 after TALK or the wake word."""

    order: int = 0


@dataclass(frozen=True)
class Spoke(Input):
    order: int


@dataclass(frozen=True)
class Say(Effect):
    order: int
    text: str


@dataclass(frozen=True)
class Chime(Effect):
    tone: Tone


@dataclass(frozen=True)
class Hush(Effect):
    """Cut speech short."""


@dataclass(frozen=True)
class HoldSpeech(Effect):
    """While `held`, replies wait, so that the box does not talk over someone who is addressing it."""

    held: bool


@dataclass(frozen=True)
class Listen(Effect):
    """What can be said from now on. An answer to an open question may be a list, with pauses in it."""

    vocabulary: Vocabulary
    question_open: bool = False


@dataclass(frozen=True)
class BeginUtterance(Effect):
    """Take what comes next as a command: until EndUtterance if TALK is `held`, or else until a pause."""

    held: bool


@dataclass(frozen=True)
class EndUtterance(Effect):
    pass


@dataclass(frozen=True)
class Overhear(Effect):
    """Listen without being addressed, for `vocabulary` alone. None ends it.

    With `seconds`, only the first utterance to begin in that time counts. Without, each does until further notice.
    If it `compares`, every recogniser hears that utterance, and Compared follows.
    """

    order: int
    vocabulary: Vocabulary | None
    seconds: float | None = None
    compares: bool = False
