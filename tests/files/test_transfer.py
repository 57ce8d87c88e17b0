import errno
import json
import os
import resource
import subprocess
import tracemalloc

import pytest

from assistant.app.campaigns import export_file
from assistant.app.options import Options
from assistant.cli import main
from assistant.messages.play import Commanded
from assistant.messages.view import Tapped
from assistant.storage.shelf import Shelf
from benchmarks.long_campaign import grow
from tests.storage.make_saved_campaigns import SAVED
from tests.support.play import TABLEHAND, run
from tests.support.running_box import wait_for


@pytest.fixture
def exported(play, tmp_path):
    table = play(campaign="<b>*reef*")
    table("Sharky bites Flounder, 22 against 15", "Pearl takes a wound", "undo", "Pearl casts a spell", "pick 1 and 2")
    assert main(["campaigns", "export", str(tmp_path / "reef.json")]) == 0
    return table, tmp_path / "reef.json"


def test_an_imported_campaign_resumes_mid_spell_with_its_history(exported, play):
    original, path = exported
    path.write_text(json.dumps(json.loads(path.read_text()), indent=2), "utf-16", newline="\r\n")
    assert main(["campaigns", "import", str(path), "--campaign", "copy"]) == 0
    copy = play(campaign="copy")
    assert copy.loop.table.position == original.loop.table.position
    assert copy.state == original.state
    assert copy("cancel", "redo") == "Redone. Pearl takes one, six left."


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version":2', '"version":3', "newer Tablehand"),
        ('"version":2', '"version":"2"', "at `$.version`"),
        ('{"format"', '```{"format"', "line 1: expecting '{'"),
        ('"schema":', '"schema":9', "newer Tablehand"),
        ('"tablehand-campaign"', '"other"', "not an exported campaign"),
        ('"levels":5', '"levels":50', "impossible sheet for 'Flounder'"),
        ('"bite":6', '"bite":"six"', "Expected `int`"),
        ('"parent":1', '"parent":7', "out of order"),
        ('{"head":2', '{"head":9', "can't be imported"),
        ("\n]}", "", "damaged"),
    ],
)
def test_a_bad_export_is_refused_and_leaves_nothing(exported, old, new, message, capsys, data_dir):
    path = exported[1]
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    assert main(["campaigns", "import", str(path), "--campaign", "copy"]) == 1
    assert message in capsys.readouterr().err
    assert not [*data_dir.rglob("copy*"), *data_dir.rglob("*draft*")]


@pytest.mark.parametrize(
    ("encoding", "layout"),
    [("utf-8-sig", {"sort_keys": True}), ("utf-16-le", {"indent": "\t"}), ("utf-8", {"ensure_ascii": False})],
)
def test_an_export_reads_the_same_however_it_is_laid_out_and_wherever_a_chunk_ends(
    exported, encoding, layout, monkeypatch, tmp_path
):
    path, again = exported[1], tmp_path / "again.json"
    original = json.loads(path.read_text()) | {"name": "Zoë"}
    path.write_text(json.dumps(original, **layout), encoding)
    monkeypatch.setattr(export_file, "_CHUNK", 7)
    assert main(["campaigns", "import", str(path)]) == 0
    assert main(["campaigns", "export", str(again), "--campaign", "zoë"]) == 0
    assert json.loads(again.read_text("utf-8")) == original


@pytest.mark.parametrize(
    ("value", "message"),
    [('"' + "x" * 2 * export_file.MAX_VALUE, "over the limit"), ("[" * 10**5, "too deeply")],
    ids=len,
)
def test_an_absurd_entry_is_refused(exported, value, message, capsys):
    path = exported[1]
    path.write_text(path.read_text().replace('"entries":[', f'"entries":[{value}'))
    assert main(["campaigns", "import", str(path), "--campaign", "copy"]) == 1
    assert message in capsys.readouterr().err


def test_a_killed_import_leaves_no_campaign_and_can_be_run_again(exported, data_dir, tmp_path):
    pipe, draft = tmp_path / "pipe", data_dir / "campaigns" / "import.draft"
    os.mkfifo(pipe)
    command = [*TABLEHAND, "campaigns", "import", pipe, "--campaign", "copy"]
    with subprocess.Popen(command) as process, pipe.open("w") as feed:
        print(exported[1].read_text().removesuffix("]}\n"), " " * 2**20, file=feed, flush=True)
        wait_for(lambda: draft.exists() and draft.stat().st_size)
        process.kill()
    assert not Shelf(data_dir).has("copy")
    Shelf(data_dir).hold("other").close()
    assert not draft.exists()
    assert main(["campaigns", "import", str(exported[1]), "--campaign", "copy"]) == 0


def test_an_import_that_the_disk_refuses_leaves_nothing(exported, data_dir):
    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))

    finished = run("campaigns", "import", exported[1], "--campaign", "copy", preexec_fn=little_room)
    assert finished.returncode == 1 and "Nothing was imported. The disk is" in finished.stderr
    assert not [*data_dir.rglob("copy*"), *data_dir.rglob("*draft*")]


def test_a_file_that_was_never_begun_does_not_take_the_name(exported, data_dir, play):
    Shelf(data_dir).hold("copy").close()
    assert main(["campaigns", "import", str(exported[1]), "--campaign", "copy"]) == 0
    assert play(campaign="copy").state == exported[0].state


def test_memory_does_not_grow_with_the_campaign(data_dir, tmp_path):
    def peak(moves):
        path = tmp_path / f"{moves}.json"
        grow(Options(data_dir, keyboard=True, demo=True, campaign=str(moves), seed=1), moves, padding=20_000)
        tracemalloc.start()
        try:
            assert main(["campaigns", "export", str(path), "--campaign", str(moves)]) == 0
            assert main(["campaigns", "import", str(path), "--campaign", f"copy {moves}"]) == 0
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(600) < 1.2 * peak(150)


@pytest.mark.parametrize("saved", sorted(SAVED.glob("*.export")), ids=lambda path: path.stem)
def test_an_export_of_any_release_is_imported_whole(saved, play):
    assert main(["campaigns", "import", str(saved)]) == 0
    game, facts = play(demo=False), json.loads(saved.with_suffix(".json").read_text())
    table = game.loop.table
    assert (game.health, table.newest, table.head.words) == (facts["health"], facts["moves"], facts["last"])


def test_an_export_with_an_unusable_name_says_how_to_import_it(exported, capsys):
    path = exported[1]
    path.write_text(json.dumps(json.loads(path.read_text()) | {"name": ""}))
    assert main(["campaigns", "import", str(path)]) == 1
    assert "--campaign" in capsys.readouterr().err
    assert main(["campaigns", "import", str(path), "--campaign", "copy"]) == 0


def test_an_import_never_overwrites(exported, capsys):
    assert main(["campaigns", "import", str(exported[1])]) == 1
    assert "already a campaign" in capsys.readouterr().err


def test_the_log_has_the_moves_that_stand_and_keeps_names_as_text(exported, capsys):
    capsys.readouterr()
    assert main(["campaigns", "log"]) == 0
    log = capsys.readouterr().out
    assert log.startswith("# \\<b\\>\\*reef\\*\n")
    assert "- Sharky's bite on Flounder. Bitten. Flounder takes two, five left." in log
    assert "Pearl" not in log


def test_an_export_names_a_folder_as_the_cause(exported, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["campaigns", "export", "."]) == 1
    assert "is a folder" in capsys.readouterr().err


def test_an_export_that_fails_leaves_the_last_one_whole(exported, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    table, path = exported
    before = path.read_bytes()
    table("cancel")
    monkeypatch.setattr(os, "fsync", full)
    assert main(["campaigns", "export", str(path)]) == 1
    assert path.read_bytes() == before
    assert [file for file in path.parent.iterdir() if file.is_file()] == [path]


def test_the_log_leaves_out_secrets_unless_asked_and_an_export_keeps_them(play, tmp_path, capsys):
    table = play(campaign="reef")
    table("give Clark the trait Ink")
    lurker = Commanded("new_fish", {"name": "Lurker", "bite": 9, "swim": 1, "magic": 0, "is_player": False})
    table.send(Tapped(1, 0, lurker, audience="gm"))
    table("Pearl takes a wound")
    assert main(["campaigns", "export", str(tmp_path / "reef.json")]) == 0
    assert main(["campaigns", "import", str(tmp_path / "reef.json"), "--campaign", "copy"]) == 0

    def log(*options):
        capsys.readouterr()
        assert main(["campaigns", "log", "--campaign", "copy", *options]) == 0
        return [line for line in capsys.readouterr().out.splitlines() if line.startswith("-")]

    assert log() == ["- The GM made a secret change.", "- Pearl takes one, six left."]
    clark, joined, _ = log("--secrets")
    assert clark.startswith("- Secret: Clark") and joined.startswith("- Secret: Lurker waits off stage: Bite nine")


def test_an_empty_list_of_campaigns_is_explained_on_stderr(tmp_path, capsys):
    assert main(["campaigns", "--data-dir", str(tmp_path)]) == 0
    assert capsys.readouterr() == ("", "There are no campaigns yet, so play one first.\n")
