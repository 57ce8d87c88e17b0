"""Streams of frames that OpenCV reads: USB cameras and video files."""

import os
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import cv2
import numpy as np

from assistant.errors import Trouble
from assistant.vision.pictures import LONG_SIDE, Picture, shrink, turned

WIDTH, HEIGHT = 1280, 960
THUMBNAIL = 320
VIDEO_SUFFIXES = frozenset(
    {".mp4", ".m4v", ".mov", ".avi", ".mkv", ".webm", ".mjpeg", ".mjpg", ".h264", ".mpg", ".wmv"}
)
_MOST_VIDEO_PIXELS = 36_000_000
_TRIES_FOR_A_FIRST_FRAME, _MOST_BROKEN_FRAMES = 3, 5
_MOTION_JPEG = cv2.VideoWriter.fourcc(*"MJPG")


@dataclass(frozen=True, eq=False)
class Frame:
    """`at` is in seconds. Watching needs only the thumbnail, so the `picture` may be decoded on demand."""

    at: float
    thumbnail: Picture
    picture: Callable[[], Picture]


class Feed(Protocol):
    """Opening one raises Trouble unless a real frame arrives: some cameras open and then give nothing."""

    first: Frame

    def read(self, pause: Callable[[], float] = lambda: 0) -> Frame | None:
        """Passes over `pause` seconds of frames and gives the next, or None if there are no more.

        A live feed asks again at each frame, so the pause can be cut short.
        """

    def close(self) -> None: ...


class UsbFeed:
    def __init__(self, device: int | str, turns: int) -> None:
        _quieten_opencv()
        self._turns = turns
        jpeg = [(cv2.CAP_PROP_FOURCC, _MOTION_JPEG)]
        size = [(cv2.CAP_PROP_FRAME_WIDTH, WIDTH), (cv2.CAP_PROP_FRAME_HEIGHT, HEIGHT)]
        if sys.platform == "win32":  # the usual backend there takes 10 to 20 s to open; this one wants the size first
            self._capture, wishes = cv2.VideoCapture(device, cv2.CAP_DSHOW), size + jpeg
        else:
            self._capture, wishes = cv2.VideoCapture(device), jpeg + size
        for wish in wishes:
            self._capture.set(*wish)
        if sys.platform == "linux" and self._capture.get(cv2.CAP_PROP_FOURCC) == _MOTION_JPEG:
            self._capture.set(cv2.CAP_PROP_CONVERT_RGB, 0)  # the JPEGs themselves are small to keep and quick to skim
        opened = self._capture.isOpened()
        for _ in range(_TRIES_FOR_A_FIRST_FRAME if opened else 0):
            began = time.monotonic()
            if first := self.read():
                self.first = first
                return
            if time.monotonic() > began + 1:  # it timed out, and would again
                break
        self.close()
        if opened:
            raise Trouble(f"Camera {device} gives no pictures. If it's on a ribbon cable, choose the camera called pi.")
        raise Trouble(f"No camera {device}: check its cable, and that no other program is using it.")

    def read(self, pause: Callable[[], float] = lambda: 0) -> Frame | None:
        # The driver queues frames. Taking them all, undecoded, keeps the one that is decoded new.
        began, broken = time.monotonic(), 0
        while broken < _MOST_BROKEN_FRAMES and self._capture.grab():
            if time.monotonic() >= began + pause():
                if frame := _retrieve(self._capture, time.monotonic(), self._turns):
                    return frame
                broken += 1
        return None

    def close(self) -> None:
        self._capture.release()


class VideoFeed:
    """Its clock is the video's own, so it gives the same frames however fast the machine is."""

    def __init__(self, path: Path, turns: int) -> None:
        if not path.is_file():
            raise Trouble(f"There is no file {path}, so check the name.")
        _quieten_opencv()
        self._capture, self._turns, self._count = cv2.VideoCapture(str(path.absolute())), turns, 0
        rate = self._capture.get(cv2.CAP_PROP_FPS)
        self._rate = rate if 0 < rate <= 1000 else 25
        pixels = self._capture.get(cv2.CAP_PROP_FRAME_WIDTH) * self._capture.get(cv2.CAP_PROP_FRAME_HEIGHT)
        if pixels > _MOST_VIDEO_PIXELS:
            self.close()
            raise Trouble(f"{path} is larger than 8K, so save a smaller copy.")
        if (first := self.read()) is None:
            self.close()
            raise Trouble(f"{path} is not a video that I can play, so save it as MP4.")
        self.first = first

    def read(self, pause: Callable[[], float] = lambda: 0) -> Frame | None:
        for _ in range(max(1, round(pause() * self._rate))):
            if not self._capture.grab():
                return None
            self._count += 1
        return _retrieve(self._capture, self._count / self._rate, self._turns)

    def close(self) -> None:
        self._capture.release()


def frame_of_jpeg(jpeg: bytes, at: float, turns: int) -> Frame | None:
    """None if it is broken."""

    def decoded(size: int) -> Picture | None:
        pixels = cv2.imdecode(np.frombuffer(jpeg, np.uint8), size)
        return None if pixels is None else turned(shrink(np.asarray(pixels, np.uint8), LONG_SIDE), turns)

    if (thumbnail := decoded(cv2.IMREAD_REDUCED_COLOR_4)) is None:
        return None
    if max(thumbnail.shape) < THUMBNAIL:  # a small camera's dice would vanish from it
        thumbnail = np.asarray(decoded(cv2.IMREAD_COLOR), np.uint8)
    return Frame(at, shrink(thumbnail, THUMBNAIL), lambda: np.asarray(decoded(cv2.IMREAD_COLOR), np.uint8))


def _retrieve(capture: cv2.VideoCapture, at: float, turns: int) -> Frame | None:
    works, pixels = capture.retrieve()
    if not works:
        return None
    whole = np.asarray(pixels, np.uint8)
    if whole.ndim < 3:
        return frame_of_jpeg(whole.tobytes(), at, turns)
    return Frame(at, turned(shrink(whole, THUMBNAIL), turns), lambda: turned(shrink(whole, LONG_SIDE), turns))


def _quieten_opencv() -> None:
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    # Before OpenCV 4.13 the function is at the top level.
    getattr(cv2.utils, "logging", cv2).setLogLevel(0)
