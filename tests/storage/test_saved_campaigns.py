"""A campaign saved by any release still opens, resumes its open move, and undoes to its start."""

import json
import shutil

import pytest

from assistant.games import GAMES
from assistant.storage.shelf import Shelf
from tests.storage.make_saved_campaigns import SAVED, todays_path


@pytest.mark.parametrize("game", GAMES)
def test_there_is_one_in_todays_format(game):
    assert todays_path(game).exists(), "run: python -m tests.storage.make_saved_campaigns"


@pytest.mark.parametrize("saved", sorted(SAVED.glob("*.sqlite")), ids=lambda path: path.stem)
def test_it_plays_on(play, data_dir, saved):
    facts, path = json.loads(saved.with_suffix(".json").read_text()), Shelf(data_dir).path_of("saved")
    path.parent.mkdir(parents=True)
    shutil.copyfile(saved, path)
    game = play(demo=False)
    table = game.loop.table
    assert (game.health, table.newest, table.head.words) == (facts["health"], facts["moves"], facts["last"])
    assert table.exchange.move == facts["open"]
    assert [table.history.entry(move).id for move in range(1, table.newest + 1)] == list(range(1, table.newest + 1))
    for _ in range(facts["moves"] * 3):
        game("undo")
    assert game.last.reply == "Nothing to undo."
    game("you roll for us", "roll three dice")
    assert game.loop.table.newest == facts["moves"] + 1
