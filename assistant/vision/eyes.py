"""The camera as a device: answers Look, and lends its pictures to other readers."""

from collections.abc import Callable
from pathlib import Path

from assistant.errors import Trouble
from assistant.messages.base import Effect, Input
from assistant.messages.sight import Look, Seen
from assistant.settings.camera import Camera as CameraSettings
from assistant.vision.camera import Camera, Request, Shot
from assistant.vision.dice import find_dice
from assistant.vision.marks import Mark
from assistant.vision.pictures import SUFFIXES, Picture, load_picture


def open_camera(source: str, post: Callable[[Input], None], settings: CameraSettings) -> Camera:
    """`source` is anything that --camera takes, or "auto". Trouble says why it gives no picture."""
    if source == "auto" or source.isdigit():
        raise Trouble("No camera.")
    path = Path(source)
    if path.is_dir():
        return Photos(sorted(file for file in path.iterdir() if file.suffix.lower() in SUFFIXES), once=True)
    load_picture(path)
    return Photos([path], once=False)


class Eyes:
    def __init__(self, camera: Camera) -> None:
        self.camera = camera

    def carry_out(self, effect: Effect) -> list[Input]:
        if not isinstance(effect, Look):
            return []
        order = effect.order
        request = Request(
            lambda shot: [Seen(order, *find_dice(shot.picture))],
            lambda trouble: [Seen(order, trouble=trouble)],
            effect.new_throw,
        )
        return self.camera.ask("dice", request)

    def close(self) -> None:
        self.camera.close()


class Photos:
    def __init__(self, paths: list[Path], *, once: bool) -> None:
        self._paths, self._once = paths, once
        self._newest: Picture | None = None
        self.marks: tuple[Mark, ...] = ()

    def ask(self, reader: str, request: Request) -> list[Input]:
        if not self._paths:
            return list(request.fail("There are no more pictures."))
        try:
            self._newest = load_picture(self._paths.pop(0) if self._once else self._paths[0])
        except Trouble as trouble:
            return list(request.fail(str(trouble)))
        return list(request.take(Shot(self._newest)))

    def cancel(self, reader: str) -> None:
        pass

    def newest(self) -> Picture | None:
        return load_picture(self._paths[0]) if self._newest is None and self._paths else self._newest

    def close(self) -> None:
        pass
