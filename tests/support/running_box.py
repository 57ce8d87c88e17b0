"""`tablehand --json` in its own process, on a virtual sound card."""

import contextlib
import json
import queue
import subprocess
import threading
import time
from collections import deque

import psutil

from tests.support.play import TABLEHAND


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"nothing happened in {seconds} s")
        time.sleep(0.02)


class RunningBox:
    """Entering waits for the greeting. `notices` are the lines on stderr."""

    def __init__(self, card, *arguments, program=TABLEHAND, variables=()):
        pipe, command = subprocess.PIPE, [*program, "--json", "--seed", "2", *map(str, arguments)]
        environment = card.env | dict(variables)
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True, env=environment)
        self.notices, self._records = [], queue.SimpleQueue()
        for stream, keep in ((self.process.stdout, self._records.put), (self.process.stderr, self.notices.append)):
            threading.Thread(target=self._read, args=(stream, keep), daemon=True).start()

    def __enter__(self):
        try:
            self.wait_for_notices("Ready")
        except BaseException:
            self.process.kill()
            raise
        return self

    def __exit__(self, *_):
        try:
            self.type("stop")
            self.process.terminate()
            self.returncode = self.process.wait(40)
        finally:
            self.process.kill()

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def next_record(self, wanted=bool, seconds=60):
        """None if none comes in time."""
        deadline = time.monotonic() + seconds
        try:
            while not wanted(record := json.loads(self._records.get(timeout=max(0, deadline - time.monotonic())))):
                pass
        except queue.Empty:
            return None
        return record

    def wait_until_idle(self):
        """The recogniser builds its word graph during the greeting, and drops sound if that takes long."""
        box, was_idle = psutil.Process(self.process.pid), deque([False], maxlen=40)

        def has_caught_up():
            with contextlib.suppress(psutil.NoSuchProcess):
                was_idle.append(all(each.status() != psutil.STATUS_RUNNING for each in (box, *box.children())))
            return sum(was_idle) > 15

        wait_for(has_caught_up)

    def wait_for_notices(self, *phrases):
        def all_said():
            return all(phrase in "".join(self.notices) for phrase in phrases)

        with contextlib.suppress(TimeoutError):
            wait_for(lambda: all_said() or self.process.poll() is not None)
        if not all_said():
            raise RuntimeError(f"waiting for {phrases}, it said only: {''.join(self.notices)}")

    @staticmethod
    def _read(stream, keep):
        for line in stream:
            keep(line)
