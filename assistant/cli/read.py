"""`tablehand read dice`: reads photographs."""

import argparse
from pathlib import Path
from typing import Any

from assistant.cli import cubes
from assistant.cli.shared import Commands, add_command, for_each_file


def add_to(commands: Commands) -> None:
    kinds = add_command(commands, "read", "read photographs").add_subparsers(required=True, metavar="KIND")
    parser = add_command(kinds, "dice", "read six-sided dice", read_dice)
    parser.add_argument("photos", nargs="+", metavar="PHOTO")
    parser.add_argument("--annotate", type=Path, metavar="DIR", help="save each picture with what was found")
    if add_reader := getattr(cubes, "add_reader", None):
        add_reader(kinds)


def read_dice(arguments: argparse.Namespace) -> int:
    from assistant.vision.dice import annotate, find_dice
    from assistant.vision.pictures import load_picture, save_picture

    def read(path: Path) -> tuple[dict[str, Any], str]:
        picture = load_picture(path)
        dice, sure = find_dice(picture)
        if arguments.annotate:
            save_picture(arguments.annotate / f"{path.stem}-read.jpg", annotate(picture, dice))
        values = sorted(die.value for die in dice)
        text = f"{' '.join(map(str, values))}, total {sum(values)}" if values else "no dice"
        return {"values": values, "sure": sure}, text + ("" if sure else " (not sure)")

    return for_each_file(arguments, arguments.photos, read)
