"""A Pi's supply. A weak one drops USB devices and damages cards."""

import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from assistant.messages.box import Finding

_SENSORS = Path("/sys/class/hwmon")
_POLL_SECONDS = 0.5  # the kernel clears its alarm every two seconds
_REMEDY = "so use the official one"


class PowerWatch:
    """Remembers a dip, since the supply sags only under load. `warn` is told of the first one."""

    def __init__(self, warn: Callable[[str], None] = lambda _: None) -> None:
        self._warn, self._alarm = warn, _find_alarm()
        self._has_dipped, self._closing = False, threading.Event()
        if self._alarm:
            threading.Thread(target=self._watch, name="power", daemon=True).start()

    def finding(self) -> Finding | None:
        """None where there is no such sensor."""
        if self._alarm is None:
            return None
        if self._has_dipped or _text(self._alarm) == "1":
            return Finding("power", False, f"The power supply is too weak, {_REMEDY}.")
        return Finding("power", True, "The power supply has been strong enough so far.")

    def close(self) -> None:
        self._closing.set()

    def _watch(self) -> None:
        assert self._alarm
        while _text(self._alarm) != "1":
            if self._closing.wait(_POLL_SECONDS):
                return
        self._has_dipped = True
        self._warn(f"The power supply is too weak, which can damage saved games, {_REMEDY}.")


def _find_alarm() -> Path | None:
    alarms = _SENSORS.glob("*/in0_lcrit_alarm")
    return next((alarm for alarm in alarms if _text(alarm.with_name("name")) == "rpi_volt"), None)


def _text(path: Path) -> str:
    with suppress(OSError):
        return path.read_text("ascii", "replace").strip()
    return ""
