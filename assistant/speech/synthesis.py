"""Text to sound: pyttsx3 in a supervised child process, with the espeak-ng command to fall back on."""

import contextlib
import json
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from assistant.errors import Trouble
from assistant.speech.audio import VOICE_RATE, Samples, load_sound

_WORKER = (sys.executable, "-P", str(Path(__file__).with_name("pyttsx3_worker.py")))
_FASTEST_WORDS_A_SECOND = 15


class Synthesizer:
    """pyttsx3 can hang, crash or write half a file, so each rendering is timed and checked."""

    def __init__(self, worker: tuple[str, ...] = _WORKER, timeout: float = 8.0) -> None:
        self._command, self._timeout = worker, timeout
        self._scratch = tempfile.TemporaryDirectory(prefix="tablehand-")
        self._path = Path(self._scratch.name, "speech.wav")
        self._worker = self._spawn()

    def render(self, text: str, rate: int) -> Samples:
        for method in (self._by_worker, self._by_command):
            self._path.unlink(missing_ok=True)
            with contextlib.suppress(OSError, subprocess.SubprocessError, Trouble):
                method(text, rate)
                samples = load_sound(self._path, VOICE_RATE)
                if len(samples) / VOICE_RATE * _FASTEST_WORDS_A_SECOND >= len(text.split()):
                    return samples
        raise Trouble("I have no voice, so install espeak-ng.")

    def close(self) -> None:
        self._end_worker()
        self._scratch.cleanup()

    def _spawn(self) -> "subprocess.Popen[str]":
        pipe = subprocess.PIPE
        return subprocess.Popen(self._command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True)

    def _end_worker(self) -> None:
        self._worker.kill()
        with contextlib.suppress(OSError, ValueError):
            self._worker.communicate()

    def _by_worker(self, text: str, rate: int) -> None:
        if self._worker.poll() is not None:
            self._end_worker()
            self._worker = self._spawn()
        assert self._worker.stdin and self._worker.stdout
        deadline = threading.Timer(self._timeout, self._worker.kill)
        deadline.start()
        try:
            print(
                json.dumps({"text": text, "rate": rate, "path": str(self._path)}),
                file=self._worker.stdin,
                flush=True,
            )
            if not self._worker.stdout.readline():
                self._worker.wait()
                raise Trouble("the worker ended")
        finally:
            deadline.cancel()

    def _by_command(self, text: str, rate: int) -> None:
        command = ["espeak-ng", "-s", str(rate), "-w", str(self._path), "--stdin"]
        subprocess.run(command, input=text.encode(), capture_output=True, timeout=self._timeout, check=True)
