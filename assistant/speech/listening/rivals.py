"""The recognisers that are not in use, which the hearing check scores beside the one that is."""

from pathlib import Path

from assistant.messages.sound import Compared, Heard, Overhear
from assistant.speech.audio import Samples
from assistant.speech.recognising.choice import other_recognizers
from assistant.speech.recognising.phones.network import built_in_network
from assistant.speech.recognising.phones.windows import Windows
from assistant.speech.recognising.recognizer import Recognizer


class Rivals:
    """They are loaded at the first line, and let go when play goes on, since Vosk takes 300 MB."""

    def __init__(self, own_model: str, data_dir: Path) -> None:
        self._own_model, self._data_dir = own_model, data_dir
        self._loaded: list[Recognizer] | None = None

    def compare(self, window: Overhear, in_use: Recognizer, heard: Heard, sound: Samples) -> Compared:
        assert window.vocabulary
        if self._loaded is None:
            self._loaded = other_recognizers(in_use, self._own_model, self._data_dir)
        others = {each.name: each.hear(window.vocabulary, sound) for each in self._loaded}
        windows = Windows(built_in_network())
        windows.add(sound)
        windows.catch_up()
        return Compared(window.order, {in_use.name: heard, **others}, windows.clarity())

    def release(self) -> None:
        self._loaded = None
