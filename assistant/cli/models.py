"""`tablehand models`: lists and fetches speech models."""

import argparse

from assistant.cli.shared import Commands, add_command, show
from assistant.errors import Trouble


def add_to(commands: Commands) -> None:
    parser = add_command(commands, "models", "list or fetch speech models", run)
    parser.add_argument("action", nargs="?", choices=("list", "fetch"), default="list")
    parser.add_argument("name", nargs="?", help="the model to fetch; by default the small English one")


def run(arguments: argparse.Namespace) -> int:
    from assistant.speech.download import MODELS, fetch, folder_of, is_model

    if arguments.action == "fetch":
        model = next((model for model in MODELS if arguments.name in (None, model.name)), None)
        if model is None:
            raise Trouble(f"There is no model called {arguments.name}, so choose one from: tablehand models list.")
        if arguments.offline and not is_model(folder_of(model, arguments.data_dir)):
            raise Trouble("I can't fetch a model offline, so drop --offline or TABLEHAND_OFFLINE.")
        fetch(model, arguments.data_dir)
    show(arguments, {"name": "pocketsphinx-en-us", "present": True}, "pocketsphinx-en-us: built in")
    for model in MODELS:
        present = is_model(folder_of(model, arguments.data_dir))
        state = "present" if present else f"not fetched ({model.size // 10**6} MB)"
        show(arguments, {"name": model.name, "present": present, "bytes": model.size}, f"{model.name}: {state}")
    return 0
