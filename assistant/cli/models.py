"""`tablehand models`: lists and fetches the models that are too large to ship."""

import argparse

from assistant.cli.shared import Commands, add_command, show
from assistant.errors import Trouble

_USES = {"moonshine": "to hear better", "siglip": "to name Story Cubes unaided", "vosk": "only for --recognizer vosk"}


def add_to(commands: Commands) -> None:
    parser = add_command(commands, "models", "list or fetch models", run)
    parser.add_argument("action", nargs="?", choices=("list", "fetch"), default="list")
    parser.add_argument(
        "name", nargs="?", help="moonshine, siglip, or another from the list; by default Vosk's small one"
    )


def run(arguments: argparse.Namespace) -> int:
    from assistant.downloads import DOWNLOADS, vosk
    from assistant.downloads.fetching import fetch

    if arguments.action == "fetch":
        name = vosk.MODELS[0].name if arguments.name in (None, "vosk") else arguments.name
        if not (wanted := next((each for each in DOWNLOADS if each.name == name.lower()), None)):
            raise Trouble(f"There is no model called {name}, so choose one from: tablehand models list.")
        if arguments.offline and not wanted.is_present(arguments.data_dir):
            raise Trouble("I can't fetch a model offline, so drop --offline or TABLEHAND_OFFLINE.")
        fetch(wanted, arguments.data_dir)
    show(arguments, {"name": "pocketsphinx-en-us", "present": True}, "pocketsphinx-en-us: built in")
    for each in DOWNLOADS:
        present = each.is_present(arguments.data_dir)
        absence = "damaged" if each.folder(arguments.data_dir).exists() else "not fetched"
        state = "present" if present else f"{absence} ({each.size / 10**6:.0f} MB)"
        use = _USES[each.name.split("-")[0]]
        show(arguments, {"name": each.name, "present": present, "bytes": each.size}, f"{each.name}: {state}; {use}")
    return 0
