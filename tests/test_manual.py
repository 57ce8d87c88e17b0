"""Holds the manual to the product."""

import re
from pathlib import Path

import pytest

from assistant.app.resources import grammar_for
from assistant.dialogue.topics import vocabulary_of
from assistant.games import GAMES
from assistant.games.fish.table_options import OPTIONS as FISH_OPTIONS
from assistant.games.halberds.table_options import OPTIONS as HALBERDS_OPTIONS
from assistant.language.parser import parse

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


@pytest.mark.parametrize(("game", "lines"), list(exchanges()))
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


SCENES = {
    "fish": [
        [],
        ["We'll call out our own rolls", "Sharky bites Flounder"],
        ["Pearl casts a spell", "The cubes are smiley face, home, tree, book, key, parachute, cane, magnet and hand"],
    ],
    "open": [["Add two goblins", "Ida takes two stress", "Thorin's axe is d20 plus five"]],
    "halberds": [["Add five orcs", "Add a troll"]],
}


@pytest.mark.parametrize("page", ["what-you-can-say.md", "card.md"])
def test_every_listed_phrase_can_be_spoken(play, page):
    vocabularies = []
    for game, scenes in SCENES.items():
        for lines in scenes:
            table = play(game=game)
            table(*lines)
            vocabularies.append(vocabulary_of(table.loop.table))
    rows = [line for line in (ROOT / "docs" / page).read_text("utf-8").splitlines() if line.startswith("|")]
    intents = set()
    for phrase in re.findall(r'"(.+?)"', "\n".join(rows)):
        found = {readings[0].intent for each in vocabularies if len(readings := parse(phrase, each)) == 1}
        assert found, phrase
        intents |= found
    if page == "what-you-can-say.md":
        for game in GAMES.values():
            assert {*game.moves, *game.lookups} - intents <= {"load_cast", "load_map", "edit_counter"}


@pytest.mark.parametrize("game", GAMES)
def test_every_example_offered_to_the_lost_means_what_it_stands_for(play, game):
    table = play(game=game)
    table(*SCENES[game][0])
    vocabulary = vocabulary_of(table.loop.table)
    own = {*GAMES[game].moves, *GAMES[game].lookups}
    for template in grammar_for(game).templates:
        if template.example and template.intent in own:
            assert [reading.intent for reading in parse(template.example, vocabulary)] == [template.intent]
