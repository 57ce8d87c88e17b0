"""The keyboard and the screen: a prompt for a person, plain lines for a pipe or a screen reader."""

import os
import sys

from assistant.app.device import Rig
from assistant.terminal.plain import PlainTerminal

_SCREEN_READER_SIGNS = ("ACCESSIBILITY_ENABLED", "SCREEN_READER", "EMACSPEAK_DIR", "BRLAPI_HOST")


def open_terminal(rig: Rig) -> PlainTerminal:
    plain = (
        rig.options.json
        or rig.options.plain
        or rig.script is not None
        or os.environ.get("TERM") == "dumb"
        or any(os.environ.get(sign, "0") != "0" for sign in _SCREEN_READER_SIGNS)
        or not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
    )
    if plain:
        return PlainTerminal(rig)
    from assistant.terminal.prompt import PromptTerminal

    return PromptTerminal(rig)
