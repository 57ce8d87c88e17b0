"""Taught sets on disk. Each is one zip file, the same file that is exported: a list of faces and their pictures.

Only pictures are kept, never anything computed from them, so a better matcher needs no new teaching.
"""

import io
import os
import unicodedata
import zipfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec

from assistant.errors import Trouble
from assistant.files.text import decode
from assistant.files.writing import write_whole
from assistant.messages.cubes import MAX_SET_BYTES
from assistant.rules.limits import size_in_words
from assistant.rules.names import tidy
from assistant.rules.refusal import Refusal

FORMAT = 1
SUFFIX = ".cubes"
MAX_FACES = 600
MAX_EXAMPLES = 4
MAX_PICTURE_BYTES = 200_000
_LISTING, _MAX_LISTING_BYTES = "set.json", 500_000


@dataclass(frozen=True)
class Lesson:
    """One face. `pictures` are JPEG cut-outs, and none if it was only renamed. `was` is its name before that.

    An `unaided` name is the box's own, which it may change until a person has a say.
    """

    name: str
    pictures: tuple[bytes, ...] = ()
    was: str = ""
    unaided: bool = False


@dataclass(frozen=True)
class TaughtSet:
    name: str
    lessons: tuple[Lesson, ...] = ()


Shelves = defaultdict[str, dict[str, Lesson]]
"""Lessons by set and name."""


class _Version(msgspec.Struct):
    format: int


class _Entry(msgspec.Struct, omit_defaults=True):
    name: str
    pictures: list[str]
    was: str = ""
    unaided: bool = False


class _Listing(msgspec.Struct):
    format: int
    name: str
    faces: list[_Entry]


def plain_name(text: str, what: str = "face's name") -> str:
    try:
        return tidy(_as_typed(text).replace("_", " ").replace("\u2019", "'"), what).casefold()
    except Refusal as refusal:
        raise Trouble(str(refusal)) from None


def file_name(set_name: str) -> str:
    """In UTF-8 where the locale can't write the name, so that the file is the same under either."""
    try:
        return os.fsdecode(os.fsencode(set_name)) + SUFFIX
    except UnicodeEncodeError:
        return os.fsdecode(set_name.encode()) + SUFFIX


def _as_typed(text: str) -> str:
    """Under an ASCII locale, Python leaves the UTF-8 of arguments and file names undecoded."""
    return unicodedata.normalize("NFC", text.encode(errors="surrogateescape").decode(errors="replace"))


def pack(taught: TaughtSet) -> bytes:
    if len(taught.lessons) > MAX_FACES:
        raise Trouble(f"A set holds at most {MAX_FACES} faces. Teach the rest as another set.")
    buffer, entries = io.BytesIO(), []
    with zipfile.ZipFile(buffer, "w") as archive:
        for number, lesson in enumerate(taught.lessons, 1):
            members = [f"pictures/{number}-{take}.jpg" for take in range(1, len(lesson.pictures) + 1)]
            entries.append(_Entry(lesson.name, members, lesson.was, lesson.unaided))
            for member, picture in zip(members, lesson.pictures, strict=True):
                archive.writestr(zipfile.ZipInfo(member), picture)
        listing = msgspec.json.encode(_Listing(FORMAT, taught.name, entries))
        archive.writestr(zipfile.ZipInfo(_LISTING), msgspec.json.format(listing))
    if buffer.tell() > MAX_SET_BYTES:
        raise Trouble(f"A set holds at most {size_in_words(MAX_SET_BYTES)} of pictures. Teach the rest as another set.")
    return buffer.getvalue()


def unpack(data: bytes, source: str = "That file") -> TaughtSet:
    """Nothing is ever extracted to disk, and no member is read past its limit."""

    def check(amount: int, most: int, limit: str) -> None:
        if amount > most:
            raise Trouble(f"{source} is over a cube set's limit of {limit}, so I left it alone.")

    check(len(data), MAX_SET_BYTES, size_in_words(MAX_SET_BYTES))
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            text = decode(_member(archive, _LISTING, _MAX_LISTING_BYTES))
            if msgspec.json.decode(text, type=_Version).format > FORMAT:
                raise Trouble(f"{source} was made by a newer Tablehand. Update this one to use it.")
            listing = msgspec.json.decode(text, type=_Listing)
            check(len(listing.faces), MAX_FACES, f"{MAX_FACES} faces")
            for face in listing.faces:
                check(len(face.pictures), MAX_EXAMPLES, f"{MAX_EXAMPLES} pictures of a face")
            unpacked = sum(archive.getinfo(name).file_size for face in listing.faces for name in face.pictures)
            check(unpacked, MAX_SET_BYTES, size_in_words(MAX_SET_BYTES))
            lessons = tuple(_lesson(archive, entry) for entry in listing.faces)
        for name, uses in Counter(lesson.name for lesson in lessons).items():
            if uses > 1:
                raise _Flaw(f"the name {name} is used twice")
        return TaughtSet(_stored_name(listing.name), lessons)
    except _DAMAGE as error:
        raise Trouble(f"{source} is damaged or is not a cube set ({_cause(error)}). Export it again.") from error


class _Flaw(ValueError):
    """Damage that is already put in plain words."""


_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    KeyError,
    ValueError,
    EOFError,
    OSError,
    RuntimeError,
    OverflowError,
)


def _cause(error: Exception) -> str:
    if isinstance(error, _Flaw):
        return str(error)
    if isinstance(error, msgspec.DecodeError):
        return f"its list of faces, {_LISTING}, is not as I wrote it"
    return "a part of it is missing" if isinstance(error, KeyError) else "it is cut short or scrambled"


def _stored_name(text: str) -> str:
    try:
        return tidy(text).casefold()
    except Refusal as refusal:
        raise _Flaw(str(refusal).rstrip(".")) from None


def _lesson(archive: zipfile.ZipFile, entry: _Entry) -> Lesson:
    pictures = tuple(_member(archive, name, MAX_PICTURE_BYTES) for name in entry.pictures)
    return Lesson(
        _stored_name(entry.name), pictures, entry.was and _stored_name(entry.was), entry.unaided and bool(pictures)
    )


def _member(archive: zipfile.ZipFile, name: str, limit: int) -> bytes:
    if archive.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise _Flaw("it is packed in a way that I don't open")
    with archive.open(name) as member:
        data = member.read(limit + 1)
    if len(data) > limit:
        raise _Flaw(f"{name} is over {size_in_words(limit)}")
    return data


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_SET_BYTES + 1)
    except OSError as error:
        raise Trouble(f"I can't read {path} ({error.strerror}).") from error


class Store:
    """Rereads a set whenever its file has changed, since another process may be teaching."""

    def __init__(self, data_dir: Path) -> None:
        self._folder = data_dir / "cubes"
        self._read: dict[Path, tuple[tuple[int, int, int], TaughtSet]] = {}
        self.faults: dict[str, str] = {}

    def sets(self) -> tuple[TaughtSet, ...]:
        """One that can't be read is left out, and `faults` says why, by its name."""
        sets, faults = [], {}
        for path in sorted(self._folder.glob(f"[!.]*{SUFFIX}")):
            try:
                sets.append(self._load(path))
            except Trouble as trouble:
                faults[_as_typed(path.stem)] = str(trouble)
        self.faults = faults
        return tuple(sets)

    def get(self, name: str) -> TaughtSet:
        """Empty if it is new. Trouble if its file can't be read, which keeps that file from being overwritten."""
        path = self._path(name)
        return self._load(path) if path.exists() else TaughtSet(name)

    def put(self, taught: TaughtSet) -> None:
        if taught.lessons:
            write_whole(self._path(taught.name), [pack(taught)])
        else:
            self._path(taught.name).unlink(missing_ok=True)

    def has(self, name: str) -> bool:
        return self._path(name).exists()

    @contextmanager
    def changing(self) -> Iterator[None]:
        from filelock import FileLock

        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self._folder / ".lock", timeout=10):
                yield
        except TimeoutError:
            raise Trouble("Another Tablehand is changing the cubes. Try again when it has finished.") from None
        except OSError as error:
            raise Trouble(f"I can't write in {self._folder} ({error.strerror}).") from error

    def _path(self, name: str) -> Path:
        return self._folder / file_name(name)

    def _load(self, path: Path) -> TaughtSet:
        try:
            status = path.stat()
        except OSError as error:
            raise Trouble(f"I can't read {path} ({error.strerror}).") from error
        stamp = status.st_ino, status.st_mtime_ns, status.st_size
        if path not in self._read or self._read[path][0] != stamp:
            lessons = unpack(read_file(path), f"The cube set {path.name}").lessons
            self._read[path] = stamp, TaughtSet(_as_typed(path.stem), lessons)
        return self._read[path][1]
