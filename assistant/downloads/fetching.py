"""Fetches a model's files, checks them and installs them. Its folder appears whole or not at all."""

import hashlib
import http.client
import shutil
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from assistant.errors import Trouble

_TIMEOUT_SECONDS = 10
_SLOWEST_BYTES_A_SECOND = 20_000
_SCRATCH = ".unfinished-"
_ABANDONED_SECONDS = 24 * 3600


@dataclass(frozen=True)
class File:
    """The `addresses` are tried in turn. With a `start`, it is only the part of their file that begins at that byte."""

    name: str
    size: int
    sha256: str
    addresses: tuple[str, ...]
    start: int = 0


@dataclass(frozen=True)
class Download:
    """`install` is given the folder of fetched files, and returns a folder within it that is ready for use."""

    name: str
    files: tuple[File, ...]
    install: Callable[[Path], Path]
    is_whole: Callable[[Path], bool]

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)

    def folder(self, data_dir: Path) -> Path:
        return data_dir / "models" / self.name

    def is_present(self, data_dir: Path) -> bool:
        return self.is_whole(self.folder(data_dir))


def fetch(download: Download, data_dir: Path, tell: Callable[[int], object] = lambda so_far: None) -> Path:
    folder = download.folder(data_dir)
    if not download.is_whole(folder):
        with (
            scratch_beside(folder) as scratch,
            tqdm(desc=download.name, total=download.size, unit="B", unit_scale=True, disable=None) as progress,
        ):
            so_far = 0

            def advance(size: int) -> None:
                nonlocal so_far
                progress.update(size)
                tell(so_far := so_far + size)

            for file in download.files:
                _from_any_address(download, file, scratch / file.name, advance)
            put_in_place(download.install(scratch), folder, scratch)
    return folder


def put_in_place(ready: Path, folder: Path, scratch: Path) -> None:
    if folder.exists():
        folder.rename(scratch / "damaged")
    ready.rename(folder)


@contextmanager
def scratch_beside(folder: Path) -> Iterator[Path]:
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        for left_by_a_power_cut in folder.parent.glob(f"{_SCRATCH}*"):
            if time.time() - left_by_a_power_cut.stat().st_mtime > _ABANDONED_SECONDS:
                shutil.rmtree(left_by_a_power_cut, ignore_errors=True)
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=_SCRATCH) as scratch:
            yield Path(scratch)
    except OSError as error:
        raise Trouble(
            f"I can't write to {folder.parent} ({error.strerror}), so make room or choose another --data-dir."
        ) from error


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _from_any_address(download: Download, file: File, path: Path, advance: Callable[[int], object]) -> None:
    causes = []
    for address in file.addresses:
        try:
            return _from_address(address, file, path, advance)
        except (OSError, http.client.HTTPException, Trouble) as error:
            causes.append(str(getattr(error, "reason", error)))
            advance(-path.stat().st_size if path.exists() else 0)
            path.unlink(missing_ok=True)
    why = "; ".join(dict.fromkeys(causes))
    raise Trouble(f"I couldn't fetch {download.name} ({why}), so check the network and the disk, then try again.")


def _from_address(address: str, file: File, path: Path, advance: Callable[[int], object]) -> None:
    size, start = 0, time.monotonic()
    part = {"Range": f"bytes={file.start}-{file.start + file.size - 1}"} if file.start else {}
    request = urllib.request.Request(address, headers=part)
    with urllib.request.urlopen(request, timeout=_TIMEOUT_SECONDS) as response, path.open("wb") as written:
        unwanted = file.start if response.status != http.HTTPStatus.PARTIAL_CONTENT else 0
        while unwanted and (block := response.read(min(unwanted, 65536))):  # some proxies send the whole file
            unwanted, start = unwanted - len(block), time.monotonic()
        most = file.size + (not file.start)  # one byte more shows a whole file to be too long
        while size < most and (block := response.read1(min(most - size, 65536))):
            size += written.write(block)
            advance(len(block))
            if time.monotonic() - start > 2 * _TIMEOUT_SECONDS + size / _SLOWEST_BYTES_A_SECOND:
                raise Trouble("the connection is too slow")
    if sha256_of(path) != file.sha256:
        raise Trouble("it was cut short" if size < file.size else "its checksum is wrong")
