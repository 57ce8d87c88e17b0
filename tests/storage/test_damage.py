"""Damaged and newer files: set aside or refused, and never changed."""

import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from assistant.app.campaigns.keeper import SAVES_BETWEEN_BACKUPS
from assistant.errors import Trouble
from assistant.messages.play import Typed
from assistant.storage import backup
from assistant.storage.journal import FORMAT_VERSION, Journal, Row
from assistant.storage.shelf import Shelf
from tests.support.play import Play, run

BITE, HIT = "Sharky bites Flounder", [*[4] * 6, *[3] * 6]
RESTORED = "I set it aside and restored the last backup"
HARMS = {
    "overwritten": lambda data: random.Random(1).randbytes(len(data)),
    "zeroed": lambda data: bytes(len(data)),
    "cut short": lambda data: data[: len(data) // 3],
    "emptied": lambda data: b"",
    "all but its first page": lambda data: data[:4096] + bytes(len(data) - 4096),
    "one letter changed": lambda data: data.replace(b"three left", b"threw left"),
    "its position changed": lambda data: data.replace(b'"head":3', b'"head":2'),
    "a table renamed": lambda data: data.replace(b"entries", b"entrie\xff"),
}


@pytest.fixture
def path(play, data_dir):
    """A closed campaign in which Flounder has three left."""
    game = play(campaign="reef")
    game(BITE, BITE, dice=HIT * 2)
    game.close()
    return Shelf(data_dir).path_of("reef")


def aside(data_dir, pattern="*.sqlite"):
    return [file.read_bytes() for file in sorted(data_dir.glob(f"set-aside/*/{pattern}"))]


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_file_is_set_aside_and_its_backup_restored(play, data_dir, path, harm):
    damaged = HARMS[harm](path.read_bytes())
    path.write_bytes(damaged)
    game = play(demo=False)
    assert RESTORED in game.greeting and "The last move in it was: Bitten." in game.greeting
    assert game.health["Flounder"] == 3
    assert aside(data_dir) == [damaged] or harm == "emptied"
    game("undo")
    game.close()
    again = play(demo=False)
    assert RESTORED not in again.greeting and again.health["Flounder"] == 5


def test_random_damage_never_gives_a_wrong_game(path, data_dir, tmp_path):
    chance = random.Random(7)
    for attempt in range(25):
        copy = shutil.copytree(data_dir, tmp_path / str(attempt))
        data = bytearray(path.read_bytes())
        for _ in range(chance.choice([1, 20, 400])):
            data[chance.randrange(72, len(data))] = chance.randrange(256)
        (copy / "campaigns" / path.name).write_bytes(data)
        with closing(Play(copy, demo=False)) as game:
            assert game.health["Flounder"] == 3
            if RESTORED in game("undo"):
                game("undo")
            assert game.health["Flounder"] == 5, game.last.reply


def test_damage_to_an_old_move_is_mended_when_undo_reaches_it_and_costs_no_later_move(play, path):
    earlier = play(demo=False)
    earlier("Pearl takes one wound")
    earlier.close()
    path.write_bytes(path.read_bytes().replace(b"five left", b"nine left"))
    game = play(demo=False)
    game("roll three dice", "undo", "undo")
    assert "That didn't happen" in game("undo") and RESTORED in game.last.reply
    assert "Flounder has five" in game("undo")
    assert game("redo", "redo", "redo").startswith("Redone.")


def test_a_file_that_has_lost_its_last_moves_is_noticed(play, path):
    before = path.read_bytes()
    game = play(demo=False)
    game(BITE, dice=HIT)
    game.close()
    path.write_bytes(before)
    game = play(demo=False)
    assert RESTORED in game.greeting and game.health["Flounder"] == 1


def test_with_no_sound_backup_both_are_set_aside_and_play_starts_afresh(play, data_dir, path):
    path.write_bytes(b"no database" * 999)
    backup.backup_path(path).write_bytes(b"nor this" * 999)
    assert "no sound backup" in play(demo=False).greeting
    assert aside(data_dir) + aside(data_dir, "*.backup") == [b"no database" * 999, b"nor this" * 999]


def test_a_damaged_backup_is_made_anew(play, path):
    backup.backup_path(path).write_bytes(b"no database" * 999)
    play(demo=False).close()
    path.unlink()
    assert play(demo=False).health["Flounder"] == 3


def test_the_backup_keeps_up_during_play(play, data_dir):
    game = play(campaign="reef")
    for _ in range(SAVES_BETWEEN_BACKUPS * 2 + 2):
        game.rig.post(Typed("roll three dice"))
        game.wait()
    with closing(Journal(backup.backup_path(Shelf(data_dir).path_of("reef")))) as copy:
        assert game.loop.table.newest - copy.newest_id() <= SAVES_BETWEEN_BACKUPS


def test_a_half_made_backup_is_never_restored(data_dir):
    with closing(Shelf(data_dir).hold("long")) as held:
        held.journal.begin("long", "fish", "{}", (Row(n, n - 1, 0, 1, " " * 35_000) for n in range(1, 101)))
        copy = backup.backup_path(held.path)
        assert not held.back_up() and not backup.is_sound(copy)
        assert held.back_up() and backup.is_sound(copy)


def test_a_newer_format_is_refused_and_left_untouched(data_dir, path):
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA user_version = {FORMAT_VERSION + 1}")

    def files():
        return {file: file.read_bytes() for file in data_dir.glob("*/*")}

    before = files()
    finished = run("--keyboard", lines=["undo"])
    assert finished.returncode == 1 and "newer Tablehand, so upgrade" in finished.stderr
    assert files() == before


def test_a_box_with_no_screen_says_so_and_plays_on(play, path):
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA user_version = {FORMAT_VERSION + 1}")
    greeting = play(demo=False, service=True).greeting
    assert "newer Tablehand" in greeting and "isn't being kept" in greeting


def test_a_second_copy_cannot_play_a_campaign_but_can_read_it(play, data_dir):
    play(campaign="reef")("roll three dice")
    with pytest.raises(Trouble, match="Another Tablehand is playing"):
        play(campaign="REEF")
    with closing(Shelf(data_dir).read("reef")) as journal:
        assert [row.id for row in journal.rows()] == [1, 2]


def test_opening_and_saving_do_no_more_work_in_a_long_campaign(data_dir, monkeypatch):
    """Counts SQLite's instructions, which unlike time do not depend on the machine's load."""
    shelf, connect, work = Shelf(data_dir), sqlite3.connect, []

    def counting(*arguments, **options):
        db = connect(*arguments, **options)
        db.set_progress_handler(lambda: work.append(1), 1)
        return db

    def cost(moves):
        with closing(shelf.hold(str(moves))) as held:
            held.journal.begin("x", "fish", "{}", (Row(n, n - 1, 0, 1, "{}") for n in range(1, moves + 1)))
            while not held.back_up():
                pass
        work.clear()
        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", counting)
            with closing(shelf.hold(str(moves))) as held:
                held.journal.save("[]", Row(moves + 1, moves, 0, 1, "{}"))
                held.journal.latest_child(1)
                held.back_up()
        return len(work)

    assert cost(5000) == cost(5) > 0
