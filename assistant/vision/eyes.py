"""The camera as a device: hands each Look, at dice or at cubes, to the reader of that subject."""

from typing import Protocol

from assistant.messages.base import Effect, Input
from assistant.messages.sight import Look, LookAway, Subject
from assistant.vision.camera import Camera, Request
from assistant.vision.dice.looks import DiceLooks
from assistant.vision.sources import open_camera

__all__ = ["Eyes", "open_camera"]


class Reader(Protocol):
    def request_for(self, look: Look) -> Request: ...


class Eyes:
    """The cubes' reader is added by whoever keeps the taught sets."""

    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self.readers: dict[Subject, Reader] = {"dice": DiceLooks(camera)}

    def carry_out(self, effect: Effect) -> list[Input]:
        if isinstance(effect, Look):
            return self.camera.ask(effect.subject, self.readers[effect.subject].request_for(effect))
        if isinstance(effect, LookAway):
            self.camera.cancel(effect.subject)
        return []

    def close(self) -> None:
        self.camera.close()
