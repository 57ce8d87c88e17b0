"""Finds the pins' driver and chip. Kernel updates renumber the chip, so it is found by its label."""

import contextlib
import os
import sys
import tempfile
from pathlib import Path
from typing import Any

from assistant.errors import Trouble

_MODEL = Path("/proc/device-tree/model")
_DEVICES = Path("/dev")
_HEADER_LABEL = "pinctrl-"
_NO_LGPIO = "No buttons: lgpio is missing or empty, so install python3-lgpio and run the installer again."


def has_pins() -> bool:
    with contextlib.suppress(OSError):
        return _has_own_driver() or b"Raspberry Pi" in _MODEL.read_bytes()
    return False


def pin_factory(chip: int | str) -> Any:
    """None leaves the choice to gpiozero, for whoever has named a driver in its own way."""
    if _has_own_driver():
        return None
    lgpio = import_lgpio()
    from gpiozero.pins.lgpio import LGPIOFactory

    number = _header_chip(lgpio) if chip == "auto" else chip
    try:
        return LGPIOFactory(chip=number)
    except lgpio.error as error:
        raise Trouble(
            f"No buttons: I can't open chip {number}. Set chip to auto in the settings file, and join the gpio group."
        ) from error


def import_lgpio() -> Any:
    """Importing it makes a pipe in the working folder, so for that moment we work in a scratch one."""
    elsewhere = os.environ.pop("LG_WD", None)  # it would move the whole process for good
    try:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            import lgpio
    except (ImportError, OSError) as error:
        raise Trouble(_NO_LGPIO) from error
    finally:
        if elsewhere is not None:
            os.environ["LG_WD"] = elsewhere
    if not hasattr(lgpio, "gpiochip_open"):
        raise Trouble(_NO_LGPIO)
    return lgpio


def _has_own_driver() -> bool:
    gpiozero = sys.modules.get("gpiozero")  # not imported here, since only Linux has it
    return bool((gpiozero and gpiozero.Device.pin_factory) or os.environ.get("GPIOZERO_PIN_FACTORY"))


def _header_chip(lgpio: Any) -> int:
    for number in sorted(int(path.name.removeprefix("gpiochip")) for path in _DEVICES.glob("gpiochip[0-9]*")):
        with contextlib.suppress(lgpio.error):
            handle = lgpio.gpiochip_open(number)
            try:
                label = lgpio.gpio_get_chip_info(handle)[3]
            finally:
                lgpio.gpiochip_close(handle)
            if label.startswith(_HEADER_LABEL):
                return number
    raise Trouble("No buttons: I can't find the pins' chip. Join the gpio group, or set chip in the settings file.")
