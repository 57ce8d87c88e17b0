"""The child process that listens. A recogniser can crash natively or hold the interpreter for seconds, and here that
costs neither the game nor the voice. Pickles go both ways: first a Setup, then blocks and orders in, inputs out.
"""

import gc
import os
import pickle
import signal
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, Any

import numpy as np

from assistant.language.grammar import Grammar
from assistant.language.vocabulary import Vocabulary
from assistant.memory import hand_back
from assistant.messages.base import Effect, Input
from assistant.messages.sound import Heard
from assistant.speech.blocks import Block


@dataclass(frozen=True)
class Setup:
    """The word graph of any `vocabulary` is built before Loaded, so that the first command doesn't wait for it."""

    recognizer: str
    vosk_model: str
    data_dir: Path
    wake_word: str
    patience: float
    vocabulary: Vocabulary | None = None


@dataclass(frozen=True)
class Loaded(Input):
    notice: str


@dataclass(frozen=True)
class KeepGrammar:
    grammar: Grammar


class Sender:
    """Sends a grammar once and refers to it afterwards: it is large, and work on it is cached by identity.

    A block goes as a tuple of bytes, since pickling its classes would be a tenth of all that an idle box does.
    """

    def __init__(self, pipe: IO[bytes]) -> None:
        self._pipe = pipe
        self._grammar: Grammar | None = None

    def send(self, message: object) -> None:
        if isinstance(message, Block):
            played = None if message.played is None else message.played.tobytes()
            message = message.heard.tobytes(), played, message.after_gap
        grammar = getattr(getattr(message, "vocabulary", None), "grammar", None)
        if grammar is not None and grammar is not self._grammar:
            self._grammar = grammar
            pickle.dump(KeepGrammar(replace(grammar)), self._pipe)  # without its caches, which another thread fills
        (_Pickler if grammar else pickle.Pickler)(self._pipe).dump(message)
        self._pipe.flush()


class _Pickler(pickle.Pickler):
    def persistent_id(self, thing: Any) -> str | None:
        return "grammar" if isinstance(thing, Grammar) else None


class _Unpickler(pickle.Unpickler):
    grammar: Grammar | None = None

    def persistent_load(self, _: Any) -> Grammar | None:
        return self.grammar


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides when to end
    out = Sender(os.fdopen(os.dup(sys.stdout.fileno()), "wb"))
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    try:
        _listen(sys.stdin.buffer, out)
    except (EOFError, BrokenPipeError, pickle.UnpicklingError):
        os._exit(0)
    except Exception as error:  # the parent replaces this process, and the table needs no traceback
        out.send(error if type(error).__module__ == "assistant.errors" else RuntimeError(repr(error)))


def _messages(pipe: IO[bytes]) -> Iterator[Any]:
    grammar = None
    while True:
        unpickler = _Unpickler(pipe)
        unpickler.grammar = grammar
        if isinstance(message := unpickler.load(), KeepGrammar):
            grammar = message.grammar
            gc.freeze()  # or a collection would walk all of it in the middle of somebody's command
        elif isinstance(message, tuple):
            heard, played, after_gap = message
            yield Block(np.frombuffer(heard, np.int16), np.frombuffer(played, np.int16) if played else None, after_gap)
        else:
            yield message


def _listen(pipe: IO[bytes], out: Sender) -> None:
    from assistant.speech.listening.listener import Listener
    from assistant.speech.listening.rivals import Rivals
    from assistant.speech.recognising.choice import affordable_effort, changed_to, choose_recognizer
    from assistant.speech.recognising.recognizer import LIGHT

    messages = _messages(pipe)
    setup: Setup = next(messages)
    recognizer, notice = choose_recognizer(setup.recognizer, setup.vosk_model, setup.data_dir)
    listener = Listener(recognizer, setup.wake_word, setup.patience, Rivals(setup.vosk_model, setup.data_dir))
    recognizer.effort = affordable_effort()
    if setup.vocabulary:
        recognizer.begin(setup.vocabulary)
    out.send(Loaded(notice))
    del recognizer
    gc.freeze()
    for message in messages:
        if isinstance(message, Setup):
            listener.recognizer = changed_to(
                message.recognizer, message.vosk_model, message.data_dir, listener.recognizer
            )
        else:
            for news in listener.obey(message) if isinstance(message, Effect) else listener.hear(message):
                out.send(news)
                if isinstance(news, Heard):
                    hand_back()
                    if listener.recognizer.effort is LIGHT:  # it may only have been busy
                        listener.recognizer.effort = affordable_effort()
