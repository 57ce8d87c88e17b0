"""The list of games."""

from typing import Any

from assistant.games import fish, halberds
from assistant.rules.game import Game

GAMES: dict[str, Game[Any]] = {game.key: game for game in (fish.GAME, halberds.GAME)}
