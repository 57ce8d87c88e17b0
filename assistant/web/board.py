"""The newest of everything that phones are shown. It lives on the server's thread."""

import asyncio
import itertools
import math
import secrets
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from assistant.messages.base import Effect
from assistant.messages.controls import Light, Status
from assistant.messages.sound import Say
from assistant.messages.view import Caption, Confide, Handled, Show, View
from assistant.web.limits import CAPTIONS_KEPT

SHOWN = (Caption, Confide, Say, Light, Show, Handled)
_RUN_ON_SECONDS = 2.0
_VOICE_FIRST_SECONDS = 0.05  # so that the phones don't compete with the voice for the interpreter as it starts


@dataclass(frozen=True)
class Line:
    """One that `runs_on` answers the line before it, or follows the box's last words too soon to take their place."""

    number: int
    how: str
    text: str
    runs_on: bool = False


class Transcript:
    """The latest lines of one conversation."""

    def __init__(self) -> None:
        self._lines: deque[Line] = deque(maxlen=CAPTIONS_KEPT)
        self._numbers = itertools.count(1)
        self._open_until = -math.inf

    def add(self, how: str, text: str) -> None:
        is_said, now = how == "said", time.monotonic()
        self._lines.append(Line(next(self._numbers), how, text, is_said and now < self._open_until))
        self._open_until = now + _RUN_ON_SECONDS if is_said else math.inf

    def end_paragraph(self) -> None:
        self._open_until = -math.inf

    def since(self, number: int) -> list[Line]:
        return [line for line in self._lines if line.number > number]


class Board:
    """Nothing is queued for a phone: each reads the newest when it is ready, so a slow one costs nothing.

    `run` differs at each start, which tells a phone that its moments and caption numbers mean nothing now.
    """

    def __init__(self) -> None:
        self.run = secrets.token_hex(4)
        self.view: View | None = None
        self.status = Status.IDLE
        self.transcripts = {"table": Transcript(), "gm": Transcript()}
        self.changed = asyncio.Event()
        self.is_closed = False
        self.tickets = itertools.count(1)
        self._will_wake = False
        self._awaited: dict[tuple[type, int], asyncio.Future[Any]] = {}

    def take(self, effects: Iterable[Effect]) -> None:
        for effect in effects:
            match effect:
                case Caption(how, text, audience):
                    for transcript in self.transcripts.values():  # a line in either may be answered in the other
                        transcript.end_paragraph()
                    self.transcripts[audience].add(how, text)
                case Say(text=text):
                    self.transcripts["table"].add("said", text)
                case Confide(text):
                    self.transcripts["gm"].add("said", text)
                case Light(status):
                    self.status = status
                case Show(view):
                    self.view = view
                case Handled(ticket):
                    self.answer(Handled, ticket, effect)
        if not self._will_wake:
            self._will_wake = True
            asyncio.get_running_loop().call_later(_VOICE_FIRST_SECONDS, self._wake)

    def answer(self, kind: type, number: int, result: object) -> bool:
        """Whether anybody was still waiting for it."""
        awaited = self._awaited.get((kind, number))
        if awaited is None or awaited.done():
            return False
        awaited.set_result(result)
        return True

    @contextmanager
    def expecting(self, kind: type, number: int) -> Iterator["asyncio.Future[Any]"]:
        """What comes of the effect of this kind that repeats the number."""
        self._awaited[kind, number] = asyncio.get_running_loop().create_future()
        try:
            yield self._awaited[kind, number]
        finally:
            del self._awaited[kind, number]

    def close(self) -> None:
        self.is_closed = True
        self._wake()

    def _wake(self) -> None:
        self._will_wake = False
        self.changed.set()
        self.changed = asyncio.Event()
