"""A campaign saved by any release still opens, resumes its open move, and undoes to its start."""

import json
import shutil
import sqlite3
from contextlib import closing

import msgspec
import pytest

from assistant.app.campaigns.campaign import Campaign
from assistant.app.campaigns.transfer import import_json
from assistant.games import GAMES
from assistant.storage.journal import FORMAT_VERSION
from assistant.storage.shelf import Shelf
from tests.storage.make_saved_campaigns import SAVED, todays_path
from tests.support.screen import Screen


@pytest.mark.parametrize("game", GAMES)
def test_there_is_one_in_todays_format(game):
    assert todays_path(game).exists(), "run: python -m tests.storage.make_saved_campaigns"


def shelve(saved, data_dir):
    path = Shelf(data_dir).path_of("saved")
    path.parent.mkdir(parents=True)
    shutil.copyfile(saved, path)


def holds(opened, stored):
    if isinstance(stored, dict):
        return all(key in opened and holds(opened[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(opened) == len(stored) and all(map(holds, opened, stored))
    return opened == stored


@pytest.mark.parametrize("saved", sorted(SAVED.glob("*.sqlite")), ids=lambda path: path.stem)
def test_the_upgrades_lose_nothing(data_dir, saved):
    shelve(saved, data_dir)
    with closing(Shelf(data_dir).read("saved")) as journal:
        for move in range(1, journal.newest_id() + 1):
            opened = json.loads(msgspec.json.encode(Campaign(journal).entry(move).state))
            assert holds(opened, json.loads(journal.row(move).record)["state"]), move


@pytest.mark.parametrize("schema", [1, 2])
def test_foes_who_were_in_a_fight_before_meetings_were_stored_count_as_met(play, data_dir, schema):
    shelve(SAVED / f"halberds-format-1-schema-{schema}.sqlite", data_dir)
    world = play(demo=False).state
    assert world.met == tuple(world.foes) != ()


@pytest.mark.parametrize("saved", sorted(SAVED.glob("*.sqlite")), ids=lambda path: path.stem)
def test_it_plays_on(play, data_dir, saved):
    facts = json.loads(saved.with_suffix(".json").read_text())
    shelve(saved, data_dir)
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


def test_the_first_releases_reasons_for_a_critters_roll_are_the_gms(play, data_dir):
    path = Shelf(data_dir).path_of("saved")
    path.parent.mkdir(parents=True)
    shutil.copyfile(SAVED / "reasons-format-1.journal", path)
    table = Screen(play(demo=False))
    assert "Crunch" not in table("why") and "one for Crunch" in table.gm("why")
    assert "one for Crunch" in table("undo", "why")  # Sharky's own


@pytest.mark.parametrize("kind", ["journal", "exported"])
def test_what_was_secret_in_format_1_stays_so(play, data_dir, kind):
    saved, path = SAVED / f"secrets-format-1.{kind}", Shelf(data_dir).path_of("saved")
    if kind == "journal":
        shelve(saved, data_dir)
    else:
        import_json(saved, Shelf(data_dir))
    table = Screen(play(demo=False))
    table("why", "No, I meant Pearl", "undo", "why", "repeat", "undo", "redo", "redo", "again", "recap", "where are we")
    public = table.told_to_players() + table.sent_to_players() + table.log()
    for secret in ("Harry", "Moonbeam", "Sunray"):
        assert secret not in public and secret in table.log(secrets=True)
    assert "Sunray" in table.gm("why") and table.play.state.fish["Lurker"].bite == 9
    table.play.close()
    with closing(sqlite3.connect(path)) as file:
        assert file.execute("PRAGMA user_version").fetchone() == (FORMAT_VERSION,)
