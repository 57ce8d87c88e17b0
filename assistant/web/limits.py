"""Every limit on the page. docs/page.md states them."""

import time
from collections import deque
from collections.abc import Callable

MAX_REQUEST_BYTES = 64_000
SEND_BUFFER_BYTES = 64 * 1024  # or the system would queue megabytes of old news for a stalled phone
MAX_CONNECTIONS = 100
CAPTIONS_KEPT = 100
TAPS_A_SECOND = 20
TAPS_REMEMBERED = 1000
DOWNLOADS_A_MINUTE = 10
GUESSES_A_MINUTE = 5
GUESSES_AN_HOUR = 50
STALLED_SECONDS = 10.0
ANSWER_SECONDS = 10.0
UPLOAD_SECONDS = 120.0
GM_WAIT_SECONDS = 45.0
GM_AWAY_SECONDS = 3.0


class Rate:
    """At most `most` events for each key in any span of `seconds`."""

    def __init__(self, most: int, seconds: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._most, self._seconds, self._clock = most, seconds, clock
        self._events: deque[tuple[float, str]] = deque()

    def is_spent(self, key: str = "") -> bool:
        while self._events and self._events[0][0] <= self._clock() - self._seconds:
            self._events.popleft()
        return sum(each == key for _, each in self._events) >= self._most

    def count(self, key: str = "") -> None:
        self._events.append((self._clock(), key))

    def forget(self) -> None:
        self._events.clear()
