"""A prompt with history, completion, and function keys for the buttons."""

import shutil
import textwrap
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress

from prompt_toolkit import PromptSession, print_formatted_text
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.history import FileHistory, InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.patch_stdout import patch_stdout

from assistant.app.device import Rig
from assistant.app.loop import Ended, Report
from assistant.language.completion import next_words
from assistant.language.vocabulary import Vocabulary
from assistant.messages.base import Effect
from assistant.messages.controls import BUTTON_LINES, Button, Light, Pressed, Status
from assistant.messages.sound import Heard, Listen
from assistant.terminal.plain import PlainTerminal, input_for

_KEYS = {f"f{number}": button for number, button in enumerate(Button, start=2)}


class _History(FileHistory):
    """A full or read-only disk costs only the history."""

    def load_history_strings(self) -> Iterable[str]:
        with suppress(OSError):
            return list(super().load_history_strings())
        return []

    def store_string(self, string: str) -> None:
        with suppress(OSError):
            super().store_string(string)


class _NextWord(Completer):
    vocabulary: Vocabulary | None = None

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        before, _, begun = document.text_before_cursor.rpartition(" ")
        words = next_words(before, self.vocabulary) if self.vocabulary else []
        for word in [*words, *(() if before else BUTTON_LINES)]:
            if word.startswith(begun.casefold()):
                yield Completion(word, -len(begun))


class PromptTerminal(PlainTerminal):
    def __init__(self, rig: Rig) -> None:
        self._completer, self._health, self._status = _NextWord(), "", Status.IDLE
        history = InMemoryHistory() if rig.options.demo else _History(rig.options.data_dir / "history.txt")
        self._session: PromptSession[str] = PromptSession(
            "> ",
            history=history,
            completer=self._completer,
            complete_while_typing=False,
            complete_in_thread=True,
            key_bindings=self._key_bindings(rig),
            bottom_toolbar=self._toolbar,
        )
        self._exit = ExitStack()
        self._exit.enter_context(patch_stdout(raw=True))
        self._left = threading.Event()
        super().__init__(rig)

    def carry_out(self, effect: Effect) -> None:
        if isinstance(effect, Listen):
            self._completer.vocabulary = effect.vocabulary.without_secrets()
        elif isinstance(effect, Light):
            self._status = effect.status

    def show(self, report: Report) -> None:
        super().show(report)
        self._health = "  ".join(f"{each.name} {each.health}" for each in report.sheets if each.is_player)
        self._session.app.invalidate()

    def close(self) -> None:
        app = self._session.app
        while not self._left.wait(0.05):
            if app.is_running and app.loop:
                with suppress(RuntimeError):
                    app.loop.call_soon_threadsafe(lambda: app.is_done or app.exit(exception=EOFError))
        self._exit.close()

    def _show_text(self, report: Report) -> None:
        if isinstance(report.cause, Heard) and report.cause.text:
            print_formatted_text(FormattedText([("italic", f"Heard: {report.cause.text}")]))
        if report.words:
            wrapped = textwrap.fill(report.reply, max(20, shutil.get_terminal_size().columns - 1))
            print_formatted_text(FormattedText([("bold", wrapped)]))

    def _read(self) -> None:
        try:
            with suppress(EOFError, KeyboardInterrupt):
                while True:
                    line = self._session.prompt(handle_sigint=False)
                    self._rig.post(input_for(line) if line.strip() else Pressed(Button.TALK))
        finally:
            self._left.set()
            self._rig.post(Ended())

    def _toolbar(self) -> str:
        keys = "  ".join(f"{key.upper()} {button.value}" for key, button in _KEYS.items())
        return f"{self._status.value}  |  {self._health}\nEnter or {keys}  Ctrl-D quit"

    @staticmethod
    def _key_bindings(rig: Rig) -> KeyBindings:
        bindings = KeyBindings()
        for key, button in _KEYS.items():

            def press(_: KeyPressEvent, button: Button = button) -> None:
                rig.post(Pressed(button))

            bindings.add(key)(press)
        return bindings
