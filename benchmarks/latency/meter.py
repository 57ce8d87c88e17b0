"""Notes when the virtual microphone and speaker carry sound."""

import subprocess
import threading
import time

import numpy as np

from tests.support.running_box import wait_for

_RATE, _AUDIBLE = 16_000, 150


class Meter:
    """`loud` holds the moment of arrival of every 5 ms that was audible."""

    def __init__(self, card, sink):
        command = ["parec", f"--device={sink}.monitor", "--latency-msec=10", f"--rate={_RATE}", "--channels=1"]
        self._recorder = subprocess.Popen([*command, "--format=s16le"], env=card.env, stdout=subprocess.PIPE)
        self.loud = [0.0]
        threading.Thread(target=self._read, daemon=True).start()

    def first_after(self, moment):
        wait_for(lambda: self.loud[-1] > moment, 15)
        return next(each for each in self.loud if each > moment)

    def wait_for_quiet(self, seconds=0.6):
        """Returns the moment of the last sound."""
        began = time.monotonic()
        wait_for(lambda: time.monotonic() - max(self.loud[-1], began) > seconds)
        return self.loud[-1]

    def close(self):
        self._recorder.kill()
        self._recorder.wait()

    def _read(self):
        while data := self._recorder.stdout.read(2 * _RATE // 200):
            if np.abs(np.frombuffer(data, np.int16).astype(int)).max() > _AUDIBLE:
                self.loud.append(time.monotonic())
