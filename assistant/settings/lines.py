"""The settings file line by line, so that a mistake costs one line and can be named by its number.

tomlkit reads and rewrites each line. A slip that has one meaning is first written out as the TOML that was meant.
"""

import contextlib
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import InlineTable, String

from assistant.files.text import cleaned

_HEADER = re.compile(r"""\[+["' \t]*(\w[\w -]*+)["'\s]*\]+\s*(?:[#;].*)?""")
_SETTING = re.compile(r"""["']?([\w.-]+(?: [\w.-]+)*)["']?\s*[=:]\s*(.*)""")
_TEXT = re.compile(
    r"""(?:["“”„]([^"“”]*)["“”]|['\u2018\u2019]([^'\u2018\u2019]*)['\u2018\u2019])\s*(?:[#;](.*))?"""
    r"""|([^"“”'\u2018#;][^"“”]*?)(?:\s[#;](.*))?"""
)


@dataclass(frozen=True)
class Line:
    """A header has a `section` and no `key`, and a line that is neither header nor setting has neither.

    `item` is the value as tomlkit holds it, if it could be read.
    """

    number: int
    section: str = ""
    key: str = ""
    item: Any = None

    @property
    def readings(self) -> tuple[Any, ...]:
        """The likeliest first: a number serves as text, and a choice may have capitals."""
        if self.item is None:
            return ()
        value = self.item.unwrap()
        text = value if isinstance(value, str) else self.item.as_string()
        return (
            (value,)
            if isinstance(value, list | dict)
            else (value, text, unicodedata.normalize("NFKC", text).strip().casefold())
        )


def split(text: str) -> list[str]:
    return re.split(r"\r{0,2}\n|\r", text)


def read_lines(text: str) -> Iterator[Line]:
    section = ""
    for number, line in enumerate((cleaned(line).strip() for line in split(text)), start=1):
        if not line or line.startswith(("#", ";", "//", "```")):
            continue
        if header := _HEADER.fullmatch(line):
            section = _name(header[1])
            yield Line(number, section)
        elif setting := _SETTING.fullmatch(line):
            own_section, _, key = _name(setting[1]).rpartition(".")
            item = _item(setting[2])
            if isinstance(item, InlineTable) and not section:
                yield from (Line(number, key, _name(each), tomlkit.item(value)) for each, value in item.items())
            else:
                yield Line(number, own_section or section, key, item)
        else:
            yield Line(number)


def with_value(line: str, key: str, value: Any) -> str:
    """A line that sets `key`, as valid TOML with another value. Its comment and any other setting on it stay."""
    name, written = _SETTING.findall(cleaned(line).strip())[0]
    old, new = _item(written), tomlkit.item(value)
    if isinstance(old, InlineTable):
        old[next((each for each in old if _name(each) == key), key)] = new
        new = old
    comment = old.trivia.comment_ws + old.trivia.comment if old is not None else ""
    return f"{_name(name)} = {new.as_string()}{comment}"


def _name(text: str) -> str:
    return re.sub(r"[ -]", "_", text.strip().casefold())


def _item(written: str) -> Any:
    """Text may have no quotes or curly ones, and the backslashes of a Windows path are meant as they stand."""
    with contextlib.suppress(TOMLKitError, ValueError, RecursionError):
        item = tomlkit.parse(f"value = {written}").item("value")
        if not isinstance(item, String) or item.isprintable():
            return item
    if not (text := _TEXT.fullmatch(written)):
        return None
    item = tomlkit.string(text[1] or text[2] or (text[4] or "").strip())
    return item.comment(comment.strip()) if (comment := text[3] or text[5]) and comment.isprintable() else item
