"""A ribbon-cable Pi camera, which gives OpenCV no frames, read through a child rpicam-vid."""

import os
import select
import shutil
import subprocess
import time

import cv2
import numpy as np

from assistant.errors import Trouble
from assistant.vision.pictures import Picture, turned
from assistant.vision.sources.feeds import HEIGHT, WIDTH, Frame

_START, _END = b"\xff\xd8\xff", b"\xff\xd9"
_FRAME_RATE = 15
_FULL_FIELD = "1640:1232"
"""The nearest sensor mode to this is uncropped on Camera Modules 1, 2 and 3. Unasked, Module 3 crops off a third."""
_PATIENCE_SECONDS = 8.0
_LARGEST_FRAME = 8_000_000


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
                [program, *options.split()], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            )
        except OSError as error:
            raise Trouble(f"No Pi camera: rpicam-vid won't start ({error.strerror}), so install it again.") from error
        if (first := self.read(0)) is None:
            self.close()
            raise Trouble("No Pi camera: check its ribbon cable, and that no other program is using it.")
        self.first = first

    def read(self, after: float) -> Frame | None:
        until = time.monotonic() + after
        while self._receive(until + _PATIENCE_SECONDS):
            jpeg = self._newest_jpeg()
            if jpeg and time.monotonic() >= until and (frame := self._decode(jpeg)):
                return frame
        return None

    def close(self) -> None:
        self._child.kill()
        self._child.communicate()

    def _receive(self, deadline: float) -> bool:
        assert self._child.stdout
        pipe, left = self._child.stdout.fileno(), deadline - time.monotonic()
        more = os.read(pipe, 1 << 20) if left > 0 and select.select([pipe], [], [], left)[0] else b""
        self._buffer = self._buffer[-_LARGEST_FRAME:] + more
        return bool(more)

    def _newest_jpeg(self) -> bytes:
        whole, end, self._buffer = self._buffer.rpartition(_END)
        _, start, body = whole.rpartition(_START)
        return start + body + end if start else b""

    def _decode(self, jpeg: bytes) -> Frame | None:
        def decoded(size: int) -> Picture | None:
            pixels = cv2.imdecode(np.frombuffer(jpeg, np.uint8), size)
            return None if pixels is None else turned(np.asarray(pixels, np.uint8), self._turns)

        if (thumbnail := decoded(cv2.IMREAD_REDUCED_COLOR_4)) is None:
            return None
        return Frame(time.monotonic(), thumbnail, lambda: np.asarray(decoded(cv2.IMREAD_COLOR), np.uint8))
