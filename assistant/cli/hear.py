"""`tablehand hear`: shows what the listening path makes of recordings. It changes no game."""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from assistant.cli.shared import UNSET, Commands, add_command, add_recognizer_options, for_each_file
from assistant.files.text import read_text
from assistant.games import FOLDERS

if TYPE_CHECKING:
    from assistant.dialogue.attention.weighing import Verdict
    from assistant.language.vocabulary import Vocabulary
    from assistant.messages.sound import Heard

_MAX_SENTENCES_BYTES = 10**6
_Judge = Callable[["Heard"], "Verdict[Any]"]


def add_to(commands: Commands) -> None:
    parser = add_command(commands, "hear", "show what the box hears in recordings", run)
    parser.add_argument("sounds", nargs="+", metavar="SOUND", help="WAV, FLAC or OGG")
    parser.add_argument("--sentences", type=Path, metavar="FILE", help="other hassil templates")
    parser.add_argument("--wake", metavar="WORD", help="require this wake word first")
    parser.add_argument(
        "--game", default=UNSET, choices=FOLDERS, help="the game whose commands to listen for, with its demo cast"
    )
    add_recognizer_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from assistant.settings.file import load_settings
    from assistant.speech.audio import load_sound
    from assistant.speech.listening.ears import hear_after_wake
    from assistant.speech.listening.wake import wake_word_named
    from assistant.speech.recognising.choice import first_ear, with_second_ear

    wake_word = None if arguments.wake is None else wake_word_named(arguments.wake)
    game = getattr(arguments, "game", "")
    vocabulary, judge = understanding_of(arguments.sentences or game, arguments.data_dir)
    listening = load_settings(arguments.data_dir)[0].listening
    first = first_ear(
        getattr(arguments, "recognizer", "") or listening.recognizer,
        getattr(arguments, "vosk_model", "") or listening.vosk_model,
        arguments.data_dir,
    )
    recognizer, news = with_second_ear(first, arguments.data_dir)
    for notice in filter(None, [news, *recognizer.prepare(vocabulary)]):
        print(notice, file=sys.stderr)

    def hear(path: Path) -> tuple[dict[str, Any], str]:
        if wake_word is None:
            return _report(recognizer.hear(vocabulary, load_sound(path)), judge)
        heard = hear_after_wake(recognizer, vocabulary, load_sound(path), wake_word)
        record, text = _report(heard, judge)
        return record | {"woke": heard is not None}, f"woke, {text}" if heard else "did not wake"

    return for_each_file(arguments, arguments.sounds, hear)


def understanding_of(against: Path | str, data_dir: Path) -> "tuple[Vocabulary, _Judge]":
    """What can be said, and what is made of it: by a file of sentences, or in a game with its demo cast."""
    from assistant.app.campaigns.library import Library
    from assistant.app.options import Options
    from assistant.dialogue.attention.weighing import weigh
    from assistant.dialogue.topics import vocabulary_of
    from assistant.dialogue.understanding.hearing import verdict_on
    from assistant.language.compiler import load_grammar
    from assistant.language.parser import parse
    from assistant.language.vocabulary import Vocabulary

    if isinstance(against, Path):
        vocabulary = Vocabulary(load_grammar([read_text(against, _MAX_SENTENCES_BYTES)]))
        return vocabulary, partial(weigh, readings_of=partial(parse, vocabulary=vocabulary))
    # Left open, since weighing a rival may read its history. A demo is only in memory.
    table = Library(Options(data_dir, demo=True)).open_demo(against).table
    return vocabulary_of(table), partial(verdict_on, table)


def _report(heard: "Heard | None", judge: _Judge) -> tuple[dict[str, Any], str]:
    """`sure` is false where the box would ask before acting."""
    from assistant.messages.sound import Heard

    heard = heard or Heard("")
    if not (verdict := judge(heard)).readings:
        why = heard.advice or f'"{verdict.text}"' * bool(verdict.text)
        record: dict[str, Any] = {"text": verdict.text, "intent": None, "slots": {}, "sure": False}
        return record, f"not a command: {why}".removesuffix(": ")
    best, sure = verdict.readings[0], verdict.sure and len(verdict.readings) == 1
    slots = "".join(f", {name} {value}" for name, value in best.slots.items())
    record = {"text": verdict.text, "intent": best.intent, "slots": best.slots, "sure": sure}
    return record, f'"{verdict.text}": {best.intent}{slots}{"" if sure else " (I would ask first)"}'
