"""Opens the devices that were asked for. Their libraries load only here, and only on demand."""

import logging
import queue
from collections.abc import Callable
from dataclasses import replace

from assistant.app.campaigns.library import Library, Opened
from assistant.app.chance import Chance
from assistant.app.claim import claim_devices
from assistant.app.device import Rig
from assistant.app.loop import Loop
from assistant.app.options import Options
from assistant.app.wiring import box, buttons, camera, cubes, sound, web
from assistant.dialogue.moves.plain_rolls import EachDie
from assistant.errors import Trouble
from assistant.messages.base import Input
from assistant.rules.wording import spoken
from assistant.settings.camera import is_live
from assistant.settings.file import load_settings
from assistant.storage.faults import InUse

_log = logging.getLogger(__name__)
_MISTAKES_SAID = 3
_WIRING = (sound.wire, camera.wire, cubes.wire, buttons.wire, web.wire, sound.wait_until_ready, box.wire)


def assemble(options: Options) -> tuple[Loop, Rig]:
    """A device that won't open becomes a notice. Only a campaign that won't open is Trouble."""
    settings, mistakes = load_settings(options.data_dir)
    inbox: queue.SimpleQueue[Input] = queue.SimpleQueue()
    rig = Rig(options, settings, inbox.put, notices=_first_few(mistakes))
    library = Library(options)
    opened = _open_campaign(library, rig)
    rig.first_table = opened.table
    _claim(rig)
    rig.devices["dice"] = Chance(options.seed)
    rig.notes.append(EachDie(settings.voice.each_die))
    for wire in _WIRING:
        _wire(wire, rig)
    return Loop(rig, library, opened, inbox), rig


def _wire(wire: Callable[[Rig], None], rig: Rig) -> None:
    try:
        wire(rig)
    except Trouble as trouble:
        if not rig.options.service:
            raise
        rig.notices.append(str(trouble))
    except Exception:  # such as a library that no longer imports
        _log.exception("wiring %s", wire.__module__)
        rig.notices.append(f"No {wire.__module__.rpartition('.')[2]}: run tablehand doctor to see why.")


def _first_few(mistakes: list[str]) -> list[str]:
    if len(mistakes) <= _MISTAKES_SAID:
        return mistakes
    return [*mistakes[:_MISTAKES_SAID], f"And {spoken(len(mistakes) - _MISTAKES_SAID)} more: see tablehand doctor."]


def _open_campaign(library: Library, rig: Rig) -> Opened:
    try:
        return library.open(rig.options.campaign, rig.options.game)
    except Trouble as trouble:
        if isinstance(trouble, InUse) or not rig.options.service:
            raise
        # A box has no screen: to exit would be to say nothing.
        rig.notices.append(f"{trouble} Meanwhile, this game isn't being kept.")
        return library.open_demo(rig.options.game)


def _claim(rig: Rig) -> None:
    """A second copy makes do with typing and files. The service has neither, so it exits and is started again."""
    options = rig.options
    live_camera = options.camera is not None and is_live(options.camera)
    if options.keyboard and not live_camera:
        return
    try:
        rig.held.enter_context(claim_devices(options.data_dir))
    except InUse as refusal:
        if options.service:
            raise
        rig.options = replace(options, keyboard=True, camera=None if live_camera else options.camera)
        rig.notices.append(str(refusal))
