"""All the sections together."""

from dataclasses import dataclass, field

from assistant.settings.buttons import Buttons
from assistant.settings.camera import Camera
from assistant.settings.sound import Listening, Voice
from assistant.settings.web import Web


@dataclass(frozen=True)
class Settings:
    listening: Listening = field(default_factory=Listening)
    voice: Voice = field(default_factory=Voice)
    camera: Camera = field(default_factory=Camera)
    buttons: Buttons = field(default_factory=Buttons)
    web: Web = field(default_factory=Web)
