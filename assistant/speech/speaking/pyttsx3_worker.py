"""The child process that owns pyttsx3. Reads one JSON request a line, renders it to a file, and answers."""

import json
import os
import sys
import threading
import time
from typing import Any

# For each of the box's voices: espeak-ng's name for it, then words to look for in other systems' voices.
_KNOWN = {
    "female": ("en+f3", "female", "zira", "samantha"),
    "male": ("en+m3", "david", "daniel"),
    "american": ("en-us", "en_us", "united states"),
    "scottish": ("en-gb-scotland", "fiona", "scot"),
}


def main() -> None:
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w", buffering=1)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # pyttsx3 prints on every save

    import pyttsx3

    engine, finished = pyttsx3.init(), threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    standard, voice = engine.getProperty("voice"), "standard"
    for line in sys.stdin:
        request = json.loads(line)
        finished.clear()
        if request["voice"] != voice:
            voice = request["voice"]
            engine.setProperty("voice", _system_voice(engine, voice) or standard)
        _set_rate(engine, request["rate"])
        engine.save_to_file(request["text"], request["path"])
        engine.runAndWait()
        finished.wait(10)  # runAndWait may return early
        answers.write("done\n")
        time.sleep(0.02)  # the engine is still tidying up, and would lose the next request


def _set_rate(engine: Any, rate: int) -> None:
    """espeak-ng takes a new rate on its own thread, and runAndWait cancels whatever is still pending there."""
    for _ in range(50):
        if engine.getProperty("rate") == rate:
            return
        engine.setProperty("rate", rate)
        time.sleep(0.01)


def _system_voice(engine: Any, name: str) -> str | None:
    if name == "standard":
        return None
    clues = _KNOWN.get(name, (name.casefold(),))
    if engine.driver_name == "espeak" and name in _KNOWN:
        return clues[0]
    for each in engine.getProperty("voices"):
        described = f"{each.id} {each.name} {each.gender} {each.languages}".casefold()
        if any(clue in described for clue in clues):
            return str(each.id)
    return None


if __name__ == "__main__":
    main()
