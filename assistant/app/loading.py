"""Loads a GM's file into a campaign as one move, which can be undone. A file that is refused changes nothing."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from assistant.app.campaign import Campaign
from assistant.app.library import Library
from assistant.app.options import Options
from assistant.dialogue.step import step
from assistant.errors import Trouble
from assistant.files.cast import read_cast
from assistant.files.text import read_text
from assistant.games import GAMES
from assistant.messages.play import Commanded, Save
from assistant.rules.game import Game, Json
from assistant.rules.questions import Ask
from assistant.rules.refusal import Refusal
from assistant.storage.shelf import Shelf

_MAX_MAP_BYTES = 50_000


def load_cast(path: Path, data_dir: Path, campaign: str, game: str) -> tuple[str, str]:
    """The campaign's name, and what the box says of it."""
    ignored: set[str] = set()

    def slots_for(game: Game[Any]) -> Json:
        cast = read_cast(path, game.columns)
        ignored.update(cast.ignored)
        return {"rows": cast.rows}

    name, reply = _make_move("load_cast", slots_for, data_dir, campaign, game)
    return name, reply + (f" I ignored: {', '.join(sorted(ignored))}." if ignored else "")


def load_map(path: Path, data_dir: Path, campaign: str) -> tuple[str, str]:
    text = read_text(path, _MAX_MAP_BYTES)
    return _make_move("load_map", lambda _: {"text": text}, data_dir, campaign, "fish")


def _make_move(
    move: str, slots_for: Callable[[Game[Any]], Json], data_dir: Path, campaign: str, game_key: str
) -> tuple[str, str]:
    shelf = Shelf(data_dir)
    with closing(Library(Options(data_dir))) as library:
        name = library.name_for(campaign, game_key)
        game, state = _as_it_stands(shelf, name, game_key)
        slots = slots_for(game)
        try:  # tried first, so that a bad file doesn't even begin a campaign
            game.moves[move](state, Ask(), **slots)
        except Refusal as refusal:
            raise Trouble(str(refusal)) from None
        opened = library.open(name, game.key)
        try:
            if not opened.table.kept:
                raise Trouble(opened.held.notices[0])
            table, effects = step(opened.table, Commanded(move, slots))
            for save in (effect for effect in effects if isinstance(effect, Save)):
                opened.keeper.campaign.save(save.position, save.entry)
        finally:
            library.put_back(opened.held)
    return table.campaign, table.head.words


def _as_it_stands(shelf: Shelf, name: str, game_key: str) -> tuple[Game[Any], Any]:
    if not shelf.has(name):
        game = GAMES[game_key or "fish"]
        return game, game.first_state()
    with closing(shelf.read(name)) as journal:
        campaign = Campaign(journal)
        if game_key not in ("", campaign.game.key):
            raise Trouble(f"{campaign.name} is a campaign of {campaign.game.title}, so choose another name.")
        return campaign.game, campaign.entry(campaign.position().head).state
