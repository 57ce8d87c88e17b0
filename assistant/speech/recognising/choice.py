"""Which recogniser to use. Unless Vosk is asked for by name, the network is tried on the first run only."""

import contextlib
from pathlib import Path

from assistant.errors import Trouble
from assistant.speech import download
from assistant.speech.recognising.recognizer import Recognizer

_BUILT_IN = "I'm listening with the built-in recogniser. For Vosk, run: tablehand models fetch."
_VOSK = "I'm listening with Vosk. For the built-in recogniser, set recognizer to pocketsphinx."


def choose_recognizer(wanted: str, own_model: str, data_dir: Path, *, offline: bool) -> tuple[Recognizer, str]:
    """For play, which goes on whatever happens: the recogniser, and a sentence about the choice if there is news."""
    try:
        may_fetch = wanted != "pocketsphinx" and not offline and not own_model and not _fetched(data_dir)
        if may_fetch and (_first_time(data_dir, "tried-fetching") or wanted == "vosk"):
            download.fetch(download.MODELS[0], data_dir)
        recognizer = open_recognizer(wanted, own_model, data_dir)
    except Trouble as trouble:
        _first_time(data_dir, "announced-pocketsphinx")
        return open_recognizer("pocketsphinx", "", data_dir), f"{trouble} {_BUILT_IN}"
    news = _VOSK if recognizer.name == "vosk" else _BUILT_IN
    return recognizer, news if _first_time(data_dir, f"announced-{recognizer.name}") else ""


def open_recognizer(wanted: str, own_model: str, data_dir: Path) -> Recognizer:
    """Exactly what was asked for, or Trouble. It fetches nothing and announces nothing."""
    if wanted != "pocketsphinx":
        if folder := download.own_model(Path(own_model).expanduser(), data_dir) if own_model else _fetched(data_dir):
            try:
                from assistant.speech.recognising.vosk_recognizer import VoskRecognizer
            except (ImportError, OSError) as error:
                raise Trouble(f"Vosk won't load here ({error}), so reinstall it or use pocketsphinx.") from error
            return VoskRecognizer(folder)
        if wanted == "vosk":
            raise Trouble("There is no Vosk model, so fetch one or name yours with --vosk-model.")
    from assistant.speech.recognising.phones.recognizer import BuiltInRecognizer

    return BuiltInRecognizer()


def _fetched(data_dir: Path) -> Path | None:
    """The largest model that has been fetched."""
    folders = (download.folder_of(model, data_dir) for model in reversed(download.MODELS))
    return next(filter(download.is_model, folders), None)


def _first_time(data_dir: Path, event: str) -> bool:
    marker = data_dir / "models" / f".{event}"
    if marker.exists():
        return False
    with contextlib.suppress(OSError):
        marker.parent.mkdir(parents=True, exist_ok=True)
        marker.touch()
    return True
