"""The child process that owns pyttsx3. Reads one JSON request a line, renders it to a file, and answers."""

import json
import os
import sys
import threading
import time


def main() -> None:
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w", buffering=1)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # pyttsx3 prints on every save

    import pyttsx3

    engine, finished = pyttsx3.init(), threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    for line in sys.stdin:
        request = json.loads(line)
        finished.clear()
        engine.setProperty("rate", request["rate"])
        engine.save_to_file(request["text"], request["path"])
        engine.runAndWait()
        # runAndWait may return early, and the file is closed a moment after the event.
        finished.wait(10)
        time.sleep(0.02)
        answers.write("done\n")


if __name__ == "__main__":
    main()
