"""Opens the devices that were asked for. Their libraries load only here, and only on demand."""

import queue

from assistant.app.chance import Chance
from assistant.app.device import Rig
from assistant.app.library import Library
from assistant.app.loop import Loop
from assistant.app.options import Options
from assistant.app.wiring import buttons, camera, cubes, service, sound, web
from assistant.messages.base import Input
from assistant.settings.file import load_settings


def assemble(options: Options) -> tuple[Loop, Rig]:
    """A device that won't open becomes a notice. Only a campaign that won't open is Trouble."""
    settings, mistakes = load_settings(options.data_dir)
    library = Library(options)
    opened = library.open(options.campaign, options.game)
    inbox: queue.SimpleQueue[Input] = queue.SimpleQueue()
    rig = Rig(options, settings, inbox.put, {"dice": Chance(options.seed)}, mistakes)
    for wire in (sound.wire, camera.wire, cubes.wire, buttons.wire, web.wire, service.wire):
        wire(rig)
    return Loop(rig, library, opened, inbox), rig
