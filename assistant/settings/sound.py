"""The [listening] and [voice] sections."""

from dataclasses import dataclass
from typing import Literal

from assistant.settings.field import setting


@dataclass(frozen=True)
class Listening:
    microphone: str = setting("", "Part of the microphone's name. Empty means the system's default.")
    recognizer: Literal["auto", "vosk", "pocketsphinx"] = setting(
        "auto", "auto (Vosk when its model is present), vosk or pocketsphinx."
    )
    vosk_model: str = setting("", "A Vosk model's folder or zip. Empty means the one that Tablehand fetches.")


@dataclass(frozen=True)
class Voice:
    speaker: str = setting("", "Part of the speaker's name. Empty means the system's default.")
    rate: int = setting(175, "Words a minute.", between=(80, 450))
    volume: int = setting(80, "Per cent.", between=(10, 100))
    detail: Literal["brief", "normal", "full"] = setting(
        "normal", "brief leaves out the numbers; full adds the reasons."
    )
