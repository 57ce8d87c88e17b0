"""The package's data files, read for the core."""

from functools import cache
from importlib.resources import files

from assistant.language.compiler import load_grammar
from assistant.language.grammar import Grammar


@cache
def grammar_for(game: str) -> Grammar:
    folders = (files("assistant.dialogue") / "sentences", files(f"assistant.games.{game}") / "sentences")
    documents = [
        file.read_text("utf-8")
        for folder in folders
        for file in sorted(folder.iterdir(), key=lambda file: file.name)
        if file.name.endswith(".yaml")
    ]
    return load_grammar(documents, open_ranges=True)
