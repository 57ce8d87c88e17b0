"""What both first ears offer: the built-in one and Vosk."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from math import inf
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from assistant.language.grammar import said_as
from assistant.language.vocabulary import Vocabulary
from assistant.speech.audio import Samples


class Progress(Enum):
    """What has been said so far. It tells the listener how long a pause to wait for."""

    UNFINISHED = auto()
    OUTSIDE_THE_TEMPLATES = auto()
    COULD_GO_ON = auto()
    COMPLETE = auto()


class Candidate(NamedTuple):
    """`odds` are in nats, against its being something that is no candidate. A `free` one is in no template.

    `misfit` is how far its sounds lie behind the best run of any sounds, if the ear can tell. `mended_words` counts
    the second ear's words that the game never uses, and that a free sentence has put the table's own in place of.
    """

    text: str
    odds: float
    free: bool = False
    misfit: float = inf
    mended_words: int = 0


def names_in_play(words: Sequence[str], vocabulary: Vocabulary) -> int:
    """How many of the words are the name of somebody in play, which is evidence for a sentence."""
    return sum(word.partition("'")[0] in _first_words(vocabulary.in_play) for word in words)


@lru_cache(maxsize=2)
def _first_words(names: frozenset[str]) -> frozenset[str]:
    return frozenset(word for name in names for word in said_as(name)[:1]) - {"the"}


class FirstEar(Protocol):
    """Not thread-safe. One utterance is `begin`, then any number of `feed`s at 16 kHz and of questions."""

    name: str

    def prepare(self, vocabulary: Vocabulary) -> list[str]:
        """Does the slow part of `begin` ahead of time, between utterances. Returns news about its names."""

    def begin(self, vocabulary: Vocabulary) -> None:
        """Drops any utterance in progress."""

    def feed(self, samples: Samples) -> None: ...

    def pause(self, samples: Samples) -> None:
        """Sound that the listener takes for a long pause. There may be other people's talk in it."""

    def progress(self) -> Progress: ...

    def candidates(self) -> list[Candidate]:
        """The sentences of the templates that it may have been."""

    def look_harder(self, breadth: int) -> None:
        """For better candidates, by following so many at a time."""

    def speakers_part(self) -> NDArray[np.float32]:
        """The sound for the second ear. Empty if nobody spoke."""

    def like(self, transcript: str) -> list[Candidate]:
        """The second ear's sentence, and others that sound like it in the table's own words."""
