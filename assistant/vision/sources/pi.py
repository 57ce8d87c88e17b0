"""A ribbon-cable Pi camera, which gives OpenCV no frames, read through a child rpicam-vid."""

import os
import select
import shutil
import subprocess
import time
from collections.abc import Callable

from assistant.errors import Trouble
from assistant.vision.sources.feeds import HEIGHT, WIDTH, Frame, frame_of_jpeg

_START, _END = b"\xff\xd8\xff", b"\xff\xd9"
_FRAME_RATE = 15
_FULL_FIELD = "1640:1232"
"""The nearest sensor mode to this is uncropped on Camera Modules 1, 2 and 3. Unasked, Module 3 crops off a third."""
_PATIENCE_SECONDS = 8.0
_LARGEST_FRAME = 8_000_000
_PIPE = 1 << 19
"""Holds a whole frame, so that one read takes it."""


class PiFeed:
    def __init__(self, turns: int, lens_distance: float = 0) -> None:
        program = shutil.which("rpicam-vid") or shutil.which("libcamera-vid")
        if program is None:
            raise Trouble("No Pi camera: install rpicam-apps, which has the program rpicam-vid.")
        options = f"--timeout 0 --nopreview --codec mjpeg --quality 90 --flush --width {WIDTH} --height {HEIGHT}"
        options += f" --framerate {_FRAME_RATE} --mode {_FULL_FIELD} --output -"
        if lens_distance:
            options += f" --autofocus-mode manual --lens-position {1000 / lens_distance:.2f}"
        self._turns, self._buffer = turns, b""
        try:
            self._child = subprocess.Popen(
                [program, *options.split()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                pipesize=_PIPE,
            )
        except OSError as error:
            raise Trouble(f"No Pi camera: rpicam-vid won't start ({error.strerror}), so install it again.") from error
        if (first := self.read()) is None:
            self.close()
            raise Trouble("No Pi camera: check its ribbon cable, and that no other program is using it.")
        self.first = first

    def read(self, pause: Callable[[], float] = lambda: 0) -> Frame | None:
        began = time.monotonic()
        while self._receive(began + _PATIENCE_SECONDS):
            whole, end, self._buffer = self._buffer.rpartition(_END)
            is_due = (now := time.monotonic()) >= began + pause() and _START in whole
            if is_due and (frame := frame_of_jpeg(whole[whole.rfind(_START) :] + end, now, self._turns)):
                return frame
        return None

    def close(self) -> None:
        self._child.kill()
        self._child.communicate()

    def _receive(self, deadline: float) -> bool:
        assert self._child.stdout
        pipe, left = self._child.stdout.fileno(), deadline - time.monotonic()
        more = os.read(pipe, _PIPE) if left > 0 and select.select([pipe], [], [], left)[0] else b""
        self._buffer = self._buffer[-_LARGEST_FRAME:] + more
        return bool(more)
