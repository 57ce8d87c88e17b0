"""`tablehand read`: reads dice or cubes in photographs."""

import argparse
import itertools
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from assistant.cli.cubes import open_workshop
from assistant.cli.shared import Commands, add_command, for_each_file
from assistant.messages.sight import READ_SIDES, TENS, SeenDie
from assistant.rules.cubes import is_guess


def add_to(commands: Commands) -> None:
    kinds = add_command(commands, "read", "read dice or cubes in photographs").add_subparsers(
        required=True, metavar="KIND"
    )
    for name, summary, run in (
        ("dice", "read dice with pips or numerals", read_dice),
        ("cubes", "read picture cubes against the taught sets", read_cubes),
    ):
        parser = add_command(kinds, name, summary, run)
        parser.add_argument("photos", nargs="+", metavar="PHOTO")
        parser.add_argument("--annotate", type=Path, metavar="DIR", help="save each picture with what was found")
        if run is read_dice:
            hint = "the kind of die to expect; 100 is a percentile pair"
            parser.add_argument("--sides", type=int, choices=READ_SIDES, default=0, help=hint)


def read_dice(arguments: argparse.Namespace) -> int:
    from assistant.dialogue.throws.doubts import what_is_wrong
    from assistant.vision.dice import all_sure, find_dice, marks_for
    from assistant.vision.marks import draw_marks
    from assistant.vision.pictures import load_picture, save_picture

    taken = {Path(photo).absolute() for photo in arguments.photos}

    def read(path: Path) -> tuple[dict[str, Any], str]:
        picture = load_picture(path)
        dice = find_dice(picture, arguments.sides)
        if arguments.annotate:
            save_picture(_free_name(arguments.annotate, path.stem, taken), draw_marks(picture, marks_for(dice)))
        values, sure = sorted(die.value for die in dice if die.value is not None), all_sure(dice)
        each = [
            {
                "value": die.value,
                "sides": die.sides or None,
                "x": round(die.x, 3),
                "y": round(die.y, 3),
                "confidence": round(die.confidence, 3),
                "doubt": die.doubt or None,
            }
            for die in dice
        ]
        if sure:
            text = _in_figures(dice)
        elif dice:
            guess = f" My best guess is {' '.join(map(str, values))}." if values else ""
            text = f"not sure. {what_is_wrong(dice)}{guess}"
        else:
            text = "no dice"
        return {"values": values, "sure": sure, "dice": each}, text

    return for_each_file(arguments, arguments.photos, read)


def _in_figures(dice: Sequence[SeenDie]) -> str:
    """Such as "2 5, total 7" or "d20: 17; d6: 2 5, total 24"."""
    from assistant.dialogue.throws.kinds import pairing_fault, throws_of

    if pairing_fault(dice):
        return "; ".join(
            f"tens die: {die.value:02}" if die.sides == TENS else f"d{die.sides}: {die.value}" for die in dice
        )
    throws = throws_of(dice)
    kinds = "; ".join(f"d{throw.sides}: {' '.join(map(str, sorted(throw.faces)))}" for throw in throws)
    return f"{kinds.removeprefix('d6: ')}, total {sum(throw.total for throw in throws)}"


def read_cubes(arguments: argparse.Namespace) -> int:
    from assistant.vision.cubes.reader import PHOTO_LONG_SIDE
    from assistant.vision.marks import draw_marks
    from assistant.vision.pictures import load_picture, save_picture

    workshop = open_workshop(arguments)
    if not workshop.gallery().examples:
        print("No cubes are taught yet, so every face is unknown. Run: tablehand cubes teach", file=sys.stderr)
    taken = {Path(photo).absolute() for photo in arguments.photos}

    def read(path: Path) -> tuple[dict[str, Any], str]:
        picture = load_picture(path, PHOTO_LONG_SIDE)
        reading = workshop.read(picture)
        if arguments.annotate:
            save_picture(_free_name(arguments.annotate, path.stem, taken), draw_marks(picture, reading.marks))
        names = [cube.name or ("tilted" if cube.tilted else "unknown") for cube in reading.cubes]
        nothing = "no cubes, only dice" if reading.dice else "no cubes"
        text = ", ".join(names) + ("" if reading.sure else " (not sure)") if names else nothing
        guesses = [name if is_guess(name) else None for name in names]
        faces = [None if guess else cube.name for cube, guess in zip(reading.cubes, guesses, strict=True)]
        return {"faces": faces, "sure": reading.sure} | ({"guesses": guesses} if any(guesses) else {}), text

    return for_each_file(arguments, arguments.photos, read)


def _free_name(folder: Path, stem: str, taken: set[Path]) -> Path:
    """Photos from different folders may share a name, and none of them may be written over."""
    names = (f"{stem}-read{f'-{number}' if number > 1 else ''}.jpg" for number in itertools.count(1))
    path = next(path for name in names if (path := (folder / name).absolute()) not in taken)
    taken.add(path)
    return path
