"""Six buttons and a light on gpiozero. Callbacks only post: an error in one would end them all."""

import warnings
from collections.abc import Callable
from contextlib import ExitStack

import gpiozero

from assistant.errors import Trouble
from assistant.messages.base import Effect, Input
from assistant.messages.controls import Button, Light, Pressed, Released, Status
from assistant.settings.buttons import Buttons

_BLINKS = {Status.BUSY: (0.5, 0.5), Status.MUTED: (0.1, 1.9), Status.FAULT: (0.1, 0.1)}


class Panel:
    def __init__(self, pins: Buttons, post: Callable[[Input], None]) -> None:
        with ExitStack() as opening, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # off a Pi, gpiozero warns of each driver that it tried
            try:
                self._light = opening.enter_context(gpiozero.LED(pins.light))
                for button in Button:
                    switch = gpiozero.Button(getattr(pins, button.value), bounce_time=pins.bounce_ms / 1000 or None)
                    opening.enter_context(switch)
                    switch.when_pressed = _poster(post, Pressed(button, held=True))
                    switch.when_released = _poster(post, Released(button))
            except gpiozero.BadPinFactory:
                raise Trouble("No buttons.") from None
            except gpiozero.GPIOZeroError as error:
                raise Trouble(f"No buttons ({error}), so check the pins in the settings file.") from error
            self._devices = opening.pop_all()

    def carry_out(self, effect: Effect) -> None:
        if not isinstance(effect, Light):
            return
        if effect.status in _BLINKS:
            self._light.blink(*_BLINKS[effect.status])
        elif effect.status is Status.LISTENING:
            self._light.on()
        else:
            self._light.off()

    def close(self) -> None:
        self._devices.close()


def _poster(post: Callable[[Input], None], happening: Input) -> Callable[[], None]:
    return lambda: post(happening)
