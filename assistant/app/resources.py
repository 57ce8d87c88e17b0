"""The sentence templates, read for the core. Compiling them is half of start-up, so the result is cached on disk."""

import hashlib
import pickle
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path

import platformdirs

from assistant.errors import Trouble
from assistant.files.writing import write_whole
from assistant.language.grammar import Grammar


@cache
def grammar_for(game: str) -> Grammar:
    return cached_grammar(game, platformdirs.user_cache_path("tablehand", appauthor=False))


def cached_grammar(game: str, folder: Path) -> Grammar:
    """The cache counts only if neither the templates nor their compiler have changed. Losing it costs only time."""
    documents = _texts("assistant.dialogue", "sentences", ".yaml") + _texts(
        f"assistant.games.{game}", "sentences", ".yaml"
    )
    stamp = hashlib.sha256("".join(documents + _texts("assistant", "language", ".py")).encode()).digest()
    path = folder / f"{game}.grammar"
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


def _texts(package: str, folder: str, suffix: str) -> list[str]:
    found = sorted((files(package) / folder).iterdir(), key=lambda file: file.name)
    return [file.read_text("utf-8") for file in found if file.name.endswith(suffix)]
