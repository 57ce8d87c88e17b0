"""Answers looks at cubes."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from assistant.messages.base import Input
from assistant.messages.cubes import CubesSeen
from assistant.messages.sight import Look
from assistant.vision.camera import Camera, Request, Shot
from assistant.vision.cubes.reader import Reading
from assistant.vision.pictures import Picture


@dataclass(frozen=True)
class CubeLooks:
    """`news` tells of any change in the taught sets, which the core must hear before a reading that uses them."""

    camera: Camera
    read: Callable[[Picture, Collection[str]], Reading]
    news: Callable[[], list[Input]]

    def request_for(self, look: Look) -> Request:
        return Request(
            lambda shot: self._take(look, shot), lambda why: [CubesSeen(look.order, trouble=why)], look.new_throw
        )

    def _take(self, look: Look, shot: Shot) -> list[Input]:
        reading = self.read(shot.picture, look.sets)
        if reading.cubes and not reading.sure and (later := shot.again()) is not None:
            second = self.read(later, look.sets)
            reading = second if second.sure and len(second.cubes) >= len(reading.cubes) else reading
        self.camera.marks = reading.marks
        if shot.live and look.new_throw and not (reading.cubes or reading.dice):
            return []
        return [*self.news(), CubesSeen(look.order, reading.cubes, reading.dice, shot.live)]
