"""The [web] section."""

from dataclasses import dataclass

from assistant.settings.field import setting


@dataclass(frozen=True)
class Web:
    address: str = setting("off", "off, or where to serve the page: 0.0.0.0:8080 lets paired phones in.")
