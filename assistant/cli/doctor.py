"""`tablehand doctor`: checks each part and says how to mend what is wrong."""

import argparse
from contextlib import closing

from assistant.cli.shared import Commands, add_command, show


def add_to(commands: Commands) -> None:
    add_command(commands, "doctor", "check each part and say how to mend it", run)


def run(arguments: argparse.Namespace) -> int:
    from assistant.app.options import Options
    from assistant.app.wiring import assemble

    loop, rig = assemble(Options(arguments.data_dir, offline=True, demo=True))
    with closing(loop):
        parts = {part: part in rig.devices for part in ("voice", "microphone", "camera", "buttons")}
    for part, works in parts.items():
        show(arguments, {"part": part, "ok": works}, f"{part}: {'ok' if works else 'missing'}")
    for notice in rig.notices:
        show(arguments, {"remedy": notice}, notice)
    return int(not all(parts.values()))
