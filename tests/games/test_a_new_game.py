"""A game is its folder and an entry in the list."""

from pathlib import Path

import pytest

from assistant import games
from assistant.app.resources import grammar_for
from assistant.cli import main


@pytest.fixture
def tiny(monkeypatch, tmp_path):
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(Path(__file__).parent)])
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path)
    games.FOLDERS.append("tiny")
    grammar_for.cache_clear()
    yield
    games.FOLDERS.remove("tiny")
    grammar_for.cache_clear()


def test_it_is_played_kept_and_reached_from_another(tiny, play, data_dir, caplog, capsys):
    table = play(game="tiny", demo=False)
    assert table("I dare", "I dare again", dice=[4, 5]) == "The pot is nine."
    assert table("undo") == "Dare undone."
    assert table("we'll roll our own dice", "I dare", "six") == "The pot is ten."
    for line in (
        "help",
        "where are we",
        "who's playing",
        "recap",
        "why",
        "make a note that it rains",
        "/next",
        "/back",
    ):
        assert table(line)
    assert "The open table" in table("let's play something else")
    assert "Pig" in table("switch to tiny")
    assert table.state.size == 10
    assert not caplog.records
    table.close()
    assert main(["campaigns", "log", "--data-dir", str(data_dir)]) == 0
    assert "The pot is ten." in capsys.readouterr().out
