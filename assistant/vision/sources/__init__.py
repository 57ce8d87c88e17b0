"""Where pictures come from: a USB or Pi camera, a photo, a folder of them, or a video."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from assistant.errors import Trouble
from assistant.messages.base import Input
from assistant.settings.camera import Camera as CameraSettings
from assistant.vision.camera import Camera
from assistant.vision.pictures import pictures_in, turns_for
from assistant.vision.sources.feeds import VIDEO_SUFFIXES, Feed, UsbFeed, VideoFeed
from assistant.vision.sources.files import Photos, Video
from assistant.vision.sources.live import LiveCamera
from assistant.vision.sources.pi import PiFeed


def open_camera(source: str, post: Callable[[Input], None], settings: CameraSettings) -> Camera:
    """`source` is anything that --camera takes, or "auto". Trouble says why a file gives no picture."""
    turns = turns_for(settings.near_edge)
    pi = partial(PiFeed, turns, settings.lens_distance)
    if source == "auto":
        return LiveCamera(partial(_first_that_works, pi, partial(UsbFeed, 0, turns), partial(UsbFeed, 1, turns)), post)
    if source.lower() == "pi":
        return LiveCamera(pi, post)
    if source.isdecimal() and len(source) < 4:
        return LiveCamera(partial(UsbFeed, int(source), turns), post)
    path = Path(source).expanduser()
    if source.startswith(("/dev/video", "/dev/v4l/")):
        return LiveCamera(partial(UsbFeed, source, turns), post)
    if path.is_dir():
        if not (paths := pictures_in(path)):
            raise Trouble(f"There are no pictures in {path}, so add some JPEG or PNG files.")
        return Photos(paths, turns)
    if path.suffix.lower() in VIDEO_SUFFIXES:
        return Video(VideoFeed(path, turns))
    return Photos([path], turns, reused=True)


def _first_that_works(*openers: Callable[[], Feed]) -> Feed:
    for open_feed in openers:
        try:
            return open_feed()
        except Trouble:
            continue
    raise Trouble("No camera.")
