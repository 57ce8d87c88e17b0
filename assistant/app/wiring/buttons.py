"""The buttons and the status light."""

import sys

from assistant.app.device import Device, Rig
from assistant.app.wiring.attempt import attempt
from assistant.errors import Trouble


def wire(rig: Rig) -> None:
    def open_panel() -> Device:
        if sys.platform != "linux":
            raise Trouble("No buttons.")
        from assistant.controls.panel import Panel

        panel = Panel(rig.settings.buttons, rig.post)
        rig.notices += panel.faults
        return panel

    if not rig.options.keyboard:
        attempt(rig, "buttons", open_panel, "")
