"""What every subcommand has in common."""

import argparse
import json
import logging
import os
import sys
from collections.abc import Callable, Iterable, Mapping
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import TYPE_CHECKING, Any

import platformdirs

from assistant.errors import Trouble

if TYPE_CHECKING:
    Commands = argparse._SubParsersAction[argparse.ArgumentParser]
else:
    Commands = argparse._SubParsersAction

UNSET: Any = argparse.SUPPRESS
"""The default of any option that may stand before or after the subcommand: neither place resets the other."""


def add_shared_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--data-dir", default=UNSET, metavar="DIR", help="where campaigns, taught cubes, settings and models live")
    add("--json", default=UNSET, action="store_true", help="print one JSON object a line")
    add("--offline", default=UNSET, action="store_true", help="never try to download a model")


def add_recognizer_options(parser: argparse._ActionsContainer) -> None:
    add, meaning = parser.add_argument, "pocketsphinx is the built-in one; so is auto, unless you name a Vosk model"
    add("--recognizer", default=UNSET, choices=("auto", "vosk", "pocketsphinx"), help=meaning)
    add("--vosk-model", default=UNSET, metavar="FOLDER|ZIP", help="a Vosk model of your own")


def add_command(
    commands: Commands, name: str, summary: str, run: Callable[[argparse.Namespace], int] | None = None
) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=summary, description=summary)
    add_shared_options(parser)
    if run:
        parser.set_defaults(run=run)
    return parser


def complete(arguments: argparse.Namespace) -> argparse.Namespace:
    """Fills in the shared options from the environment and the defaults."""
    folder = getattr(arguments, "data_dir", "") or os.environ.get("TABLEHAND_DATA_DIR")
    arguments.data_dir = Path(folder or platformdirs.user_data_dir("tablehand", False)).expanduser().absolute()
    arguments.json = getattr(arguments, "json", False)
    offline = os.environ.get("TABLEHAND_OFFLINE", "").lower() not in ("", "0", "no", "false")
    arguments.offline = getattr(arguments, "offline", offline)
    return arguments


def start_log(data_dir: Path) -> None:
    """Tracebacks go to a file, never to the table. Nothing is written until something goes wrong."""
    handler = RotatingFileHandler(data_dir / "errors.log", "a", 200_000, 1, "utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(name)s: %(message)s"))
    logging.raiseExceptions = False
    logging.getLogger("assistant").handlers = [handler]


def show(arguments: argparse.Namespace, record: Mapping[str, object], text: str) -> None:
    print(json.dumps(record) if arguments.json else text, flush=True)


def for_each_file(
    arguments: argparse.Namespace, files: Iterable[str], read: Callable[[Path], tuple[dict[str, Any], str]]
) -> int:
    """Shows the record and text that `read` makes of each file. One that fails doesn't stop the rest."""
    status = 0
    for file in files:
        try:
            record, text = read(Path(file))
        except Trouble as trouble:
            status = 1
            if arguments.json:
                show(arguments, {"file": file, "error": str(trouble)}, "")
            else:
                print(trouble, file=sys.stderr)
        else:
            show(arguments, {"file": file, **record}, f"{file}: {text}")
    return status
