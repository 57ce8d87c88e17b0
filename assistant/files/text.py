"""Text files as editors and spreadsheets really save them."""

import re
import unicodedata
from pathlib import Path

from charset_normalizer import from_bytes

from assistant.errors import Trouble
from assistant.rules.limits import size_in_words

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "latin_1"]
_MOST_KEY_PARTS = 100


def read_bytes(path: Path, max_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise Trouble(f"I can't read {path} ({error.strerror}).") from error
    if len(data) > max_bytes:
        raise Trouble(f"{path} is over the limit of {size_in_words(max_bytes)}.")
    return data


def read_text(path: Path, max_bytes: int) -> str:
    text = decode(read_bytes(path, max_bytes))
    if "\0" in text:
        raise Trouble(f"{path} is not a text file, so save it as plain text in UTF-8.")
    if not text.strip():
        raise Trouble(f"{path} is empty.")
    return re.sub(r"^```\w*$", "", cleaned(text), flags=re.MULTILINE)  # the fence around text that came from a chat


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark."""
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    # Left to itself, the library ranks some valid UTF-8 below Windows-1252.
    best = min(readings, key=lambda reading: (reading.encoding != "utf_8" or b"\0" in data, reading))
    return str(best).rstrip("\x1a\0")


def cleaned(text: str) -> str:
    """With plain line ends, and without the invisible marks that come with text from a web page or a word processor."""
    text = re.sub("[\u200b\u200e\u200f\ufeff]", "", re.sub("\r\n?", "\n", text))
    return unicodedata.normalize("NFC", text).replace("\u00a0", " ")


def check_toml_depth(text: str) -> None:
    """The time and memory that tomllib takes grow with the square of a dotted key's length."""
    for number, line in enumerate(text.split("\n"), 1):
        if len(re.findall(r"""[\w"'-][ \t]*\.""", line)) > _MOST_KEY_PARTS:
            raise Trouble(f"Line {number} has more than {_MOST_KEY_PARTS} words that end in a dot, so split it.")
