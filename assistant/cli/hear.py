"""`tablehand hear`: shows what the listening path makes of recordings. It changes no game."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from assistant.cli.shared import GAME_KEYS, UNSET, Commands, add_command, for_each_file
from assistant.files.text import read_text

if TYPE_CHECKING:
    from assistant.language.vocabulary import Vocabulary
    from assistant.messages.sound import Heard

_MAX_SENTENCES_BYTES = 10**6


def add_to(commands: Commands) -> None:
    parser = add_command(commands, "hear", "show what the box hears in recordings", run)
    parser.add_argument("sounds", nargs="+", metavar="SOUND", help="WAV, FLAC or OGG")
    parser.add_argument("--sentences", type=Path, metavar="FILE", help="other hassil templates")
    parser.add_argument("--wake", metavar="WORD", help="require this wake word first")
    parser.add_argument(
        "--game", default=UNSET, choices=GAME_KEYS, help="the game whose commands to listen for, with its demo cast"
    )
    parser.add_argument("--recognizer", default=UNSET, choices=("auto", "vosk", "pocketsphinx"))
    parser.add_argument("--vosk-model", default=UNSET, metavar="FOLDER|ZIP")


def run(arguments: argparse.Namespace) -> int:
    from assistant.settings.file import load_settings
    from assistant.speech.audio import load_sound
    from assistant.speech.listening.ears import hear_after_wake, hear_recording
    from assistant.speech.listening.wake import wake_word_named
    from assistant.speech.recognising.choice import open_recognizer

    wake_word = None if arguments.wake is None else wake_word_named(arguments.wake)
    game = getattr(arguments, "game", "")
    vocabulary = sentences_in(arguments.sentences) if arguments.sentences else _demo(arguments.data_dir, game)
    listening = load_settings(arguments.data_dir)[0].listening
    recognizer = open_recognizer(
        getattr(arguments, "recognizer", "") or listening.recognizer,
        getattr(arguments, "vosk_model", "") or listening.vosk_model,
        arguments.data_dir,
    )
    for notice in recognizer.prepare(vocabulary):
        print(notice, file=sys.stderr)

    def hear(path: Path) -> tuple[dict[str, Any], str]:
        if wake_word is None:
            return _report(hear_recording(recognizer, vocabulary, path), vocabulary)
        heard = hear_after_wake(recognizer, vocabulary, load_sound(path), wake_word)
        record, text = _report(heard, vocabulary)
        return record | {"woke": heard is not None}, f"woke, {text}" if heard else "did not wake"

    return for_each_file(arguments, arguments.sounds, hear)


def sentences_in(path: Path) -> "Vocabulary":
    from assistant.language.compiler import load_grammar
    from assistant.language.vocabulary import Vocabulary

    return Vocabulary(load_grammar([read_text(path, _MAX_SENTENCES_BYTES)]))


def _demo(data_dir: Path, game: str) -> "Vocabulary":
    from assistant.app.library import Library
    from assistant.app.options import Options
    from assistant.dialogue.topics import vocabulary_of

    library = Library(Options(data_dir, demo=True))
    try:
        return vocabulary_of(library.open("", game).table)
    finally:
        library.close()


def _report(heard: "Heard | None", vocabulary: "Vocabulary") -> tuple[dict[str, Any], str]:
    """`sure` is false where the box would ask before acting."""
    from assistant.language.parser import parse
    from assistant.messages.sound import SURE_ENOUGH

    if not heard or not (readings := parse(heard.text, vocabulary)):
        return {"text": heard.text if heard else "", "intent": None, "slots": {}, "sure": False}, "not a command"
    best, sure = readings[0], heard.confidence >= SURE_ENOUGH and len(readings) == 1
    slots = "".join(f", {name} {value}" for name, value in best.slots.items())
    record = {"text": heard.text, "intent": best.intent, "slots": best.slots, "sure": sure}
    return record, f'"{heard.text}": {best.intent}{slots}{"" if sure else " (I would ask first)"}'
