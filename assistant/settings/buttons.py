"""The [buttons] section."""

from dataclasses import dataclass

from assistant.settings.field import setting

_PINS = (0, 27)


@dataclass(frozen=True)
class Buttons:
    """The default pins stay clear of those that common microphone and amplifier boards take."""

    talk: int = setting(22, "BCM pin numbers. Each button joins its pin to ground.", between=_PINS)
    prev: int = setting(23, "", between=_PINS)
    next: int = setting(24, "", between=_PINS)
    ok: int = setting(25, "", between=_PINS)
    swap: int = setting(26, "", between=_PINS)
    back: int = setting(27, "", between=_PINS)
    light: int = setting(5, "The status light.", between=_PINS)
    bounce_ms: int = setting(30, "How long a press must hold steady to count.", between=(0, 200))
