"""The models that are too large to ship, and the one way in which they are fetched."""

import contextlib
from pathlib import Path

from assistant.downloads import vosk
from assistant.downloads.fetching import fetch
from assistant.downloads.moonshine import MOONSHINE
from assistant.downloads.siglip import SIGLIP
from assistant.errors import Trouble

DOWNLOADS = (*vosk.MODELS, MOONSHINE, SIGLIP)


def fetch_for_play(recognizer: str, own_model: str, data_dir: Path) -> list[str]:
    """Moonshine is tried for on the first run only, and Vosk whenever it is chosen. Returns news of any failure."""
    needed = [MOONSHINE] * (not MOONSHINE.folder(data_dir).exists() and not _marker(data_dir, "no-network").exists())
    needed += vosk.MODELS[:1] * (recognizer == "vosk" and not own_model and not vosk.fetched(data_dir))
    news = []
    for download in needed:
        try:
            fetch(download, data_dir)
        except Trouble as trouble:
            first_time(data_dir, "no-network")
            news.append(str(trouble))
    return news


def first_time(data_dir: Path, event: str) -> bool:
    if (marker := _marker(data_dir, event)).exists():
        return False
    with contextlib.suppress(OSError):
        marker.parent.mkdir(parents=True, exist_ok=True)
        marker.touch()
    return True


def _marker(data_dir: Path, event: str) -> Path:
    return data_dir / "models" / f".{event}"
