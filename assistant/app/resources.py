"""The sentence templates, read for the core. Compiling them is half of start-up, so the result is cached on disk."""

import hashlib
import json
import pickle
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path

import platformdirs

from assistant import games
from assistant.errors import Trouble
from assistant.files.writing import write_whole
from assistant.games import FOLDERS, GAMES
from assistant.language.grammar import Grammar


@cache
def grammar_for(game: str) -> Grammar:
    """With no game, only what can be said in all of them."""
    return cached_grammar(game, platformdirs.user_cache_path("tablehand", appauthor=False))


def cached_grammar(game: str, folder: Path) -> Grammar:
    """The cache counts only if neither the templates nor their compiler have changed. Losing it costs only time."""
    documents = _documents(game)
    stamp = hashlib.sha256("".join(documents + _texts("assistant", "language", ".py")).encode()).digest()
    path = folder / f"{game or 'shared'}.grammar"
    with suppress(OSError):
        stored = path.read_bytes()
        body = stored[64:]
        if stored[:64] == stamp + hashlib.sha256(body).digest():
            kept: Grammar = pickle.loads(body)
            return kept

    from assistant.language.compiler import load_grammar

    grammar = load_grammar(documents, open_ranges=True)
    body = pickle.dumps(grammar)
    with suppress(OSError, Trouble):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_whole(path, [stamp, hashlib.sha256(body).digest(), body])
    return grammar


def _documents(game: str) -> list[str]:
    """A later one may replace an earlier one's rules. A game answers to its key, and to what its `called.yaml` adds."""
    packages = ["assistant.dialogue", *((*GAMES[game].kits, f"assistant.games.{game}") if game else ())]
    keys = json.dumps({"lists": {"game_name": {"values": FOLDERS}}})
    calls = [Path(home, key, "called.yaml") for key in FOLDERS for home in games.__path__]
    own = [text for package in packages for text in _texts(package, "sentences", ".yaml")]
    return [keys, *(path.read_text("utf-8") for path in calls if path.is_file()), *own]


def _texts(package: str, folder: str, suffix: str) -> list[str]:
    found = sorted((files(package) / folder).iterdir(), key=lambda file: file.name)
    return [file.read_text("utf-8") for file in found if file.name.endswith(suffix)]
