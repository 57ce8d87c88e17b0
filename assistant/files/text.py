"""Text files as editors and spreadsheets really save them."""

import codecs
import os
import re
import unicodedata
from pathlib import Path

from assistant.errors import Trouble

_NOT_TEXT = {b"PK\x03\x04": "a workbook or zip", b"\xd0\xcf\x11\xe0": "an old Excel workbook", b"SQLite": "a database"}


def read_text(path: Path, max_bytes: int) -> str:
    """UTF-8, UTF-16 or Windows' own encoding, with or without a byte-order mark, in any line ending."""
    try:
        with path.open("rb") as file:
            too_big = os.fstat(file.fileno()).st_size > max_bytes
            data = b"" if too_big else file.read(max_bytes + 1)
    except OSError as error:
        raise Trouble(f"I can't read {path} ({error.strerror}).") from error
    if too_big or len(data) > max_bytes:
        raise Trouble(f"{path} is over the limit of {max_bytes // 1000:,} kB.")
    for start, what in _NOT_TEXT.items():
        if data.startswith(start):
            raise Trouble(f"{path} is {what}, so save it as plain text or CSV first.")
    text = decode(data).lstrip("\ufeff").rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        raise Trouble(f"{path} is not text, so save it as UTF-8.")
    if not text.strip():
        raise Trouble(f"{path} is empty.")
    return unicodedata.normalize("NFC", text).replace("\u00a0", " ")  # pasted from a web page or a word processor


def decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if re.match(rb"(\0[^\0]){2}|([^\0]\0){2}", data):  # UTF-16 with no mark
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
