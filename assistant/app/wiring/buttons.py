"""The buttons and the status light."""

from assistant.app.device import Device, Rig
from assistant.app.wiring.attempt import attempt


def wire(rig: Rig) -> None:
    def open_panel() -> Device:
        from assistant.controls.panel import Panel

        return Panel(rig.settings.buttons, rig.post)

    if not rig.options.keyboard:
        attempt(rig, "buttons", open_panel, "")
