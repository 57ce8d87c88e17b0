"""Fetches and unpacks Vosk models. A model's folder appears whole or not at all."""

import hashlib
import http.client
import tempfile
import urllib.request
import zipfile
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from assistant.errors import Trouble

_ADDRESSES = (
    "https://alphacephei.com/vosk/models/{}.zip",
    "https://huggingface.co/rhasspy/vosk-models/resolve/main/en/{}.zip",
)
_TIMEOUT_SECONDS = 5
_MAX_UNPACKED_BYTES = 2 * 10**9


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


def fetch(model: Model, data_dir: Path) -> Path:
    folder, causes = folder_of(model, data_dir), []
    for address in () if folder.is_dir() else model.addresses:
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".fetching-") as scratch:
                archive = Path(scratch, "model.zip")
                _download(address.format(model.name), archive, model)
                return unpack(archive, folder)
        except (OSError, http.client.HTTPException, Trouble) as error:
            causes.append(str(getattr(error, "reason", error)))
    if not folder.is_dir():
        raise Trouble(f"I couldn't fetch {model.name} ({'; '.join(causes)}), so check the network and try again.")
    return folder


def unpack(archive: Path, folder: Path) -> Path:
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with (
            zipfile.ZipFile(archive) as zipped,
            tempfile.TemporaryDirectory(dir=folder.parent, prefix=".unpacking-") as scratch,
        ):
            if sum(member.file_size for member in zipped.infolist()) > _MAX_UNPACKED_BYTES:
                raise Trouble(f"{archive} unpacks to more than 2 GB, so use one of the small Vosk models.")
            zipped.extractall(Path(scratch, "model"))
            model_inside(Path(scratch, "model"), archive).rename(folder)
    except (OSError, zipfile.BadZipFile) as error:
        raise Trouble(f"I can't unpack {archive} ({error}), so download it again.") from error
    return folder


def model_inside(folder: Path, named: Path) -> Path:
    """The model itself, whether this is its folder or the one above."""
    for candidate in (folder, *sorted(folder.glob("*/"))):
        if (candidate / "am" / "final.mdl").is_file() or (candidate / "final.mdl").is_file():
            return candidate
    raise Trouble(f"{named} holds no Vosk model, so name the folder that has am/final.mdl in it.")


def _download(address: str, archive: Path, model: Model) -> None:
    digest, size = hashlib.sha256(), 0
    with (
        urllib.request.urlopen(address, timeout=_TIMEOUT_SECONDS) as response,
        archive.open("wb") as file,
        tqdm(desc=model.name, total=model.size, unit="B", unit_scale=True, disable=None) as progress,
    ):
        while size <= model.size and (block := response.read(65536)):
            size += file.write(block)
            digest.update(block)
            progress.update(len(block))
    if digest.hexdigest() != model.sha256:
        raise Trouble("its checksum is wrong")
