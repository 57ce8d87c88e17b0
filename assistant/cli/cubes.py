"""`tablehand cubes`."""

from assistant.cli.shared import Commands


def add_to(commands: Commands) -> None:
    pass
