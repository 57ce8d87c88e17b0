"""`tablehand play`: runs the box."""

import argparse
import signal
import threading
from contextlib import closing
from dataclasses import fields
from pathlib import Path

from assistant.app.options import Options
from assistant.cli.shared import UNSET, Commands, add_command

_GAMES = ("fish", "halberds")


def add_to(commands: Commands) -> None:
    add_options(add_command(commands, "play", "run the box with every device it finds", run))


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("playing", argument_default=UNSET).add_argument
    add("--game", choices=_GAMES, help="what to play")
    add("--campaign", metavar="NAME", help="the campaign to resume or begin; by default, the last one")
    add(
        "--demo",
        action="store_true",
        help="start with a ready-made cast; thrown away unless --campaign names it",
    )
    add("--seed", type=int, metavar="N", help="repeatable virtual dice")
    add("--keyboard", action="store_true", help="no sound, pins or camera unless named; read lines from stdin")
    add("--plain", action="store_true", help="plain lines with no prompt or colour, for a screen reader")
    add(
        "--listen",
        action="append",
        type=_path,
        metavar="SOUND",
        help="a recording in place of the microphone",
    )
    add("--record", type=_path, metavar="FILE.wav", help="write the box's voice to a file")
    add("--camera", metavar="N|pi|PHOTO|FOLDER|VIDEO", help="the camera, or pictures in its place")
    add(
        "--web", nargs="?", const="", metavar="HOST:PORT", help="also serve the page, on loopback unless told otherwise"
    )
    add(
        "--recognizer",
        choices=("auto", "vosk", "pocketsphinx"),
        help="auto is Vosk when its model is present",
    )
    add("--vosk-model", metavar="FOLDER|ZIP", help="a Vosk model of your own")


def run(arguments: argparse.Namespace) -> int:
    from assistant.app.loop import Ended
    from assistant.app.wiring import assemble
    from assistant.terminal import open_terminal

    given = {field.name: getattr(arguments, field.name) for field in fields(Options) if field.name in arguments}
    loop, rig = assemble(Options(**given))
    with closing(loop):
        terminal = rig.devices["terminal"] = open_terminal(rig)
        if threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGTERM, lambda *_: rig.post(Ended()))
        for report in loop.run():
            terminal.show(report)
    return int(terminal.saw_bad_file)


def _path(text: str) -> Path:
    return Path(text).expanduser()
