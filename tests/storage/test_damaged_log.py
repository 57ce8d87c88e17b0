"""A kill, and then damage to the write-ahead log: every announced move is kept, or the loss is told."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from assistant.cli import main
from assistant.storage.journal import Journal
from assistant.storage.shelf import Shelf
from tests.support.play import Play

MOVES, LOSS = 38, "Any later moves are lost"
HARMS = {
    "near its end": lambda log: log[:-100] + b"damaged!" + log[-92:],
    "in the middle": lambda log: log[: len(log) // 2] + b"damaged!" + log[len(log) // 2 + 8 :],
    "in its first page": lambda log: log[:100] + b"damaged!" + log[108:],
    "in its header": lambda log: log[:16] + b"damaged!" + log[24:],
}


def killed(folder, meanwhile=lambda _: None):
    """The data folder as a kill would leave it, just after an undo."""
    with closing(Play(folder / "live", campaign="reef")) as game:
        keep_alive = meanwhile(Shelf(folder / "live").path_of("reef"))
        game(*["roll three dice"] * MOVES, "undo")
        copy = shutil.copytree(folder / "live", folder / "killed")
    del keep_alive
    return copy


def reading(path):
    db = sqlite3.connect(path, isolation_level=None)
    db.execute("BEGIN")
    db.execute("SELECT * FROM campaign").fetchall()
    return db


@pytest.fixture(scope="module")
def settled(tmp_path_factory):
    return killed(tmp_path_factory.mktemp("settled"))


@pytest.fixture(scope="module")
def only_in_the_log(tmp_path_factory):
    """As version 0.1 left it."""
    with pytest.MonkeyPatch.context() as patch:
        settle = Journal._settle
        patch.setattr(Journal, "_settle", lambda self: self.is_blank or self.newest_id() > 1 or settle(self))
        return killed(tmp_path_factory.mktemp("unsettled"))


def harm_the_log(source, data_dir, harm):
    [log] = shutil.copytree(source, data_dir).glob("campaigns/*-wal")
    log.write_bytes(harm(log.read_bytes()))


def told_by_each(play, capsys):
    """The moves in the export, the moves in the log and the moves in play, each with what was said about them."""
    assert main(["campaigns", "export"]) == 0
    out, err = capsys.readouterr()
    yield json.loads(out)["position"]["head"] - 1, err
    assert main(["campaigns", "log"]) == 0
    out, err = capsys.readouterr()
    yield out.count("\n- "), err
    game = play(demo=False)
    yield game.loop.table.head.id - 1, game.greeting


@pytest.mark.parametrize(
    "harm", [*HARMS.values(), lambda log: b"", lambda log: log[:5000]], ids=[*HARMS, "gone", "cut"]
)
def test_no_move_is_lost(settled, data_dir, play, capsys, harm):
    harm_the_log(settled, data_dir, harm)
    assert [(moves, "damaged" in said) for moves, said in told_by_each(play, capsys)] == [(MOVES - 1, False)] * 3


def test_nor_while_another_program_has_the_file_open(tmp_path, data_dir, play, capsys, monkeypatch):
    monkeypatch.setattr("assistant.storage.journal._WAIT_FOR_READERS_MS", 0)
    harm_the_log(killed(tmp_path, reading), data_dir, HARMS["in the middle"])
    assert [moves for moves, _ in told_by_each(play, capsys)] == [MOVES - 1] * 3


@pytest.mark.parametrize("harm", ["near its end", "in the middle"])
def test_moves_that_were_only_in_the_log_are_said_to_be_lost(only_in_the_log, data_dir, play, capsys, harm):
    harm_the_log(only_in_the_log, data_dir, HARMS[harm])
    told = list(told_by_each(play, capsys))
    assert all(LOSS in said and "The last move in it was" in said for _, said in told)
    assert len({moves for moves, _ in told}) == 1 and 0 < told[0][0] != MOVES - 1


def test_a_sound_log_of_many_moves_raises_no_alarm(only_in_the_log, data_dir, play, capsys):
    harm_the_log(only_in_the_log, data_dir, lambda log: log)
    assert [(moves, "damaged" in said) for moves, said in told_by_each(play, capsys)] == [(MOVES - 1, False)] * 3


@pytest.mark.parametrize("harm", [lambda data: b"", lambda data: data.replace(b'"id":9,', b'"id":8,')])
def test_export_and_log_turn_to_the_backup_as_play_does(data_dir, play, capsys, harm):
    game = play(campaign="reef")
    game(*["roll three dice"] * 12)
    game.close()
    path = Shelf(data_dir).path_of("reef")
    path.write_bytes(damaged := harm(path.read_bytes()))
    told = told_by_each(play, capsys)
    assert [(moves, "last backup" in said) for moves, said in (next(told), next(told))] == [(12, True)] * 2
    assert path.read_bytes() == damaged


def test_saves_go_past_a_macs_drive_cache(tmp_path):
    with closing(Journal(tmp_path / "reef.sqlite")) as journal:
        assert journal._first("PRAGMA fullfsync") == (1,)
