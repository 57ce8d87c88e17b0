"""The [buttons] section."""

from dataclasses import dataclass
from typing import Literal

from assistant.settings.field import setting

NOT_FITTED = 0


def _pin(default: int, comment: str) -> int:
    return setting(default, comment, between=(NOT_FITTED, 27), pin=True)


@dataclass(frozen=True)
class Buttons:
    """The default pins stay clear of those that common microphone and amplifier boards take."""

    talk: int = _pin(22, "TALK's pin, by its BCM number. Any pin may be 0, which means not fitted.")
    prev: int = _pin(23, "PREV's pin.")
    next: int = _pin(24, "NEXT's pin.")
    ok: int = _pin(25, "OK's pin.")
    swap: int = _pin(26, "SWAP's pin.")
    back: int = _pin(27, "BACK's pin.")
    light: int = _pin(5, "The status light's pin.")
    chip: int | Literal["auto"] = setting(
        "auto", "The N of /dev/gpiochipN, or auto to find the header's chip by its label.", between=(0, 999)
    )
    bounce_ms: int = setting(30, "How long a press must hold steady to count, in milliseconds.", between=(0, 200))
