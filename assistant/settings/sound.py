"""The [listening] and [voice] sections."""

from dataclasses import dataclass
from typing import Literal

from assistant.settings.field import setting


@dataclass(frozen=True)
class Listening:
    microphone: str = setting("", "Part of the microphone's name. Empty means the system's default.")
    wake_word: Literal["hey jarvis", "okay nabu", "hey mycroft", "alexa", "off"] = setting(
        "hey jarvis", "hey jarvis, okay nabu, hey mycroft, alexa, or off to use TALK alone."
    )
    patience: float = setting(1.0, "Raise this if you are cut off when you pause in a command.", between=(0.5, 5))
    recognizer: Literal["auto", "vosk", "pocketsphinx"] = setting(
        "auto", "pocketsphinx (the built-in one), vosk, or auto: the built-in one unless vosk_model is set."
    )
    vosk_model: str = setting("", "A Vosk model's folder or zip. Empty means the one that Tablehand fetches.")


@dataclass(frozen=True)
class Voice:
    speaker: str = setting("", "Part of the speaker's name. Empty means the system's default.")
    rate: int = setting(175, "Words a minute.", between=(80, 450))
    volume: int = setting(80, "Loudness, in per cent.", between=(10, 100))
    voice: str = setting(
        "standard",
        "standard, female, male, american, scottish, natural (Piper), or the name of a system voice.",
        words=("standard", "female", "male", "american", "scottish", "natural"),
    )
    piper_model: str = setting("", "The natural voice's .onnx file. Empty means the first one in models/piper.")
    detail: Literal["brief", "normal", "full"] = setting(
        "normal", "brief leaves out the numbers; full adds the reasons."
    )
    each_die: bool = setting(False, "Whether the single dice of every roll are read out.")
