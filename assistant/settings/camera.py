"""The [camera] section."""

from dataclasses import dataclass

from assistant.settings.field import setting


@dataclass(frozen=True)
class Camera:
    source: str = setting("auto", "auto, none, or anything that --camera takes.")
