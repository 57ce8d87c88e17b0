"""Adds a campaign of each game, as it is stored today, to tests/storage/saved. Those already there never change.

Run it after raising the journal's format or a game's schema: python -m tests.storage.make_saved_campaigns
"""

import json
import shutil
import tempfile
from pathlib import Path

from assistant.games import GAMES
from assistant.storage.journal import FORMAT_VERSION
from assistant.storage.shelf import Shelf
from tests.support.play import Play

SAVED = Path(__file__).with_name("saved")
EVENINGS = {
    "fish": (
        *("Sharky bites Flounder", "roll three dice", "undo", "Pearl casts a spell", "pick one, two, three and four"),
        *("/ok", "Sharky takes two wounds", "Pearl casts a spell", "pick five, six, seven and eight"),
    ),
    "open": (
        *("Ida scores twelve", "Thorin has thirty hit points", "add two goblins with seven hit points", "undo", "redo"),
        *(
            "start a six segment clock called alarm",
            "tick the clock",
            "stress maxes out at nine",
            "roll for initiative",
        ),
        *("next", "Thorin's axe is d20 plus five", "I'll call my dice", "Thorin rolls his axe"),
    ),
    "halberds": (
        *("add five orcs", "Mira shoots a fire bolt at the orcs", "Boris guards Mira", "roll three dice", "undo"),
        *("The orcs attack Mira", "I'll call my dice", "Boris attacks the orcs with his sword"),
    ),
}


def todays_path(game):
    return SAVED / f"{game}-format-{FORMAT_VERSION}-schema-{GAMES[game].schema}.sqlite"


def make(game):
    with tempfile.TemporaryDirectory() as folder:
        play = Play(Path(folder), game=game, campaign="saved", seed=2)
        for line in EVENINGS[game]:
            play(line)
            assert play.last.intent, line
        table = play.loop.table
        facts = {"health": play.health, "moves": table.newest, "last": table.head.words, "open": table.exchange.move}
        play.close()
        SAVED.mkdir(exist_ok=True)
        shutil.copyfile(Shelf(Path(folder)).path_of("saved"), todays_path(game))
        todays_path(game).with_suffix(".json").write_text(json.dumps(facts, indent=2) + "\n")


if __name__ == "__main__":
    for key in GAMES:
        if not todays_path(key).exists():
            make(key)
