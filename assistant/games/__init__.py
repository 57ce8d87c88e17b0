"""The list of games. Each is a folder here that exports a `GAME`."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from assistant.rules.game import Game

FOLDERS = ["fish", "halberds", "open"]
"""A box that has never been played starts with the first."""


class _Games(Mapping[str, "Game[Any]"]):
    """A game is imported when it is first wanted, so that reading the command line costs nothing."""

    def __getitem__(self, key: str) -> "Game[Any]":
        if key not in FOLDERS:
            raise KeyError(key)
        game: Game[Any] = import_module(f"{__name__}.{key}").GAME
        return game

    def __iter__(self) -> Iterator[str]:
        return iter(FOLDERS)

    def __len__(self) -> int:
        return len(FOLDERS)


GAMES = _Games()
