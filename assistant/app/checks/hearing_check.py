"""The hearing check outside play, for `tablehand doctor --hearing`."""

import queue
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from assistant.app.campaigns.library import Library
from assistant.app.options import Options
from assistant.dialogue.attention import hearing_check
from assistant.dialogue.topics import vocabulary_of
from assistant.errors import Trouble
from assistant.messages.base import Input
from assistant.messages.box import Finding
from assistant.messages.play import Failed
from assistant.messages.sound import Compared, Lapsed, Listen, Overhear
from assistant.rules.wording import sentences
from assistant.settings.file import remember
from assistant.settings.sound import Listening
from assistant.speech.blocks import Played
from assistant.speech.card.sound_system import SoundSystem
from assistant.speech.listening.ears import Ears
from assistant.speech.listening.listening_worker import Setup

_SECONDS_TO_BEGIN = 8.0


def check_hearing(
    data_dir: Path, settings: Listening, tell: Callable[[str], None], agrees: Callable[[str], bool]
) -> Finding:
    with closing(Library(Options(data_dir, demo=True))) as library:
        vocabulary = vocabulary_of(library.open_demo("").table)
    news: queue.SimpleQueue[Input] = queue.SimpleQueue()
    setup = Setup(settings.recognizer, settings.vosk_model, data_dir, "", settings.patience, vocabulary)
    with closing(Ears(settings.microphone, setup, Played(), news.put)) as ears:
        ears.attach(SoundSystem())
        assert ears.supervisor
        tell(sentences(ears.supervisor.wait_until_loaded(), hearing_check.INTRODUCTION))
        ears.carry_out(Listen(vocabulary))
        marks = []
        for order, line in enumerate(hearing_check.LINES, 1):
            tell(f"Say: {line}.")
            ears.carry_out(Overhear(order, vocabulary, _SECONDS_TO_BEGIN, compares=True))
            marks.append(hearing_check.mark(_next_line(news), line, vocabulary))
    words, better, ok = hearing_check.findings(tuple(marks))
    if better and agrees(sentences(words[0], hearing_check.offer(better))):
        remember(data_dir, "listening", "recognizer", better)
        words.append(f"I have set recognizer to {better}")
    elif better:
        words.append(f"To change, set recognizer to {better}")
    return Finding("hearing", ok, sentences(*words))


def _next_line(news: "queue.SimpleQueue[Input]") -> Compared:
    while not isinstance(happening := news.get(), Compared):
        if isinstance(happening, Lapsed | Failed):
            raise Trouble(hearing_check.SILENCE)
    return happening
