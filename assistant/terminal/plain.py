"""Lines in and lines out, as text or JSON."""

import codecs
import json
import os
import sys
import threading
from collections.abc import Iterator

import msgspec

from assistant.app.device import Rig
from assistant.app.loop import Ended, Report
from assistant.messages.base import Effect, Input
from assistant.messages.controls import BUTTON_LINES, Pressed
from assistant.messages.play import Commanded, Typed, Unreadable
from assistant.messages.sight import Seen
from assistant.messages.sound import Heard, Way
from assistant.messages.view import Submitted, Tapped
from assistant.rules.limits import MAX_LINE

_LINES_AHEAD = 64


def input_for(line: str) -> Input:
    button = BUTTON_LINES.get(line.strip().lower())
    return Pressed(button) if button else Typed(line.strip())


def heard_in(cause: Input) -> str | None:
    match cause:
        case Typed(text) | Heard(text):
            return text
        case Pressed(button):
            return f"/{button.value}"
        case Tapped(action=action, audience="table"):
            return heard_in(action)
        case Commanded(intent) | Submitted(intent):
            return intent
        case Seen():
            return ""
    return None


class PlainTerminal:
    def __init__(self, rig: Rig) -> None:
        self._rig = rig
        self._room = threading.Semaphore(_LINES_AHEAD)
        self.saw_bad_file = False
        if rig.script is None:
            threading.Thread(target=self._read, name="keyboard", daemon=True).start()

    def show(self, report: Report) -> None:
        cause, heard = report.cause, heard_in(report.cause)
        if isinstance(cause, Typed | Pressed):
            self._room.release()
        if isinstance(cause, Heard) and cause.way is not Way.TALK and not (report.intent or report.words):
            return  # table talk that the box overheard is nobody's business
        self.saw_bad_file |= isinstance(cause, Unreadable)
        if not self._rig.options.json:
            self._show_text(report)
        elif isinstance(cause, Unreadable):
            print(json.dumps({"file": cause.file, "error": cause.notice}), flush=True)
        elif heard is None or (isinstance(cause, Tapped | Seen) and not (report.words or report.intent)):
            if report.words:
                print(report.reply, file=sys.stderr, flush=True)
        else:
            record = {"heard": heard, "intent": report.intent, "slots": msgspec.to_builtins(report.slots)}
            print(json.dumps(record | {"reply": report.reply, "health": report.health}), flush=True)

    def carry_out(self, effect: Effect) -> None:
        pass

    def close(self) -> None:
        pass

    def _show_text(self, report: Report) -> None:
        if isinstance(report.cause, Heard) and report.cause.text:
            print(f"Heard: {report.cause.text}")
        if report.words:
            print(report.reply, flush=True)

    def _read(self) -> None:
        for line in _lines():
            self._room.acquire()
            self._rig.post(input_for(line))
        # A service has no keyboard, and lives on through its other inputs.
        if self._rig.options.service:
            return
        if self._rig.options.keyboard or not self._rig.present & {"microphone", "buttons", "web"}:
            self._rig.post(Ended())


def _lines() -> Iterator[str]:
    """Lines in any ending, UTF-8 or UTF-16. An endless line is cut just past the limit, not held whole."""
    rest, after_return = "", False
    for text in _chunks():
        text, after_return = text.removeprefix("\n" * after_return), text.endswith("\r")
        *lines, rest = (rest + text).replace("\r\n", "\n").replace("\r", "\n").split("\n")
        yield from (line[: MAX_LINE * 2] for line in lines)
        rest = rest[: MAX_LINE * 2]
    if rest:
        yield rest


def _chunks() -> Iterator[str]:
    # Unbuffered, because a thread left waiting inside sys.stdin aborts the interpreter as it exits.
    try:
        descriptor = sys.stdin.fileno()
    except (AttributeError, OSError):
        yield sys.stdin.read() if sys.stdin else ""
        return
    decoder = None
    try:
        while data := os.read(descriptor, 65536):
            if decoder is None:
                wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
                decoder = codecs.getincrementaldecoder("utf-16" if wide else "utf-8-sig")("replace")
            yield decoder.decode(data)
    except OSError:
        return
