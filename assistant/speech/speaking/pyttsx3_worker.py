"""The child process that owns pyttsx3. Reads one JSON request a line, renders it to a file, and answers."""

import json
import os
import re
import sys
import threading
import time
from typing import Any

# For each of the box's voices: espeak-ng's name for it, then words to look for in other systems' voices, best first.
_KNOWN = {
    "female": ("en+f3", "zira", "samantha", "hazel", "female"),
    "male": ("en+m3", "david", "daniel", "george"),
    "american": ("en-us", "samantha", "united states", "en_us"),
    "scottish": ("en-gb-scotland", "fiona", "scot"),
}


def main() -> None:
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w", buffering=1)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # pyttsx3 prints on every save

    import pyttsx3

    engine = pyttsx3.init()
    driver = _Espeak(engine) if "pyttsx3.drivers.espeak" in sys.modules else _Native(engine)
    standard, voice = engine.getProperty("voice"), "standard"
    for line in sys.stdin:
        request = json.loads(line)
        if request["voice"] != voice:
            voice = request["voice"]
            engine.setProperty("voice", (voice != "standard" and driver.voice_for(voice)) or standard)
        driver.render(request["text"], request["rate"], request["path"])
        answers.write("done\n")
        time.sleep(0.02)  # espeak-ng is still tidying up, and would lose the next request


class _Native:
    """The system's own voices, on Windows and macOS. A file is whole when runAndWait returns."""

    def __init__(self, engine: Any) -> None:
        self._engine = engine

    def render(self, text: str, rate: int, path: str) -> None:
        # After its first run the engine obeys each order at once, so the order to end would cut the rendering short.
        self._engine.proxy.setBusy(True)
        self._engine.setProperty("rate", rate)
        self._engine.save_to_file(text.lstrip("< "), path)  # Windows takes text that begins with < for XML
        self._engine.runAndWait()

    def voice_for(self, name: str) -> str | None:
        try:
            voices = self._engine.getProperty("voices")
        except ValueError:  # pyttsx3 can't list a Windows voice that has two languages
            return None
        described = {each.id: f"{each.id} {each.name} {each.gender} {each.languages}".casefold() for each in voices}
        for clue in _KNOWN[name][1:] if name in _KNOWN else [name.casefold()]:
            for identity, words in described.items():
                if clue in words and (name not in _KNOWN or re.search(r"\ben[-_]|english", words)):
                    return str(identity)
        return None


class _Espeak(_Native):
    """It works on a thread of its own, which runAndWait does not wait for."""

    def __init__(self, engine: Any) -> None:
        super().__init__(engine)
        self._finished = threading.Event()
        engine.connect("finished-utterance", lambda **_: self._finished.set())

    def render(self, text: str, rate: int, path: str) -> None:
        self._finished.clear()
        for _ in range(50):  # runAndWait cancels a new rate that is still pending
            if self._engine.getProperty("rate") == rate:
                break
            self._engine.setProperty("rate", rate)
            time.sleep(0.01)
        self._engine.save_to_file(text, path)
        self._engine.runAndWait()
        self._finished.wait(10)

    def voice_for(self, name: str) -> str | None:
        return _KNOWN[name][0] if name in _KNOWN else super().voice_for(name)


if __name__ == "__main__":
    main()
