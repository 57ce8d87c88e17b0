"""The [camera] section."""

from dataclasses import dataclass

from assistant.settings.field import setting


@dataclass(frozen=True)
class Camera:
    source: str = setting("auto", "auto, none, or anything that --camera takes.")
    near_edge: str = setting("bottom", "The picture's edge that is nearest the players: bottom, top, left or right.")
    lens_distance: float = setting(
        0.0, "Millimetres from a Pi camera's lens to the dice, to fix its focus. 0 lets it focus.", between=(0, 5000)
    )
