"""Vosk's English models, and an owner's own folder or zip."""

import zipfile
import zlib
from pathlib import Path

from assistant.downloads.fetching import Download, File, put_in_place, scratch_beside
from assistant.errors import Trouble

_HOMES = ("https://alphacephei.com/vosk/models", "https://huggingface.co/rhasspy/vosk-models/resolve/main/en")
_MAX_UNPACKED_BYTES = 2 * 10**9
_MAX_FILES = 1000


def is_model(folder: Path) -> bool:
    return (folder / "am" / "final.mdl").is_file() or (folder / "final.mdl").is_file()


def zipped_model(name: str, size: int, sha256: str, homes: tuple[str, ...] = _HOMES) -> Download:
    file = File(f"{name}.zip", size, sha256, tuple(f"{home}/{name}.zip" for home in homes))
    return Download(name, (file,), lambda scratch: _unpacked(scratch / file.name, scratch), is_model)


MODELS = (
    zipped_model(
        "vosk-model-small-en-us-0.15", 41_205_931, "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498"
    ),
    zipped_model(
        "vosk-model-en-us-0.22-lgraph", 130_557_655, "d9838b4aaa82a75c4a17f5aca300eaca129aaab2a7cbf951bafbb500eb9c4334"
    ),
)


def fetched(data_dir: Path) -> Path | None:
    """The largest model that has been fetched."""
    return next((model.folder(data_dir) for model in reversed(MODELS) if model.is_present(data_dir)), None)


def own_model(path: Path, data_dir: Path) -> Path:
    """A folder is used where it is. A zip is unpacked once, and again if it changes."""
    if path.is_dir():
        return _model_inside(path, path)
    if not path.is_file():
        raise Trouble(f"There is no Vosk model at {path}, so check the name of its folder or zip.")
    stat = path.stat()
    folder = data_dir / "models" / f"{path.stem[:80]}-{stat.st_size:x}-{int(stat.st_mtime):x}"
    if not is_model(folder):
        with scratch_beside(folder) as scratch:
            put_in_place(_unpacked(path, scratch), folder, scratch)
    return folder


def _unpacked(archive: Path, scratch: Path) -> Path:
    try:
        with zipfile.ZipFile(archive) as zipped:
            members = zipped.infolist()
            if len(members) > _MAX_FILES or sum(member.file_size for member in members) > _MAX_UNPACKED_BYTES:
                raise Trouble(f"{archive} holds more than 2 GB or {_MAX_FILES} files, so use a small Vosk model.")
            zipped.extractall(scratch / "model")
    except OSError as error:
        raise Trouble(f"I can't unpack {archive} ({error.strerror}), so check the disk's space.") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise Trouble(f"{archive} is damaged, locked or not a zip, so download it again.") from error
    return _model_inside(scratch / "model", archive)


def _model_inside(folder: Path, named: Path) -> Path:
    """The model itself, however many folders of the same name unzipping has wrapped it in."""
    for candidate in (folder, *sorted(folder.glob("*/")), *sorted(folder.glob("*/*/"))):
        if is_model(candidate):
            return candidate
    raise Trouble(f"{named} holds no Vosk model, so name the folder that has am/final.mdl in it.")
