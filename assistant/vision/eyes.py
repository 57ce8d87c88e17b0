"""The camera as a device: answers Look from a USB camera, a photo, or a folder of them."""

import threading
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np

from assistant.errors import Trouble
from assistant.messages.base import Effect, Input
from assistant.messages.play import Failed
from assistant.messages.sight import Look, Seen
from assistant.vision.dice import find_dice
from assistant.vision.pictures import SUFFIXES, load_picture

_STILL_FRAMES = 10
_MOVED_SHARE = 0.002


def open_eyes(source: str, post: Callable[[Input], None]) -> "Photos | LiveCamera":
    if source == "auto" or source.isdigit():
        return LiveCamera(0 if source == "auto" else int(source), post)
    path = Path(source)
    if path.is_dir():
        return Photos(sorted(file for file in path.iterdir() if file.suffix.lower() in SUFFIXES), once=True)
    load_picture(path)
    return Photos([path], once=False)


class Photos:
    def __init__(self, paths: list[Path], *, once: bool) -> None:
        self._paths, self._once = paths, once

    def carry_out(self, effect: Effect) -> list[Input]:
        if not isinstance(effect, Look):
            return []
        if not self._paths:
            return [Seen(effect.order, trouble="There are no more pictures.")]
        try:
            picture = load_picture(self._paths.pop(0) if self._once else self._paths[0])
        except Trouble as trouble:
            return [Seen(effect.order, trouble=str(trouble))]
        return [Seen(effect.order, *find_dice(picture))]

    def close(self) -> None:
        pass


class LiveCamera:
    def __init__(self, index: int, post: Callable[[Input], None]) -> None:
        cv2.utils.logging.setLogLevel(0)
        self._capture, self._post = cv2.VideoCapture(index), post
        if not self._capture.read()[0]:
            self._capture.release()
            raise Trouble("No camera.")
        self._look: Look | None = None
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="camera", daemon=True)
        self._thread.start()

    def carry_out(self, effect: Effect) -> None:
        if isinstance(effect, Look):
            self._look = effect

    def close(self) -> None:
        self._closing.set()
        self._thread.join(2)
        self._capture.release()

    def _watch(self) -> None:
        previous, still, thrown = None, 0, False
        while not self._closing.is_set():
            works, frame = self._capture.read()
            if not works:
                self._post(Failed("camera", "I've lost the camera, so check its cable and restart me."))
                return
            small = cv2.resize(frame, (160, 120), interpolation=cv2.INTER_AREA)
            moved = previous is not None and np.mean(cv2.absdiff(small, previous) > 25) > _MOVED_SHARE
            previous, still, look = small, 0 if moved else still + 1, self._look
            thrown = look is not None and (thrown or bool(moved))
            if look and still >= _STILL_FRAMES and (thrown or not look.new_throw):
                dice, sure = find_dice(np.asarray(frame, np.uint8))
                thrown = False
                if dice or not look.new_throw:
                    self._look = None
                    self._post(Seen(look.order, dice, sure))
