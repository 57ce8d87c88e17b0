"""The real program on gpiozero's mock pins. Each line of the pipe named by $FINGER is a pin and "down" or "up"."""

import os
import sys
import threading
from pathlib import Path

from assistant.cli import main


def _press_buttons():
    with Path(os.environ["FINGER"]).open() as finger:
        for line in finger:
            import gpiozero

            number, way = line.split()
            pin = gpiozero.Device.pin_factory.pin(int(number))
            pin.drive_low() if way == "down" else pin.drive_high()


if __name__ == "__main__":
    os.environ["GPIOZERO_PIN_FACTORY"] = "mock"
    threading.Thread(target=_press_buttons, daemon=True).start()
    sys.exit(main())
