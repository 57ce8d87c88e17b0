"""A full or read-only disk: no unsaved result passes as saved, and play goes on."""

import shutil
import time

from assistant.app.campaigns import keeper
from assistant.storage.faults import Unwritable
from assistant.storage.journal import Journal
from tests.support.play import Play, records, run
from tests.support.small_disk import on_a_small_disk

BITE, HIT = "Sharky bites Flounder", [*[4] * 6, *[3] * 6]


def refuse_saves(monkeypatch, game):
    def refuse(*_):
        raise Unwritable("The disk is full, so free some space.")

    monkeypatch.setattr(game.loop.table.history.journal, "save", refuse)


@on_a_small_disk
def test_a_disk_that_fills_in_play_and_is_then_cleared(disk):
    keeper._RETRY_SECONDS = 0
    game = Play(disk.folder, campaign="reef")
    game("roll three dice")
    disk.fill()
    replies = (game("roll three dice") for _ in range(20))  # the files have a little room inside them
    assert any("couldn't save" in reply for reply in replies)
    refused = game.last.reply
    assert refused.startswith("I couldn't save that, so it didn't happen. The disk is full"), refused
    assert refused.endswith("play on without saving.")
    assert game.health["Flounder"] == 7

    played = game(BITE, dice=HIT)
    assert played.startswith("Bitten.") and played.endswith("Not saved."), played
    assert game.health["Flounder"] == 5

    disk.free()
    assert game.wait() == "I'm saving again, and every move is now kept."
    assert not game(BITE, dice=HIT).endswith("Not saved.")
    game.close()
    assert Play(disk.folder, campaign="reef").health["Flounder"] == 3


@on_a_small_disk
def test_a_disk_that_is_full_at_the_start_plays_on_and_saves_at_the_end(disk):
    game = Play(disk.folder, campaign="reef")
    game(BITE, dice=HIT)
    game.close()
    disk.fill()
    new = Play(disk.folder, campaign="new")
    assert "isn't being kept" in new.greeting and "can't read" not in new.greeting, new.greeting
    game = Play(disk.folder, demo=False)
    assert "campaign reef" in game.greeting and "isn't being kept" in game.greeting, game.greeting
    assert game(BITE, dice=HIT).endswith("Not saved.")
    disk.free()
    game.close()
    assert Play(disk.folder, demo=False).health["Flounder"] == 3


@on_a_small_disk
def test_a_read_only_disk_resumes_even_the_moves_that_a_kill_left_in_the_log(disk):
    game = Play(disk.folder / "live", campaign="reef")
    game(BITE, dice=HIT)
    shutil.copytree(disk.folder / "live", disk.folder / "cut", ignore=shutil.ignore_patterns("*-shm"))
    game.close()
    disk.make_read_only()
    for folder in ("live", "cut"):
        game = Play(disk.folder / folder, demo=False)
        assert "Read-only" in game.greeting and "isn't being kept" in game.greeting, game.greeting
        assert game.health["Flounder"] == 5
        assert game("undo").endswith("Flounder has seven. Not saved.")
        game.close()


def test_a_data_folder_that_cannot_be_made_still_gives_a_game(tmp_path):
    (tmp_path / "file").touch()
    options = ("--keyboard", "--json", "--demo", "--campaign", "reef", "--data-dir", tmp_path / "file" / "data")
    finished = run(*options, lines=[BITE])
    assert finished.returncode == 0
    assert "isn't being kept" in finished.stderr and "Traceback" not in finished.stderr
    [bite] = records(finished)
    assert bite["intent"] == "bite" and bite["reply"].endswith("Not saved.")


def test_no_device_hears_of_a_result_that_was_not_saved(play, monkeypatch):
    game = play(campaign="reef")
    refuse_saves(monkeypatch, game)
    game.recorder.effects.clear()
    game(BITE, dice=HIT)
    assert not any("Bitten" in getattr(effect, "text", "") for effect in game.recorder.effects)
    assert "Bitten" not in game("repeat")


def test_a_failed_save_keeps_the_spell_and_asks_again(play, monkeypatch):
    game = play(campaign="reef")
    cubes = game("Pearl casts a spell")
    refuse_saves(monkeypatch, game)
    assert "didn't happen" in game("pick one, two, three and four")
    assert cubes[-40:] in game.last.reply
    assert "Tell your spell" in game("pick one, two, three and four")


def test_moves_in_memory_never_overwrite_what_another_copy_has_saved(play, tmp_path):
    folder = tmp_path / "blocked"
    folder.touch()
    stranded = Play(folder, campaign="reef")
    stranded(BITE, BITE, dice=HIT * 2)
    folder.unlink()
    other = Play(folder, campaign="reef")
    other("roll three dice")
    other.close()
    stranded.close()
    [path] = folder.glob("campaigns/*.sqlite")
    assert Journal(path).newest_id() == 2


def test_a_jumping_clock_changes_neither_the_order_of_moves_nor_of_campaigns(play, monkeypatch):
    clock = iter([4e9, 10.0, 2e9, 5.0] * 1000)
    monkeypatch.setattr(time, "time", lambda: next(clock))
    for name in ("older", "reef"):
        game = play(campaign=name)
        game(BITE, BITE, BITE, dice=HIT * 3)
        game.close()
    game = play(demo=False)
    assert "campaign reef" in game.greeting
    healths = [game(line) and game.health["Flounder"] for line in ("undo", "undo", "redo")]
    assert healths == [3, 5, 3]


def test_an_unkept_game_survives_a_visit_to_another(tmp_path):
    (tmp_path / "blocked").touch()
    game = Play(tmp_path / "blocked", campaign="reef")
    game(BITE, "switch to halberds", dice=HIT)
    assert "Mira" in game.health
    assert "isn't being kept" in game("switch to fish")
    assert game.health["Flounder"] == 5
    game.close()
