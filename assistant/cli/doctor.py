"""`tablehand doctor`: checks each part and says how to mend what is wrong."""

import argparse
import sys

from assistant.cli.shared import UNSET, Commands, add_command, show


def add_to(commands: Commands) -> None:
    parser = add_command(commands, "doctor", "check each part and say how to mend it", run)
    parser.add_argument("--camera", default=UNSET, metavar="N|pi|PHOTO", help="the camera to check, or a picture of it")
    parser.add_argument("--hearing", action="store_true", help="instead, score the recognisers on your own voice")


def run(arguments: argparse.Namespace) -> int:
    from assistant.app.checks.doctor import Doctor

    attended = bool(sys.stdin and sys.stdin.isatty())
    doctor = Doctor(arguments.data_dir, _ask, attended=attended, camera=getattr(arguments, "camera", None))
    faults = 0
    agrees = _agrees if attended else lambda _: False
    for finding in doctor.check_hearing(agrees) if arguments.hearing else doctor.examine():
        faults += not finding.ok
        record = {"part": finding.part, "ok": finding.ok, "finding": finding.words}
        show(arguments, record, f"{finding.part}: {'ok' if finding.ok else 'FAULT'}. {finding.words}")
    return int(faults > 0)


def _agrees(question: str) -> bool:
    _ask(f"{question} Type yes or no.")
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _ask(instruction: str) -> None:
    print(instruction, file=sys.stderr, flush=True)
