"""What the program tells systemd: that it is ready, that it is alive, and that it is stopping."""

import contextlib
import os
import socket
import time

POWER_OFF_STATUS = 80
"""The unit turns the box off when the program ends with this, so the program needs no privilege to do it."""


class Notifier:
    """Does nothing outside a service. The variables are taken away, so that no child process inherits them."""

    def __init__(self) -> None:
        address = os.environ.pop("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        microseconds = os.environ.pop("WATCHDOG_USEC", "")
        watched = os.environ.pop("WATCHDOG_PID", str(os.getpid())) == str(os.getpid()) and microseconds.isdigit()
        self._interval = int(microseconds) / 4e6 if watched else None
        self._last_beat: float | None = None

    def heartbeat(self) -> None:
        """Called from the loop itself, so that a hang there is a missed beat."""
        now = time.monotonic()
        if self._last_beat is None:
            self._send("READY=1")
        elif self._interval is not None and now - self._last_beat >= self._interval:
            self._send("WATCHDOG=1")
        else:
            return
        self._last_beat = now

    def stopping(self) -> None:
        self._send("STOPPING=1")

    def _send(self, message: str) -> None:
        if self._address:
            with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
                sender.setblocking(False)
                sender.sendto(message.encode(), self._address)
