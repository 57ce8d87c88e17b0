"""Wires the cubes."""

from assistant.app.device import Rig


def wire(rig: Rig) -> None:
    pass
