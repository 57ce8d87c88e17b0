"""What the box knows of itself: its own checks, and whether this is its first start."""

import contextlib

from assistant.app.checks.inspector import Inspector, check_disk, check_peak, check_picture
from assistant.app.device import Rig
from assistant.app.power import PowerWatch
from assistant.app.wiring import camera, sound
from assistant.dialogue.box.power import Power
from assistant.dialogue.box.tour import Tour
from assistant.messages.box import Finding
from assistant.messages.play import Noticed

_TOURED = ".toured"
_UTTERANCE_SECONDS = 3


def wire(rig: Rig) -> None:
    power = rig.held.enter_context(contextlib.closing(PowerWatch(lambda words: rig.post(Noticed(words)))))
    rig.devices["inspector"] = Inspector(
        {
            "microphone": lambda: check_peak(sound.microphone_level(rig, _UTTERANCE_SECONDS)),
            "camera": lambda: _check_camera(rig),
            "disk": lambda: check_disk(rig.options.data_dir),
            "power": power.finding,
        }
    )
    rig.notes.append(Tour(_is_first_start(rig)))
    rig.notes.append(Power(rig.options.service))


def _check_camera(rig: Rig) -> Finding | None:
    """One that is turned off in the settings is no fault."""
    if eyes := camera.camera_of(rig):
        return check_picture(eyes.newest())
    return None if rig.settings.camera.source == "none" else check_picture(None)


def _is_first_start(rig: Rig) -> bool:
    """Scripted runs neither get the tour nor use it up, and nor does a box that nobody can hear yet."""
    options, marker = rig.options, rig.options.data_dir / _TOURED
    if options.keyboard or options.listen or (options.service and "voice" not in rig.present):
        return False
    with contextlib.suppress(OSError):
        marker.touch(exist_ok=False)
        return True
    return False
