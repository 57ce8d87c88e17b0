"""Text to sound: pyttsx3 or Piper in a supervised child process, with the espeak-ng command to fall back on."""

import contextlib
import itertools
import json
import re
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

import numpy as np
from anyascii import anyascii

from assistant.errors import Trouble
from assistant.speech.audio import VOICE_RATE, Samples, load_sound
from assistant.speech.speaking.voices import NATURAL

PYTTSX3 = (sys.executable, "-P", str(Path(__file__).with_name("pyttsx3_worker.py")))
_PIPER = (sys.executable, "-P", str(Path(__file__).with_name("piper_worker.py")))
_PIPER_SLOWNESS = 4
_FASTEST_WORDS_A_SECOND = 25
_AUDIBLE = 100
_TRIES = 2
_REMEMBERED_PHRASES = 96
_FAILURES_BEFORE_GIVING_UP = 3
_OTHER_SCRIPTS = re.compile("[\u0370-\u1dff\u2e80-\ud7ff]+")
"""An English voice spells these out letter by letter, or skips them."""


class Worker:
    """A child that renders to a file. One that hangs or dies is replaced, until that has failed a few times running."""

    def __init__(self, command: tuple[str, ...], timeout: float) -> None:
        self._command, self._timeout = command, timeout
        self._child: subprocess.Popen[str] | None = None
        self.failures = 0

    def start(self) -> "subprocess.Popen[str]":
        if self._child is None or self._child.poll() is not None:
            self.end()
            pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
            self._child = subprocess.Popen(self._command, stdin=pipe, stdout=pipe, stderr=nowhere, text=True)
        return self._child

    def render(self, text: str, rate: int, voice: str, path: Path) -> None:
        if self.failures >= _FAILURES_BEFORE_GIVING_UP:
            raise Trouble("the worker keeps failing")
        self.failures += 1
        child = self.start()
        assert child.stdin and child.stdout
        deadline = threading.Timer(self._timeout, child.kill)
        deadline.start()
        try:
            request = {"text": text, "rate": rate, "voice": voice, "path": str(path)}
            print(json.dumps(request), file=child.stdin, flush=True)
            if not child.stdout.readline():
                self.end()
                raise Trouble("the worker ended")
        finally:
            deadline.cancel()
        self.failures = 0

    def end(self) -> None:
        child, self._child = self._child, None
        if child:
            child.kill()
            with contextlib.suppress(OSError, ValueError):
                child.communicate()


class Synthesizer:
    """An engine can hang, crash or write half a file, so each rendering is timed and checked."""

    def __init__(self, worker: tuple[str, ...] = PYTTSX3, timeout: float = 5.0, piper: Path | None = None) -> None:
        self._timeout = timeout
        self._scratch = tempfile.TemporaryDirectory(prefix="tablehand-")
        self._numbers = itertools.count()
        self._system = Worker(worker, timeout)
        self._piper = Worker((*_PIPER, str(piper)), timeout * _PIPER_SLOWNESS) if piper else None
        self._remembered = lru_cache(_REMEMBERED_PHRASES)(self._render)
        self._system.start()

    @property
    def piper_failed(self) -> bool:
        return bool(self._piper and self._piper.failures)

    def render(self, text: str, rate: int, voice: str = "standard") -> Samples:
        """With no silence before or after. Recent phrases are remembered, so the result must not be altered."""
        return self._remembered(text, rate, voice)

    def close(self) -> None:
        for worker in filter(None, (self._system, self._piper)):
            worker.failures = _FAILURES_BEFORE_GIVING_UP
            worker.end()
        self._scratch.cleanup()

    def _render(self, text: str, rate: int, voice: str) -> Samples:
        text = _OTHER_SCRIPTS.sub(lambda found: anyascii(found[0]), text)
        words = sum(any(letter.isalnum() for letter in word) for word in text.split())
        if not words:
            return np.zeros(0, np.int16)
        methods = [self._system.render, self._by_command]
        if self._piper and voice == NATURAL:
            methods.insert(0, self._piper.render)
        elif self._piper:
            self._piper.end()  # it holds a lot of memory
        for method in methods:
            with contextlib.suppress(OSError, ValueError, subprocess.SubprocessError, Trouble):
                for _ in range(_TRIES):
                    samples = self._attempt(method, text, rate, voice)
                    if len(samples) / VOICE_RATE * _FASTEST_WORDS_A_SECOND >= words:
                        return samples
        raise Trouble("I have no voice, so install espeak-ng.")

    def _attempt(self, method: Callable[[str, int, str, Path], None], text: str, rate: int, voice: str) -> Samples:
        # A file of its own, so that a rendering that turns up late can't pass for the next one.
        path = Path(self._scratch.name, f"{next(self._numbers)}.wav")
        try:
            method(text.replace("[[", "[ ["), rate, voice, path)  # espeak reads [[ as phonemes
            with contextlib.suppress(Trouble):
                samples = load_sound(path, VOICE_RATE)
                if len(audible := np.flatnonzero(np.abs(samples) > _AUDIBLE)):
                    return samples[audible[0] : audible[-1] + 1].copy()
            return np.zeros(0, np.int16)
        finally:
            path.unlink(missing_ok=True)

    def _by_command(self, text: str, rate: int, voice: str, path: Path) -> None:
        command = ["espeak-ng", "-s", str(rate), "-w", str(path), "--stdin"]
        subprocess.run(command, input=text.encode(), capture_output=True, timeout=self._timeout, check=True)
