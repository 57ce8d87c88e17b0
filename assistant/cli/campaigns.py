"""`tablehand campaigns`."""

from assistant.cli.shared import Commands


def add_to(commands: Commands) -> None:
    pass
