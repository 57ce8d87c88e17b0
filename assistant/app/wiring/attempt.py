"""Opening one device without letting it stop the rest."""

import logging
from collections.abc import Callable

from assistant.app.device import Device, Rig
from assistant.errors import Trouble

_log = logging.getLogger(__name__)


def attempt(rig: Rig, name: str, open_device: Callable[[], Device], without: str) -> None:
    """`without` tells the table how play goes on if the device is missing."""
    try:
        rig.devices[name] = open_device()
    except Trouble as trouble:
        rig.notices.append(f"{trouble} {without}".strip())
    except Exception:  # device libraries fail in every way, on import too
        _log.exception("opening %s", name)
        rig.notices.append(f"No {name}: run tablehand doctor to see why. {without}".strip())
