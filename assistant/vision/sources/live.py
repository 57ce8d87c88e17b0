"""A real camera, watched on its own thread, and looked for whenever it is missing or lost."""

import logging
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass, field

from assistant.errors import Trouble
from assistant.messages.base import Input
from assistant.messages.play import Noticed, Recovered
from assistant.messages.sight import CameraChanged
from assistant.vision.camera import Request
from assistant.vision.marks import Mark
from assistant.vision.pictures import Picture
from assistant.vision.sources.feeds import Feed
from assistant.vision.sources.watcher import Watcher

_log = logging.getLogger(__name__)
RETRY_SECONDS = 2.0
SEARCH_SECONDS = 10.0
"""Slower, since a box with no camera searches all evening, and on a Pi each try starts a program."""
PATIENCE_SECONDS = 6.0
OPENING_SECONDS = 4.0
_VIEWING_SECONDS = 3.0
_LAG_SECONDS = 0.1
"""A frame is this old when it arrives."""
SLOW = "The camera hasn't answered yet."
_FOUND = Recovered("camera", "I've found the camera.")
_LOST = "I've lost the camera, so check its cable."


@dataclass(eq=False)
class _Waiting:
    request: Request
    since: float = field(default_factory=time.monotonic)
    for_change: bool = False


class LiveCamera:
    def __init__(self, open_feed: Callable[[], Feed], post: Callable[[Input], None]) -> None:
        self._open_feed, self._post = open_feed, post
        self._watcher: Watcher | None = None
        self._waiting: dict[str, _Waiting] = {}
        self._lock, self._closing = threading.Lock(), threading.Event()
        self.marks: tuple[Mark, ...] = ()
        self._viewed_until = 0.0
        self._first_try: Future[str] = Future()
        self._thread = threading.Thread(target=self._run, name="camera", daemon=True)
        self._thread.start()
        wait([self._first_try], OPENING_SECONDS)
        self.missing = SLOW if self._first_try.cancel() else self._first_try.result()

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
        watcher, self._viewed_until = self._watcher, time.monotonic() + _VIEWING_SECONDS
        return watcher.newest.picture() if watcher else None

    def close(self) -> None:
        self._closing.set()
        self._thread.join(3)

    def _open_first(self) -> Feed | None:
        """The start waits for this only so long, and after that is told by a message."""
        feed, fault = None, ""
        try:
            feed = self._open_feed()
            self._watcher = Watcher(feed)
        except Trouble as trouble:
            fault = str(trouble)
        except Exception:
            _log.exception("opening the camera")
            feed, fault = None, "No camera: its driver failed, and errors.log says why."
        if self._first_try.set_running_or_notify_cancel():
            self._first_try.set_result(fault)
        else:
            self._post(Noticed(fault) if fault else _FOUND)
        return feed

    def _run(self) -> None:
        feed = self._open_first() or self._await_feed(SEARCH_SECONDS, _FOUND)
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
            if not watcher.advance(self._is_wanted):
                return
            taken = watcher.newest.at - _LAG_SECONDS
            if not watcher.at_rest:
                self.marks = ()
            with self._lock:
                waiting = list(self._waiting.items())
            if waiting and (early := watcher.early_shot()):
                for _, each in waiting:
                    with suppress(Exception):  # it would come again in `_take`, which reports it
                        each.request.prepare(early)
            for reader, each in waiting:
                if watcher.changed or (watcher.at_rest and not each.for_change and each.since <= taken):
                    each.for_change = True
                    self._answer(reader, each, self._take(each.request, watcher))
                elif not each.for_change and taken > each.since + PATIENCE_SECONDS:
                    self._answer(reader, each, each.request.fail("Something is in the way, or moving. Clear the view."))

    def _is_wanted(self) -> bool:
        return bool(self._waiting) or time.monotonic() < self._viewed_until or self._closing.is_set()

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
