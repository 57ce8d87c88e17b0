"""The camera's newest frame with findings drawn on it, for aiming and focus. OpenCV loads only with a camera."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from assistant.errors import Trouble
from assistant.messages.cubes import Crop
from assistant.rules.wording import capital, counted, dice_count

if TYPE_CHECKING:
    from assistant.vision.camera import Camera
    from assistant.vision.marks import Mark
    from assistant.vision.pictures import Picture

_LONG_SIDE = 960
_CUBE_MARK_SIZE = 0.08


class LiveView:
    def __init__(self, camera: "Camera | None", crops: Callable[[], Sequence[Crop]]) -> None:
        self._camera, self._crops = camera, crops
        self._marks: dict[str, Sequence[Mark]] = {}

    def search(self, kind: str) -> str:
        picture = self._newest()
        from assistant.vision.dice import find_dice, marks_for
        from assistant.vision.marks import Mark
        from assistant.vision.quality import fault_in

        if kind == "dice":
            marks = marks_for(find_dice(picture))
        else:
            crops = self._crops()
            marks = tuple(Mark(crop.name or "", crop.x, crop.y, _CUBE_MARK_SIZE, bool(crop.name)) for crop in crops)
        self._marks[kind] = marks
        found = capital(dice_count(len(marks)) if kind == "dice" else counted(len(marks), "cube"))
        labels = ", ".join(mark.label if mark.sure else "unsure" for mark in marks)
        return f"{fault_in(picture) or 'Light and focus are good.'} {f'{found}: {labels}' if marks else f'No {kind}'}."

    def frame(self, kind: str) -> bytes:
        picture = self._newest()
        import cv2

        from assistant.vision.marks import draw_marks
        from assistant.vision.pictures import shrink

        drawn = draw_marks(shrink(picture, _LONG_SIDE), self._marks.get(kind, ()))
        return cv2.imencode(".jpg", drawn, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()

    def _newest(self) -> "Picture":
        if self._camera is None:
            raise Trouble("The box has no camera. Choose one in the settings or with the camera option.")
        if (picture := self._camera.newest()) is None:
            raise Trouble("The camera gives no picture. Check its cable.")
        return picture
