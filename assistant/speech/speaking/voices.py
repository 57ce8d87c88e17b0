"""Which voices there are. Loads no audio library, so that keyboard play can ask."""

from importlib.util import find_spec
from pathlib import Path

NATURAL = "natural"
_SYSTEM_VOICES = ("standard", "female", "male", "american", "scottish")


def piper_model(named: str, data_dir: Path) -> Path | None:
    """The natural voice's file, if both it and Piper are there."""
    candidates = [Path(named).expanduser()] if named else sorted((data_dir / "models" / "piper").glob("*.onnx"))
    usable = [path for path in candidates if path.is_file() and Path(f"{path}.json").is_file()]
    return usable[0] if usable and find_spec("piper") else None


def voices_on_offer(piper: Path | None) -> tuple[str, ...]:
    return (*_SYSTEM_VOICES, NATURAL) if piper else _SYSTEM_VOICES
