"""Files in place of a camera. They answer at once, so a scripted game always goes the same way."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from assistant.errors import Trouble
from assistant.messages.base import Input
from assistant.vision.camera import Request, Shot
from assistant.vision.marks import Mark
from assistant.vision.pictures import Picture, load_picture, turned
from assistant.vision.sources.feeds import Feed
from assistant.vision.sources.watcher import Watcher


class Photos:
    """One picture a throw, or one `reused` for every throw."""

    def __init__(self, paths: Sequence[Path], turns: int, *, reused: bool = False) -> None:
        self._paths, self._turns, self._reused = deque(paths), turns, reused
        self._newest = self._load(paths[0]) if reused else None
        self.marks: tuple[Mark, ...] = ()
        self.missing = ""

    def ask(self, reader: str, request: Request) -> list[Input]:
        if not self._paths:
            return list(request.fail("There are no more pictures."))
        try:
            if self._newest is None or not self._reused:
                self._newest = self._load(self._paths.popleft())
        except Trouble as trouble:
            return list(request.fail(str(trouble)))
        return list(request.take(Shot(self._newest)))

    def cancel(self, reader: str) -> None:
        """No request is ever left standing."""

    def newest(self) -> Picture | None:
        try:
            return self._load(self._paths[0]) if self._newest is None else self._newest
        except (Trouble, IndexError):
            return None

    def close(self) -> None:
        """No file is ever left open."""

    def _load(self, path: Path) -> Picture:
        return turned(load_picture(path), self._turns)


class Video:
    """Plays only while somebody is waiting, and pauses on the throw that answers them."""

    def __init__(self, feed: Feed) -> None:
        self._feed, self._watcher = feed, Watcher(feed)
        self._answered = False
        self.marks: tuple[Mark, ...] = ()
        self.missing = ""

    def ask(self, reader: str, request: Request) -> list[Input]:
        opening_will_do = not request.new_throw and not self._answered
        while self._watcher.advance():
            if self._watcher.changed or (opening_will_do and self._watcher.at_rest):
                opening_will_do = False
                if answer := request.take(replace(self._watcher.shot(), recorded=True)):
                    self._answered = True
                    return list(answer)
        # A clip of dice that never move is as good as a photo of them.
        if not request.new_throw or not (self._answered or self._watcher.ever_changed):
            self._answered = True
            return list(request.take(Shot(self._watcher.newest.picture())))
        return list(request.fail("The video has ended."))

    def cancel(self, reader: str) -> None:
        """No request is ever left standing."""

    def newest(self) -> Picture | None:
        return self._watcher.newest.picture()

    def close(self) -> None:
        self._feed.close()
