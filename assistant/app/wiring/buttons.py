"""The buttons and the status light."""

from assistant.app.device import Device, Rig
from assistant.app.wiring.attempt import attempt
from assistant.controls.chip import has_pins
from assistant.dialogue.box.self_test import Pins


def wire(rig: Rig) -> None:
    def open_panel() -> Device:
        from assistant.controls.panel import Panel

        panel = Panel(rig.settings.buttons, rig.post)
        rig.notices += panel.faults
        return panel

    if not rig.options.keyboard and has_pins():  # a laptop lacks nothing: its function keys stand in
        rig.notes.append(Pins(are_there=True))
        attempt(rig, "buttons", open_panel, "")
