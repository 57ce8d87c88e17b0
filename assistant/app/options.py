"""What was asked for on the command line."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Options:
    data_dir: Path
    json: bool = False
    offline: bool = False
    game: str = ""
    campaign: str = ""
    demo: bool = False
    seed: int | None = None
    keyboard: bool = False
    plain: bool = False
    listen: tuple[Path, ...] = ()
    record: Path | None = None
    camera: str | None = None
    web: str | None = None
    recognizer: str = ""
    vosk_model: str = ""
    service: bool = False
