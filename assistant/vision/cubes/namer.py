"""Runs SigLIP in a child process, which lives only while there are pictures for it."""

import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from assistant.errors import Trouble

_log = logging.getLogger(__name__)
_COMMAND = (sys.executable, "-m", "assistant.vision.cubes.namer_worker")
_IDLE_SECONDS, _HUNG_SECONDS = 2, 300


class Namer:
    """Safe from any thread."""

    def __init__(self, network: Path) -> None:
        self._network, self._lock = network, threading.Lock()
        self._child: subprocess.Popen[bytes] | None = None
        self._timer = threading.Timer(0, self._end)

    def fits(self, picture: bytes) -> list[float]:
        """How well a stored cut-out fits each of the labels, in nats."""
        with self._lock:
            self._timer.cancel()
            child = self._child = self._child or self._spawn()
            assert child.stdin
            assert child.stdout
            self._after(_HUNG_SECONDS, child.kill)
            try:
                pickle.dump(picture, child.stdin)
                child.stdin.flush()
                return list(pickle.load(child.stdout))
            except (OSError, EOFError, pickle.UnpicklingError) as error:
                _log.info("the naming process ended with %s", child.poll())
                self._end()
                raise Trouble("My picture model stopped. It needs about 600 megabytes of free memory.") from error
            finally:
                self._after(_IDLE_SECONDS, self._rest)

    def close(self) -> None:
        if child := self._child:
            child.kill()
        self._rest()
        self._timer.cancel()

    def _after(self, seconds: float, action: Callable[[], None]) -> None:
        self._timer.cancel()
        self._timer = threading.Timer(seconds, action)
        self._timer.daemon = True
        self._timer.start()

    def _spawn(self) -> "subprocess.Popen[bytes]":
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path)), "OPENBLAS_NUM_THREADS": "1"}
        pipe = subprocess.PIPE
        return subprocess.Popen([*_COMMAND, self._network], stdin=pipe, stdout=pipe, env=environment)

    def _rest(self) -> None:
        with self._lock:
            self._end()

    def _end(self) -> None:
        child, self._child = self._child, None
        if child:
            with suppress(OSError), child:
                child.kill()
