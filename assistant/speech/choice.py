"""Which recogniser to use. The network is tried on the first run only."""

import contextlib
from pathlib import Path

from assistant.errors import Trouble
from assistant.speech import download
from assistant.speech.recognizer import Recognizer

_BUILT_IN = "I'm listening with the built-in recogniser. For Vosk, run: tablehand models fetch."
_VOSK = "I'm listening with Vosk. For the built-in recogniser, set recognizer to pocketsphinx."


def choose_recognizer(wanted: str, own_model: str, data_dir: Path, *, offline: bool) -> tuple[Recognizer, str]:
    """The recogniser, and a sentence about the choice if there is news."""
    trouble = ""
    if wanted != "pocketsphinx":
        try:
            may_fetch = not offline and (wanted == "vosk" or _first_time(data_dir, "tried-fetching"))
            if folder := _vosk_folder(own_model, data_dir, may_fetch=may_fetch):
                from assistant.speech.vosk_recognizer import VoskRecognizer

                return VoskRecognizer(folder), _VOSK * _first_time(data_dir, "announced-vosk")
            trouble = "There is no Vosk model." * (wanted == "vosk")
        except (Trouble, ImportError, OSError) as error:
            trouble = str(error)
    from assistant.speech.sphinx_recognizer import SphinxRecognizer

    news = _first_time(data_dir, "announced-built-in") or trouble
    return SphinxRecognizer(), f"{trouble} {_BUILT_IN}".strip() if news else ""


def _vosk_folder(own_model: str, data_dir: Path, *, may_fetch: bool) -> Path | None:
    if own_model:
        path = Path(own_model).expanduser()
        unpacked = data_dir / "models" / path.stem
        if path.is_file():
            return unpacked if unpacked.is_dir() else download.unpack(path, unpacked)
        return download.model_inside(path, path)
    for model in reversed(download.MODELS):
        if download.folder_of(model, data_dir).is_dir():
            return download.folder_of(model, data_dir)
    return download.fetch(download.MODELS[0], data_dir) if may_fetch else None


def _first_time(data_dir: Path, event: str) -> bool:
    marker = data_dir / "models" / f".{event}"
    if marker.exists():
        return False
    with contextlib.suppress(OSError):
        marker.parent.mkdir(parents=True, exist_ok=True)
        marker.touch()
    return True
