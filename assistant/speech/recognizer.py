"""What both recognisers offer."""

from typing import Protocol

from assistant.language.word_graph import WordGraph
from assistant.messages.sound import Heard
from assistant.speech.audio import Samples


class Recognizer(Protocol):
    """Not thread-safe. One utterance is `begin`, any number of `feed`s at 16 kHz, then `finish`."""

    name: str

    def begin(self, graph: WordGraph) -> None: ...

    def feed(self, samples: Samples) -> None: ...

    def finish(self) -> Heard: ...
