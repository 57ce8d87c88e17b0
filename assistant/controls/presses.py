"""From the edges of six switches to the presses that were meant: no bounce, no mashing, no stuck button."""

from collections import deque

from assistant.messages.base import Input
from assistant.messages.controls import Button, LongPress, Pressed, Released
from assistant.messages.play import Noticed

LONG_PRESS_SECONDS = 3
STUCK_SECONDS = 30
MOST_PRESSES_A_SECOND = 10
_TOGETHER_SECONDS = 0.08


class Presses:
    """Every Pressed that it gives is followed by exactly one Released. Times are seconds on a steady clock."""

    def __init__(self, bounce_seconds: float) -> None:
        self._bounce = bounce_seconds
        self._down_since: dict[Button, float] = {}
        self._up_since: dict[Button, float] = {}
        self._counted: set[Button] = set()
        self._long: set[Button] = set()
        self._stuck: set[Button] = set()
        self._recent: deque[float] = deque(maxlen=MOST_PRESSES_A_SECOND)

    def down(self, button: Button, now: float) -> list[Input]:
        if button in self._down_since:
            return []
        with_another = any(now - since < _TOGETHER_SECONDS for since in self._down_since.values())
        self._down_since[button] = now
        if with_another or now - self._up_since.get(button, -1e9) < self._bounce:
            return []
        mashed = len(self._recent) == MOST_PRESSES_A_SECOND and now - self._recent[0] < 1
        self._recent.append(now)
        if mashed:
            return []
        self._counted.add(button)
        return [Pressed(button, held=True)]

    def up(self, button: Button, now: float) -> list[Input]:
        self._down_since.pop(button, None)
        self._up_since[button] = now
        self._long.discard(button)
        if button in self._stuck:
            self._stuck.remove(button)
            return [Noticed(f"The {button} button is free again.")]
        return self._release(button)

    def still_down(self, button: Button, now: float) -> list[Input]:
        seconds = now - self._down_since.get(button, now)
        if seconds >= STUCK_SECONDS and button not in self._stuck:
            return [*self._release(button), Noticed(self.stuck(button))]
        if seconds >= LONG_PRESS_SECONDS and button in self._counted - self._long:
            self._long.add(button)
            return [LongPress(button)]
        return []

    def stuck(self, button: Button) -> str:
        """Ignores the button until it comes up, and returns the sentence that says so."""
        self._stuck.add(button)
        return f"The {button} button is stuck down, so free it or check its wires. I'm ignoring it."

    def _release(self, button: Button) -> list[Input]:
        counted = button in self._counted
        self._counted.discard(button)
        return [Released(button)] if counted else []
