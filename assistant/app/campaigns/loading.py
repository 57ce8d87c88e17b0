"""Loads a GM's file into a campaign as one move, which can be undone. A file that is refused changes nothing."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from assistant.app.campaigns.campaign import Campaign
from assistant.app.campaigns.library import Library
from assistant.app.options import Options
from assistant.dialogue.step import step
from assistant.dialogue.table import Table
from assistant.dialogue.topics import vocabulary_of
from assistant.dialogue.understanding import is_a_command
from assistant.errors import Trouble
from assistant.files.cast import read_cast
from assistant.files.text import check_toml_depth, read_text
from assistant.games import FOLDERS, GAMES
from assistant.messages.play import Commanded, Save
from assistant.rules.game import Game, Json, Outcome
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.rules.rows import Loading
from assistant.rules.wording import counted, listed
from assistant.speech.recognising.name_check import doubts_about
from assistant.storage.shelf import Shelf

MAX_MAP_BYTES = 100_000


def load_cast(path: Path, data_dir: Path, campaign: str, game: str) -> tuple[str, str]:
    """The campaign's name, and a reply for the GM's eyes. None of it is logged."""
    about_the_file: list[str] = []

    def slots_for(game: Game[Any]) -> Json:
        rows, about_the_file[:] = read_cast(path, game.columns)
        return {"rows": rows}

    table, loading = _make_move("load_cast", slots_for, data_dir, campaign, game)
    assert isinstance(loading, Loading)
    names = [*loading.players, *loading.opponents]
    lines = [
        f"Loaded {counted(len(names), 'character')}.",
        f"Players: {listed(loading.players) or 'none'}.",
        f"Opponents: {listed(loading.opponents) or 'none'}.",
        *loading.notes,
        *doubts_about(names, vocabulary_of(table), lambda name: is_a_command(table, name)),
        *about_the_file,
    ]
    return table.campaign, "\n".join(lines)


def load_map(path: Path, data_dir: Path, campaign: str) -> tuple[str, str]:
    text = read_text(path, MAX_MAP_BYTES)
    check_toml_depth(text)
    charted = next(key for key, game in GAMES.items() if "load_map" in game.moves)
    table, _ = _make_move("load_map", lambda _: {"text": text}, data_dir, campaign, charted)
    return table.campaign, table.head.words


def _make_move(
    move: str, slots_for: Callable[[Game[Any]], Json], data_dir: Path, campaign: str, game_key: str
) -> tuple[Table, Outcome[Any]]:
    shelf = Shelf(data_dir)
    with closing(Library(Options(data_dir))) as library:
        name = library.name_for(campaign, game_key)
        game, state = _as_it_stands(shelf, name, game_key)
        if move not in game.moves:
            raise Trouble(f"{game.title} has no use for such a file. See --campaign and --game.")
        try:  # tried first, so that a bad file doesn't even begin a campaign
            slots = slots_for(game)
            outcome = game.moves[move](state, Ask(), **slots)
        except (Refusal, Trouble) as refusal:
            hint = "" if game_key else f"\nI read it for the campaign {name} ({game.title}). See --campaign and --game."
            raise Trouble(f"{refusal}{hint}") from None
        opened = library.open(name, game.key)
        try:
            if not opened.table.kept:
                raise Trouble(opened.held.notices[0])
            table, effects = step(opened.table, Commanded(move, slots))
            for save in (effect for effect in effects if isinstance(effect, Save)):
                opened.keeper.campaign.save(save.position, save.entry)
        finally:
            library.put_back(opened.held)
    return table, outcome


def _as_it_stands(shelf: Shelf, name: str, game_key: str) -> tuple[Game[Any], Any]:
    if not shelf.has(name):
        game = GAMES[game_key or FOLDERS[0]]
        return game, game.first_state()
    with closing(shelf.read(name)) as journal:
        campaign = Campaign(journal)
        if game_key not in ("", campaign.game.key):
            raise Trouble(f"{campaign.name} is a campaign of {campaign.game.title}, so choose another name.")
        return campaign.game, campaign.entry(campaign.position().head).state
