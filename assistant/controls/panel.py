"""Six buttons and a light on gpiozero. Callbacks only post: an error in one would end them all."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

import gpiozero

from assistant.controls.chip import pin_factory
from assistant.controls.presses import Presses
from assistant.errors import Trouble
from assistant.messages.base import Effect, Input
from assistant.messages.controls import Button, Light, Status
from assistant.settings.buttons import NOT_FITTED, Buttons

_log = logging.getLogger(__name__)
_BLINKS = {Status.BUSY: (0.5, 0.5), Status.MUTED: (0.1, 1.9), Status.FAULT: (0.2, 0.2)}
"""Seconds on and off. The fastest stays under three flashes a second."""
_TICK_SECONDS = 0.25


class Panel:
    """A pin that won't open costs that pin only. `faults` has a sentence for each, and for each stuck button."""

    def __init__(
        self, pins: Buttons, post: Callable[[Input], None], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._post, self._clock = post, clock
        self._presses, self._lock = Presses(pins.bounce_ms / 1000), threading.Lock()
        self._open = ExitStack()
        self._factory = pin_factory(pins.chip)
        if self._factory:
            self._open.callback(self._factory.close)
        self.faults: list[str] = []
        self.fitted = [button for button in Button if self._open_button(button, pins)]
        if not self.fitted:
            self.close()
            raise Trouble(f"No buttons. {''.join(self.faults[:1])}".strip())
        self._light = self._open_pin("light", gpiozero.LED, pins.light)

    def carry_out(self, effect: Effect) -> None:
        if not (isinstance(effect, Light) and self._light):
            return
        if effect.status in _BLINKS:
            self._light.blink(*_BLINKS[effect.status])
        elif effect.status is Status.LISTENING:
            self._light.on()
        else:
            self._light.off()

    def close(self) -> None:
        self._open.close()

    def _open_button(self, button: Button, pins: Buttons) -> bool:
        timing = {"bounce_time": pins.bounce_ms / 1000 or None, "hold_time": _TICK_SECONDS, "hold_repeat": True}
        switch = self._open_pin(f"{button} button", gpiozero.Button, getattr(pins, button), **timing)
        if switch is None:
            return False
        if switch.is_pressed:
            self.faults.append(self._presses.stuck(button))
        switch.when_pressed = self._poster(self._presses.down, button)
        switch.when_released = self._poster(self._presses.up, button)
        switch.when_held = self._poster(self._presses.still_down, button)
        return True

    def _open_pin(self, name: str, kind: Any, pin: int, **options: object) -> Any:
        if pin == NOT_FITTED:
            return None
        try:
            return self._open.enter_context(kind(pin, pin_factory=self._factory, **options))
        except Exception:  # each driver has its own errors
            _log.exception("opening pin %s", pin)
            self.faults.append(f"The {name} can't have pin {pin}, so free it or choose another in the settings file.")
            return None

    def _poster(self, judge: Callable[[Button, float], list[Input]], button: Button) -> Callable[[], None]:
        def post() -> None:
            with self._lock:
                for happening in judge(button, self._clock()):
                    self._post(happening)

        return post
