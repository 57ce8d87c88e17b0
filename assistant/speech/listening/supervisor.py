"""Runs the listening process, feeds it without ever blocking the sender, and replaces it if it dies or hangs."""

import contextlib
import itertools
import logging
import os
import pickle
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import replace

from assistant.errors import Trouble
from assistant.messages.base import Effect, Input
from assistant.messages.play import Failed, Recovered
from assistant.messages.sound import Listen
from assistant.speech.blocks import FRAME_SECONDS, Block
from assistant.speech.listening.listening_worker import Loaded, Sender, Setup

_log = logging.getLogger(__name__)
_COMMAND = (sys.executable, "-P", "-c", "from assistant.speech.listening.listening_worker import serve; serve()")
MOST_WAITING = round(4 / FRAME_SECONDS)
HUNG_SECONDS = 15.0
_STEADY_SECONDS = 300.0
_FAILURES_BEFORE_FALLING_BACK, _FAILURES_BEFORE_GIVING_UP = 2, 5


class Supervisor:
    def __init__(self, setup: Setup, post: Callable[[Input], None]) -> None:
        self._setup, self._post = setup, post
        self._waiting: queue.SimpleQueue[Block | Effect | Setup | None] = queue.SimpleQueue()
        self._listen: Listen | None = None
        self._after_gap = self._closing = self._given_up = False
        self._sending_since: float | None = None
        self._failures, self._loaded_at = 0, 0.0
        self._first_load: queue.SimpleQueue[Loaded | Trouble] = queue.SimpleQueue()
        self._loaded = threading.Event()
        self.child = self._spawn()
        self._thread = threading.Thread(target=self._supervise, name="listening supervisor", daemon=True)
        self._thread.start()

    @property
    def backlog(self) -> int:
        return self._waiting.qsize()

    def wait_until_loaded(self) -> str:
        """Any news about the choice of recogniser."""
        outcome = self._first_load.get()
        if isinstance(outcome, Trouble):
            raise outcome
        return outcome.notice

    def send_order(self, order: Effect) -> None:
        if isinstance(order, Listen):
            self._listen = order
        if not self._given_up:
            self._waiting.put(order)

    def change_recognizer(self, name: str) -> None:
        self._setup = replace(self._setup, recognizer=name, vocabulary=None)
        self._waiting.put(self._setup)

    def send_sound(self, block: Block) -> None:
        """Sound that there is no room for is dropped, and the next block says so."""
        since = self._sending_since
        stuck_for = time.monotonic() - max(since, self._loaded_at) if since and self._loaded.is_set() else 0
        if stuck_for > HUNG_SECONDS * (1 + self._failures):
            self.child.kill()
        if self.backlog >= MOST_WAITING or not self._loaded.is_set():
            self._after_gap = True
            return
        self._waiting.put(replace(block, after_gap=True) if self._after_gap else block)
        self._after_gap = False

    def close(self) -> None:
        self._closing = True
        self.child.kill()
        self._thread.join(3)

    def _spawn(self) -> "subprocess.Popen[bytes]":
        # The same copy of the package as this process has, no thread pools for sums so small, and large blocks
        # of memory given back.
        path = os.pathsep.join(filter(None, sys.path))
        environment = os.environ | {
            "PYTHONPATH": path,
            "OPENBLAS_NUM_THREADS": "1",
            "MALLOC_MMAP_THRESHOLD_": "1000000",
        }
        return subprocess.Popen(_COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)

    def _supervise(self) -> None:
        ever_loaded = False
        while True:
            started = time.monotonic()
            writer = threading.Thread(target=self._write, name="listening feed", daemon=True)
            writer.start()
            cause = self._read(ever_loaded)
            ever_loaded |= self._loaded.is_set()
            self._bury(writer)
            if self._closing:
                return
            _log.info("the listening process ended: %s", cause or self.child.returncode)
            self._failures = 1 + self._failures * (time.monotonic() - started < _STEADY_SECONDS)
            if self._failures >= _FAILURES_BEFORE_GIVING_UP or isinstance(cause, Trouble):
                self._give_up(cause, ever_loaded)
                return
            if self._failures >= _FAILURES_BEFORE_FALLING_BACK:
                self._setup = replace(self._setup, recognizer="pocketsphinx")
            if ever_loaded:
                self._post(Failed("microphone", ""))
            self.child = self._spawn()

    def _read(self, is_replacement: bool) -> Exception | None:
        assert self.child.stdout
        while True:
            try:
                news = pickle.load(self.child.stdout)
            except (EOFError, OSError, pickle.UnpicklingError):
                return None
            if isinstance(news, Exception):
                return news
            if not isinstance(news, Loaded):
                self._post(news)
                continue
            self._loaded_at = time.monotonic()
            self._loaded.set()
            if is_replacement:
                self._post(Recovered("microphone", "My hearing stopped for a moment. It's back."))
            else:
                self._first_load.put(news)

    def _write(self) -> None:
        assert self.child.stdin
        sender = Sender(self.child.stdin)
        try:
            for message in itertools.chain(filter(None, (self._setup, self._listen)), iter(self._waiting.get, None)):
                self._sending_since = time.monotonic()
                sender.send(message)
                self._sending_since = None
        except OSError:
            pass
        except Exception:  # left alone, the child would wait for ever and the box be deaf
            _log.exception("feeding the listening process")
            self.child.kill()
        finally:
            self._sending_since = None

    def _bury(self, writer: threading.Thread) -> None:
        self._loaded.clear()
        self.child.kill()
        self._waiting.put(None)
        writer.join()
        self._waiting = queue.SimpleQueue()
        with contextlib.suppress(OSError, ValueError):
            self.child.communicate()

    def _give_up(self, cause: Exception | None, ever_loaded: bool) -> None:
        self._given_up = True
        notice = str(cause) if isinstance(cause, Trouble) else "The recogniser keeps failing: run tablehand doctor."
        if ever_loaded:
            self._post(Failed("microphone", f"{notice} Type or use the buttons."))
        else:
            self._first_load.put(Trouble(notice))
