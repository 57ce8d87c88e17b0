"""A real camera, watched on its own thread, and looked for whenever it is missing or lost."""

import logging
import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from assistant.errors import Trouble
from assistant.messages.base import Input
from assistant.messages.play import Recovered
from assistant.messages.sight import CameraChanged
from assistant.vision.camera import Request
from assistant.vision.marks import Mark
from assistant.vision.pictures import Picture
from assistant.vision.sources.feeds import Feed
from assistant.vision.watcher import Watcher

_log = logging.getLogger(__name__)
RETRY_SECONDS = 2.0
SEARCH_SECONDS = 10.0
"""Slower, since a box with no camera searches all evening, and on a Pi each try starts a program."""
PATIENCE_SECONDS = 6.0
_LOST = "I've lost the camera, so check its cable."


@dataclass(eq=False)
class _Waiting:
    request: Request
    since: float = field(default_factory=time.monotonic)
    for_change: bool = False


class LiveCamera:
    def __init__(self, open_feed: Callable[[], Feed], post: Callable[[Input], None]) -> None:
        self._open_feed, self._post = open_feed, post
        try:
            feed, self.missing = open_feed(), ""
        except Trouble as trouble:
            feed, self.missing = None, str(trouble)
        self._watcher = Watcher(feed) if feed else None
        self._waiting: dict[str, _Waiting] = {}
        self._lock, self._closing = threading.Lock(), threading.Event()
        self.marks: tuple[Mark, ...] = ()
        self._thread = threading.Thread(target=self._run, args=(feed,), name="camera", daemon=True)
        self._thread.start()

    def ask(self, reader: str, request: Request) -> list[Input]:
        with self._lock:
            if self._watcher:
                self._waiting[reader] = _Waiting(request, for_change=request.new_throw)
                return []
        return list(request.fail(_LOST))

    def cancel(self, reader: str) -> None:
        with self._lock:
            self._waiting.pop(reader, None)

    def newest(self) -> Picture | None:
        watcher = self._watcher
        return watcher.newest.picture() if watcher else None

    def close(self) -> None:
        self._closing.set()
        self._thread.join(3)

    def _run(self, feed: Feed | None) -> None:
        feed = feed or self._await_feed(SEARCH_SECONDS, Recovered("camera", "I've found the camera."))
        while feed:
            try:
                self._watch()
            except Exception:  # a driver's error is one more way to lose a camera
                _log.exception("watching the tray")
            feed.close()
            feed = None if self._closing.is_set() else self._regain()

    def _watch(self) -> None:
        watcher = self._watcher
        assert watcher
        while not self._closing.is_set():
            began = time.monotonic()
            if not watcher.advance():
                return
            if not watcher.at_rest:
                self.marks = ()
            with self._lock:
                waiting = list(self._waiting.items())
            for reader, each in waiting:
                if watcher.changed or (watcher.at_rest and not each.for_change and each.since <= began):
                    each.for_change = True
                    self._answer(reader, each, self._take(each.request, watcher))
                elif not each.for_change and began > each.since + PATIENCE_SECONDS:
                    self._answer(reader, each, each.request.fail("Something is in the way, or moving. Clear the view."))

    def _take(self, request: Request, watcher: Watcher) -> Iterable[Input]:
        try:
            return request.take(watcher.shot())
        except Exception:  # the camera itself is still good
            _log.exception("reading a picture")
            return request.fail("Something went wrong as I read the picture.")

    def _answer(self, reader: str, waiting: _Waiting, results: Iterable[Input]) -> None:
        for result in results:
            with self._lock:
                if self._waiting.get(reader) is waiting:
                    del self._waiting[reader]
            self._post(result)

    def _regain(self) -> Feed | None:
        with self._lock:
            self._watcher, self.marks, waiting = None, (), list(self._waiting.items())
        self._post(CameraChanged(works=False))
        for reader, each in waiting:
            self._answer(reader, each, each.request.fail(_LOST))
        return self._await_feed(RETRY_SECONDS, CameraChanged(works=True))

    def _await_feed(self, pause: float, news: Input) -> Feed | None:
        while not self._closing.wait(pause):
            try:
                feed = self._open_feed()
            except Trouble:
                continue
            except Exception:
                _log.exception("opening the camera")
                continue
            self._watcher = Watcher(feed)
            self._post(news)
            return feed
        return None
