"""The settings file line by line, so that a mistake costs one line and can be named by its number.

Valid TOML reads as TOML. So do the slips that have one meaning: bare words, curly quotes, capitals, a colon.
"""

import contextlib
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

_HEADER = re.compile(r"""\[+\s*["']?([\w -]+?)["']?\s*\]+\s*(?:[#;].*)?""")
_ASSIGNMENT = re.compile(r"""["']?([\w.-]+(?: [\w.-]+)*)["']?\s*[=:]\s*(.*)""", re.DOTALL)
_QUOTED = re.compile(r"""(?:["“”„]([^"“”]*)["“”]|['\u2018\u2019]([^'\u2018\u2019]*)['\u2018\u2019])\s*(?:[#;].*)?""")
_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a\x00"))
_MOST_LINES_IN_A_VALUE = 20


@dataclass(frozen=True)
class Line:
    """A header has a `section` and no `key`, and a line that is neither header nor setting has neither.

    `values` are the readings of what was written, the likeliest first. It runs on to the line numbered `last`.
    """

    number: int
    section: str = ""
    key: str = ""
    values: tuple[Any, ...] = ()
    last: int = 0


def split(text: str) -> list[str]:
    return re.split(r"\r*\n|\r", text)


def read_lines(text: str) -> Iterator[Line]:
    lines = [
        unicodedata.normalize("NFC", line).translate(_INVISIBLE).replace("\xa0", " ").strip() for line in split(text)
    ]
    section, last = "", 0
    for number, line in enumerate(lines, start=1):
        if number <= last or not line or line.startswith(("#", ";", "//", "```")):
            continue
        if header := _HEADER.fullmatch(line):
            section = _name(header[1])
            yield Line(number, section)
        elif assignment := _ASSIGNMENT.fullmatch(line):
            written, more = _whole(assignment[2], lines[number : number + _MOST_LINES_IN_A_VALUE])
            own_section, _, key = _name(assignment[1]).rpartition(".")
            values, last = _readings(written), number + more
            if values and isinstance(values[0], dict) and not section:
                yield from (Line(number, key, _name(each), (value,), last) for each, value in values[0].items())
            else:
                yield Line(number, own_section or section, key, values, last)
        else:
            yield Line(number)


def _name(text: str) -> str:
    return re.sub(r"[ -]", "_", text.casefold())


def _whole(written: str, following: list[str]) -> tuple[str, int]:
    """A list may run over several lines. Returns the value's text, and how many more lines it took."""
    if written.startswith("["):
        for more in range(len(following) + 1):
            if _as_toml(joined := "\n".join([written, *following[:more]])) is not None:
                return joined, more
    return written, 0


def _readings(written: str) -> tuple[Any, ...]:
    value = _as_toml(written)
    if isinstance(value, list | dict) or (isinstance(value, str) and value.isprintable()):
        text = value
    elif quoted := _QUOTED.fullmatch(written):  # the backslashes of a Windows path, too, are meant as they stand
        text = quoted[1] or quoted[2] or ""
    elif re.search(r"""["“”]|^['\u2018]""", text := re.split(r"(?:^|\s)[#;]", written)[0].strip()) or not text:
        return ()
    elif value is not None:
        return value, text
    if not isinstance(text, str):
        return (text,)
    folded = text.strip().casefold()
    return (text, folded, *([_WORDS[folded]] if folded in _WORDS else []))


def _as_toml(written: str) -> Any:
    with contextlib.suppress(ValueError, RecursionError):
        return tomllib.loads(f"value = {written}")["value"]
    return None
