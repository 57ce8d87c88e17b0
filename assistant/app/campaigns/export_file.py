"""Reads an export a value at a time, since a long campaign's is larger than a Pi's memory."""

import io
import json
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from assistant.errors import Trouble

MAX_VALUE = 10_000_000
"""In characters: several times the largest cast and map together."""
ENTRY = "entries"
_CHUNK = 2**20
_SPACE = re.compile(r"\s*")
_DECODER = json.JSONDecoder()


def members(path: Path) -> Iterator[tuple[str, str]]:
    """Each key of the file's object with its value as JSON, and ENTRY with each one of the entries.

    ValueError says what is wrong with the text, and where.
    """
    try:
        with path.open("rb") as file:
            text = _Text(io.TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4])))
            for _ in text.items("{", "}"):
                key = json.loads(text.value())
                text.take(":")
                if key == ENTRY:
                    yield from ((ENTRY, text.value()) for _ in text.items("[", "]"))
                else:
                    yield str(key), text.value()
            if text.next_mark():
                raise text.fault("more follows its end")
    except OSError as error:
        raise Trouble(f"I can't read {path} ({error.strerror}).") from error
    except UnicodeError:
        raise Trouble(f"{path} is not UTF-8 text, so export it again, or save it as UTF-8.") from None


class _Text:
    def __init__(self, file: io.TextIOBase) -> None:
        self._file, self._held, self._place, self._lines_gone = file, "", 0, 0

    def items(self, opening: str, closing: str) -> Iterator[None]:
        """Stops before each item of an object or a list, for the caller to read it."""
        self.take(opening)
        if self.next_mark() != closing:
            yield
            while self.next_mark() == ",":
                self.take(",")
                yield
        self.take(closing)

    def value(self) -> str:
        self.next_mark()
        while True:
            try:
                end, cause = _DECODER.raw_decode(self._held, self._place)[1], ""
            except json.JSONDecodeError as error:
                end, cause = error.pos, error.msg.removesuffix(" at").lower()
            except RecursionError:
                raise self.fault("it is nested too deeply") from None
            is_whole = not cause and end < len(self._held)  # a number may go on in the next chunk
            if (end if is_whole else len(self._held)) - self._place > MAX_VALUE:
                raise self.fault(f"a move is broken, or over the limit of {MAX_VALUE:,} characters")
            if is_whole or not self._read_on():
                break
        start, self._place = self._place, end
        if cause:
            raise self.fault(cause)
        return unicodedata.normalize("NFC", self._held[start:end])

    def next_mark(self) -> str:
        """Empty at the end of the file."""
        while True:
            space = _SPACE.match(self._held, self._place)
            assert space
            self._place = space.end()
            if self._place < len(self._held) or not self._read_on():
                return self._held[self._place : self._place + 1]

    def take(self, mark: str) -> None:
        if (found := self.next_mark()) != mark:
            raise self.fault(f"expecting {mark!r}" if found else "it is cut short")
        self._place += 1

    def fault(self, cause: str) -> ValueError:
        line = 1 + self._lines_gone + self._held.count("\n", 0, self._place)
        return ValueError(f"line {line}: {cause}")

    def _read_on(self) -> bool:
        if more := self._file.read(_CHUNK):
            self._lines_gone += self._held.count("\n", 0, self._place)
            self._held, self._place = self._held[self._place :] + more, 0
        return bool(more)
