"""`tablehand play`: runs the box."""

import argparse
import gc
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, redirect_stdout
from dataclasses import fields
from pathlib import Path

from assistant.app.options import Options
from assistant.cli.shared import UNSET, Commands, add_command, add_recognizer_options
from assistant.games import FOLDERS


def add_to(commands: Commands) -> None:
    add_options(add_command(commands, "play", "run the box with every device it finds", run))


def add_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("playing", argument_default=UNSET)
    add = group.add_argument
    add("--game", choices=FOLDERS, help="what to play; open keeps the score for any game")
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
    add("--service", action="store_true", help="run as the box's systemd service, which 'shut down' turns off")
    add_recognizer_options(group)


def run(arguments: argparse.Namespace) -> int:
    with _without_collecting():
        from assistant.app.loop import Ended
        from assistant.app.systemd import POWER_OFF_STATUS, Notifier
        from assistant.app.wiring import assemble
        from assistant.terminal import open_terminal

    given = {field.name: getattr(arguments, field.name) for field in fields(Options) if field.name in arguments}
    options, notifier = Options(**given), Notifier()
    with _stdout_to_ourselves():
        with _without_collecting():
            loop, rig = assemble(options)
        with closing(loop):
            terminal = rig.devices["terminal"] = open_terminal(rig)
            loop.heartbeats.append(notifier.heartbeat)
            if threading.current_thread() is threading.main_thread():
                signal.signal(signal.SIGTERM, lambda *_: rig.post(Ended()))
            for report in loop.run():
                terminal.show(report)
            notifier.stopping()
    if options.service and loop.quit and loop.quit.power_off:
        return POWER_OFF_STATUS
    return int(terminal.saw_bad_file)


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Start-up makes many objects that live to the end, and looking for garbage among them only costs time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@contextmanager
def _stdout_to_ourselves() -> Iterator[None]:
    """Whatever native libraries and child processes print goes to stderr, so that a script reads only our lines."""
    if not (sys.stdout and sys.stderr) or id(sys.stdout) != id(sys.__stdout__) or sys.stdout.isatty():
        yield
        return
    sys.stdout.flush()
    with os.fdopen(os.dup(1), "w", encoding=sys.stdout.encoding, errors="backslashreplace") as ours:
        os.dup2(2, 1)
        try:
            with redirect_stdout(ours):
                yield
        finally:
            os.dup2(ours.fileno(), 1)


def _path(text: str) -> Path:
    return Path(text).expanduser()
