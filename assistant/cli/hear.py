"""`tablehand hear`: shows what the listening path makes of recordings. It changes no game."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any

from assistant.cli.shared import UNSET, Commands, add_command, for_each_file
from assistant.errors import Trouble

if TYPE_CHECKING:
    from assistant.language.vocabulary import Vocabulary


def add_to(commands: Commands) -> None:
    parser = add_command(commands, "hear", "show what the box hears in recordings", run)
    parser.add_argument("sounds", nargs="+", metavar="SOUND")
    parser.add_argument("--sentences", type=Path, metavar="FILE", help="other hassil templates")
    parser.add_argument("--game", default=UNSET, help="the game whose commands to listen for, with its demo cast")
    parser.add_argument("--recognizer", default=UNSET, choices=("auto", "vosk", "pocketsphinx"))
    parser.add_argument("--vosk-model", default=UNSET, metavar="FOLDER|ZIP")


def run(arguments: argparse.Namespace) -> int:
    from assistant.language.parser import parse
    from assistant.speech.choice import choose_recognizer
    from assistant.speech.ears import hear_recording

    vocabulary = _vocabulary(arguments)
    recognizer, _ = choose_recognizer(
        getattr(arguments, "recognizer", "auto"),
        getattr(arguments, "vosk_model", ""),
        arguments.data_dir,
        offline=True,
    )

    def hear(path: Path) -> tuple[dict[str, Any], str]:
        text = hear_recording(recognizer, vocabulary, path).text
        readings = parse(text, vocabulary)
        intent, slots = (readings[0].intent, readings[0].slots) if readings else (None, {})
        return {
            "text": text,
            "intent": intent,
            "slots": slots,
        }, f'"{text}": {intent or "not a command"} {slots or ""}'

    return for_each_file(arguments, arguments.sounds, hear)


def _vocabulary(arguments: argparse.Namespace) -> "Vocabulary":
    from assistant.app.library import Library
    from assistant.app.options import Options
    from assistant.dialogue.topics import vocabulary_of
    from assistant.language.grammar import load_grammar
    from assistant.language.vocabulary import Vocabulary

    if arguments.sentences is None:
        library = Library(Options(arguments.data_dir, demo=True))
        vocabulary = vocabulary_of(library.open("", getattr(arguments, "game", "")).table)
        library.close()
        return vocabulary
    try:
        return Vocabulary(load_grammar([arguments.sentences.read_text("utf-8-sig")]))
    except (OSError, UnicodeError) as error:
        raise Trouble(f"I can't read {arguments.sentences} ({error}).") from error
