"""Holds the manual to the product."""

import re
from pathlib import Path

import pytest

from assistant.games.fish.table_options import OPTIONS as FISH_OPTIONS
from assistant.games.halberds.table_options import OPTIONS as HALBERDS_OPTIONS

ROOT = Path(__file__).parent.parent
PAGES = [
    ROOT / "README.md",
    *sorted(page for folder in ("docs", "hardware", "models", "systemd") for page in (ROOT / folder).rglob("*.md")),
]


def exchanges():
    for page in PAGES:
        for number, (game, block) in enumerate(
            re.findall(r"```play (\w+)\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
        ):
            yield pytest.param(game, block.splitlines(), id=f"{page.name}-{number}")


@pytest.mark.parametrize(("game", "lines"), exchanges())
def test_an_exchange_goes_as_printed(play, game, lines):
    table = play(game=game)
    assert [table(line.removeprefix("> ")) for line in lines[::2]] == lines[1::2]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target


def test_the_rulings_list_every_table_option():
    listed = re.findall(r"^\| ([a-z ]+) \|", (ROOT / "docs" / "rulings.md").read_text("utf-8"), re.MULTILINE)
    assert listed == [option.title for option in (*FISH_OPTIONS.values(), *HALBERDS_OPTIONS.values())]
