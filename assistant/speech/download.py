"""Fetches and unpacks Vosk models. A model's folder appears whole or not at all."""

import hashlib
import http.client
import shutil
import tempfile
import time
import urllib.request
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from assistant.errors import Trouble

_ADDRESSES = (
    "https://alphacephei.com/vosk/models/{}.zip",
    "https://huggingface.co/rhasspy/vosk-models/resolve/main/en/{}.zip",
)
_TIMEOUT_SECONDS = 5
_SLOWEST_BYTES_A_SECOND = 20_000
_MAX_UNPACKED_BYTES = 2 * 10**9
_MAX_FILES = 1000
_SCRATCH = ".unfinished-"
_ABANDONED_SECONDS = 24 * 3600


@dataclass(frozen=True)
class Model:
    name: str
    size: int
    sha256: str
    addresses: tuple[str, ...] = _ADDRESSES


MODELS = (
    Model(
        "vosk-model-small-en-us-0.15",
        41_205_931,
        "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
    ),
    Model(
        "vosk-model-en-us-0.22-lgraph",
        130_557_655,
        "d9838b4aaa82a75c4a17f5aca300eaca129aaab2a7cbf951bafbb500eb9c4334",
    ),
)


def folder_of(model: Model, data_dir: Path) -> Path:
    return data_dir / "models" / model.name


def is_model(folder: Path) -> bool:
    return (folder / "am" / "final.mdl").is_file() or (folder / "final.mdl").is_file()


def fetch(model: Model, data_dir: Path) -> Path:
    folder, causes = folder_of(model, data_dir), []
    if is_model(folder):
        return folder
    for address in model.addresses:
        with _scratch_beside(folder) as scratch:
            archive = Path(scratch, f"{model.name}.zip")
            try:
                _download(address.format(model.name), archive, model)
            except (OSError, http.client.HTTPException, Trouble) as error:
                causes.append(str(getattr(error, "reason", error)))
            else:
                return unpack(archive, folder)
    why = "; ".join(dict.fromkeys(causes))
    raise Trouble(f"I couldn't fetch {model.name} ({why}), so check the network and the disk, then try again.")


def own_model(path: Path, data_dir: Path) -> Path:
    """A folder is used where it is. A zip is unpacked once, and again if it changes."""
    if path.is_dir():
        return _model_inside(path, path)
    if not path.is_file():
        raise Trouble(f"There is no Vosk model at {path}, so check the name of its folder or zip.")
    stat = path.stat()
    folder = data_dir / "models" / f"{path.stem[:80]}-{stat.st_size:x}-{int(stat.st_mtime):x}"
    return folder if is_model(folder) else unpack(path, folder)


def unpack(archive: Path, folder: Path) -> Path:
    try:
        with zipfile.ZipFile(archive) as zipped, _scratch_beside(folder) as scratch:
            members = zipped.infolist()
            if len(members) > _MAX_FILES or sum(member.file_size for member in members) > _MAX_UNPACKED_BYTES:
                raise Trouble(f"{archive} holds more than 2 GB or {_MAX_FILES} files, so use a small Vosk model.")
            zipped.extractall(Path(scratch, "model"))
            model = _model_inside(Path(scratch, "model"), archive)
            if folder.exists():
                folder.rename(Path(scratch, "damaged"))
            model.rename(folder)
    except OSError as error:
        raise Trouble(f"I can't unpack {archive} ({error.strerror}), so check the disk's space.") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise Trouble(f"{archive} is damaged, locked or not a zip, so download it again.") from error
    return folder


def _model_inside(folder: Path, named: Path) -> Path:
    """The model itself, however many folders of the same name unzipping has wrapped it in."""
    for candidate in (folder, *sorted(folder.glob("*/")), *sorted(folder.glob("*/*/"))):
        if is_model(candidate):
            return candidate
    raise Trouble(f"{named} holds no Vosk model, so name the folder that has am/final.mdl in it.")


def _scratch_beside(folder: Path) -> "tempfile.TemporaryDirectory[str]":
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        for left_by_a_power_cut in folder.parent.glob(f"{_SCRATCH}*"):
            if time.time() - left_by_a_power_cut.stat().st_mtime > _ABANDONED_SECONDS:
                shutil.rmtree(left_by_a_power_cut, ignore_errors=True)
        return tempfile.TemporaryDirectory(dir=folder.parent, prefix=_SCRATCH)
    except OSError as error:
        raise Trouble(f"I can't write to {folder.parent} ({error.strerror}), so choose another --data-dir.") from error


def _download(address: str, archive: Path, model: Model) -> None:
    digest, size, start = hashlib.sha256(), 0, time.monotonic()
    with (
        urllib.request.urlopen(address, timeout=_TIMEOUT_SECONDS) as response,
        archive.open("wb") as file,
        tqdm(desc=model.name, total=model.size, unit="B", unit_scale=True, disable=None) as progress,
    ):
        while size <= model.size and (block := response.read1(65536)):
            size += file.write(block)
            digest.update(block)
            progress.update(len(block))
            if time.monotonic() - start > 2 * _TIMEOUT_SECONDS + size / _SLOWEST_BYTES_A_SECOND:
                raise Trouble("the connection is too slow")
    if digest.hexdigest() != model.sha256:
        raise Trouble("it was cut short" if size < model.size else "its checksum is wrong")
