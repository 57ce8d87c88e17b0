"""The camera, or pictures in its place."""

from assistant.app.device import Device, Rig
from assistant.app.wiring.attempt import attempt


def wire(rig: Rig) -> None:
    source = rig.options.camera or ("none" if rig.options.keyboard else rig.settings.camera.source)

    def open_eyes() -> Device:
        from assistant.vision.eyes import open_eyes

        return open_eyes(source, rig.post)

    if source != "none":
        attempt(rig, "camera", open_eyes, "I'll roll for you.")
