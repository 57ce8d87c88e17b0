"""The [camera] section."""

from dataclasses import dataclass

from assistant.settings.field import setting


@dataclass(frozen=True)
class Camera:
    source: str = setting("auto", "auto, none, or anything that --camera takes.", words=("auto", "none", "pi"))
    near_edge: str = setting("bottom", "The picture's edge that is nearest the players: bottom, top, left or right.")
    lens_distance: float = setting(
        0.0, "Millimetres from a Pi camera's lens to the dice, to fix its focus. 0 lets it focus.", between=(0, 5000)
    )


def is_live(source: str) -> bool:
    """Whether a source is a real camera, and not files in its place."""
    is_numbered = source.isdecimal() and len(source) < 4
    return is_numbered or source.lower() in ("auto", "pi") or source.startswith(("/dev/video", "/dev/v4l/"))
