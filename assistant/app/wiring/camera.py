"""The camera, or pictures in its place."""

from typing import TYPE_CHECKING, cast

from assistant.app.device import Device, Rig
from assistant.app.wiring.attempt import attempt

if TYPE_CHECKING:
    from assistant.vision.camera import Camera
    from assistant.vision.eyes import Eyes

_WITHOUT = "I'll roll for you."


def wire(rig: Rig) -> None:
    source = rig.options.camera or ("none" if rig.options.keyboard else rig.settings.camera.source)

    def open_eyes() -> Device:
        from assistant.vision.eyes import Eyes, open_camera

        camera = open_camera(source, rig.post, rig.settings.camera)
        if camera.missing:
            rig.awaited.add("camera")
            rig.notices.append(f"{camera.missing} {_WITHOUT}")
        return Eyes(camera)

    if source != "none":
        attempt(rig, "camera", open_eyes, _WITHOUT)


def eyes_of(rig: Rig) -> "Eyes | None":
    """For devices that are wired after them."""
    return cast("Eyes | None", rig.devices.get("camera"))


def camera_of(rig: Rig) -> "Camera | None":
    return eyes.camera if (eyes := eyes_of(rig)) else None
