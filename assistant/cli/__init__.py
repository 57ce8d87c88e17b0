"""The `tablehand` command. Each subcommand is a module with `add_to`, and imports its libraries when run."""

import argparse
import contextlib
import io
import os
import sys
from collections.abc import Sequence

from assistant import __version__
from assistant.cli import campaigns, cubes, doctor, hear, models, play, read, roll
from assistant.cli.shared import add_shared_options, complete, start_log
from assistant.errors import Trouble

_COMMANDS = (play, roll, read, cubes, hear, campaigns, models, doctor)


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command line and returns its exit status."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's spare threads only spin on work this small
    parser = argparse.ArgumentParser(
        prog="tablehand", description="An offline, voice-driven assistant for tabletop games."
    )
    parser.add_argument("--version", action="version", version=f"tablehand {__version__}")
    add_shared_options(parser)
    play.add_options(parser)
    commands = parser.add_subparsers(title="commands (play is the default)", metavar="COMMAND")
    for command in _COMMANDS:
        command.add_to(commands)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        arguments = complete(parser.parse_args(argv))
        start_log(arguments.data_dir)
        return int(getattr(arguments, "run", play.run)(arguments))
    except SystemExit as leaving:
        return int(leaving.code or 0)
    except Trouble as trouble:
        print(trouble, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        with contextlib.suppress(OSError):  # or Python complains again as it flushes on exit
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
