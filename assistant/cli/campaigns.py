"""`tablehand campaigns`: lists, exports and imports campaigns, and loads a GM's own files into one."""

import argparse
import io
import sys
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from assistant.cli.shared import UNSET, Commands, add_command, show
from assistant.errors import Trouble
from assistant.games import FOLDERS

_NONE_YET = "There are no campaigns yet, so play one first."


def add_to(commands: Commands) -> None:
    summary = "list, export and import campaigns, and load your own characters"
    actions = add_command(commands, "campaigns", summary, run_list).add_subparsers(metavar="ACTION")
    add_command(actions, "list", "list the campaigns, the last played first", run_list)
    for name, summary, run, needs_file in (
        ("export", "write a whole campaign as JSON, the GM's secrets included", run_export, False),
        ("log", "write a campaign's log as Markdown, for the players", run_log, False),
        ("import", "make a campaign from an exported one", run_import, True),
        ("load", "add characters and opponents from a workbook, CSV or TOML file", run_load, True),
        ("map", "replace the fish game's map with your own", run_map, True),
    ):
        parser = add_command(actions, name, summary, run)
        parser.add_argument("file", type=Path, nargs=None if needs_file else "?", metavar="FILE")
        parser.add_argument("--campaign", default=UNSET, metavar="NAME", help="by default, the last one played")
        if name == "log":
            parser.add_argument("--secrets", action="store_true", help="include the GM's secret edits and rolls")
        if name == "load":
            parser.add_argument("--game", default=UNSET, choices=FOLDERS, help="for a new campaign")


def run_list(arguments: argparse.Namespace) -> int:
    from assistant.storage.shelf import Shelf

    if not (listings := Shelf(arguments.data_dir).listings()):
        print(_NONE_YET, file=sys.stderr)
    for listing in listings:
        show(arguments, {"campaign": listing.name, "game": listing.game}, f"{listing.name} ({listing.game})")
    return 0


def run_export(arguments: argparse.Namespace) -> int:
    from assistant.app.campaigns.transfer import export_json

    return _write(arguments, export_json, one_line=True)


def run_log(arguments: argparse.Namespace) -> int:
    from assistant.app.campaigns.log import log_markdown

    return _write(arguments, partial(log_markdown, secrets=arguments.secrets), one_line=False)


def run_import(arguments: argparse.Namespace) -> int:
    from assistant.app.campaigns.transfer import import_json
    from assistant.storage.shelf import Shelf

    name = import_json(arguments.file, Shelf(arguments.data_dir), getattr(arguments, "campaign", ""))
    show(arguments, {"campaign": name}, f"Imported {name}.")
    return 0


def run_load(arguments: argparse.Namespace) -> int:
    from assistant.app.campaigns.loading import load_cast

    name, reply = load_cast(
        arguments.file, arguments.data_dir, getattr(arguments, "campaign", ""), getattr(arguments, "game", "")
    )
    show(arguments, {"campaign": name, "reply": reply}, f"{name}: {reply}")
    return 0


def run_map(arguments: argparse.Namespace) -> int:
    from assistant.app.campaigns.loading import load_map

    name, reply = load_map(arguments.file, arguments.data_dir, getattr(arguments, "campaign", ""))
    show(arguments, {"campaign": name, "reply": reply}, f"{name}: {reply}")
    return 0


def _write(arguments: argparse.Namespace, render: Callable[[Any], Iterable[str]], *, one_line: bool) -> int:
    from assistant.app.campaigns.campaign import Campaign
    from assistant.app.campaigns.log import where_it_ends
    from assistant.files.writing import write_whole
    from assistant.storage.shelf import Shelf

    shelf = Shelf(arguments.data_dir)
    known = [*filter(shelf.has, shelf.recent()), *(listing.name for listing in shelf.listings())]
    name = getattr(arguments, "campaign", "") or next(iter(known), "")
    if not name:
        raise Trouble(_NONE_YET)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # what is printed here is a file, whatever the locale
    journal, notices = shelf.read_checked(name)
    with closing(journal):
        campaign = Campaign(journal)
        if notices:
            print(*notices, where_it_ends(campaign.entry(campaign.position().head)), file=sys.stderr)
        pieces = render(campaign)
        if arguments.file:
            write_whole(arguments.file, map(str.encode, pieces))
            show(arguments, {"campaign": name, "file": str(arguments.file)}, f"Wrote {name} to {arguments.file}.")
        elif arguments.json and one_line:
            sys.stdout.writelines(piece.replace("\n", "") for piece in pieces)
            print()
        elif arguments.json:
            show(arguments, {"campaign": name, "markdown": "".join(pieces)}, "")
        else:
            sys.stdout.writelines(pieces)
    return 0
