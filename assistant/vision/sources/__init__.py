"""Where pictures come from: a USB or Pi camera, a photo, a folder of them, or a video."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from assistant.errors import Trouble
from assistant.messages.base import Input
from assistant.settings.camera import Camera as CameraSettings
from assistant.settings.camera import is_live
from assistant.vision.camera import Camera
from assistant.vision.pictures import pictures_in, turns_for
from assistant.vision.sources.feeds import VIDEO_SUFFIXES, Feed, UsbFeed, VideoFeed
from assistant.vision.sources.files import Photos, Video
from assistant.vision.sources.live import LiveCamera
from assistant.vision.sources.pi import PiFeed


def open_camera(source: str, post: Callable[[Input], None], settings: CameraSettings) -> Camera:
    """`source` is anything that --camera takes, or "auto". Trouble says why a file gives no picture."""
    turns = turns_for(settings.near_edge)
    if is_live(source):
        return LiveCamera(_feed_opener(source, turns, settings.lens_distance), post)
    path = Path(source).expanduser()
    if path.is_dir():
        if not (paths := pictures_in(path)):
            raise Trouble(f"There are no pictures in {path}, so add some JPEG or PNG files.")
        return Photos(paths, turns)
    if path.suffix.lower() in VIDEO_SUFFIXES:
        return Video(VideoFeed(path, turns))
    return Photos([path], turns, reused=True)


def _feed_opener(source: str, turns: int, lens_distance: float) -> Callable[[], Feed]:
    pi = partial(PiFeed, turns, lens_distance)
    if source.lower() == "auto":
        return partial(_first_that_works, pi, partial(UsbFeed, 0, turns), partial(UsbFeed, 1, turns))
    return pi if source.lower() == "pi" else partial(UsbFeed, int(source) if source.isdecimal() else source, turns)


def _first_that_works(*openers: Callable[[], Feed]) -> Feed:
    for open_feed in openers:
        try:
            return open_feed()
        except Trouble:
            continue
    raise Trouble("No camera.")
