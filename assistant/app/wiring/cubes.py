"""Keeps the taught cubes, with a camera or without, and lends them to the eyes."""

import logging
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from assistant.app.cubes.faces import faces_of
from assistant.app.cubes.workshop import NameInUse, Workshop
from assistant.app.device import Rig
from assistant.app.wiring.camera import camera_of, eyes_of
from assistant.app.wiring.cube_learner import CubeLearner
from assistant.errors import Trouble
from assistant.messages.base import Effect, Input
from assistant.messages.cubes import CorrectFace, FacesChanged, ForgetFace, RemoveSet, RenameFace, TeachFace
from assistant.messages.play import Understood

if TYPE_CHECKING:
    from assistant.vision.eyes import Eyes
    from assistant.vision.pictures import Picture

_log = logging.getLogger(__name__)


class CubeKeeper:
    def __init__(self, rig: Rig) -> None:
        self._rig, self._loop_thread = rig, 0
        self.workshop = Workshop(rig.options.data_dir, self._changed, self._newest)
        self._sets = self.workshop.store.sets()
        self._warming = threading.Thread(target=self._warm_up, name="cube examples", daemon=True)
        self.learner: CubeLearner | None = None

    def read_for(self, eyes: "Eyes") -> None:
        from assistant.vision.cubes.looks import CubeLooks

        eyes.readers["cubes"] = CubeLooks(eyes.camera, self.workshop.read, self._news)
        self.learner = CubeLearner(self._rig, self.workshop)
        self._rig.notes.append(self.learner.state)
        self.learner.resume()
        if self._sets:
            self._warming.start()

    def carry_out(self, effect: Effect) -> list[Input] | None:
        workshop = self.workshop
        match effect:
            case Understood():  # another process may have been teaching
                return [*self._news(), *self._learn(effect)]
            case TeachFace():
                return self._change(
                    effect.order, lambda: workshop.teach(effect.set, effect.name, effect.picture, effect.replace)
                )
            case CorrectFace():
                return self._change(effect.order, lambda: workshop.correct(effect.set, effect.name, effect.picture))
            case RenameFace():
                return self._change(effect.order, lambda: workshop.rename(effect.set, effect.name, effect.new_name))
            case ForgetFace():
                return self._change(effect.order, lambda: workshop.forget(effect.set, effect.name))
            case RemoveSet():
                return self._change(effect.order, lambda: workshop.remove_set(effect.set))
        return self._learn(effect)

    def likeliest(self, picture: bytes) -> list[str]:
        return self.learner.likeliest(picture) if self.learner else []

    def _learn(self, effect: Effect) -> list[Input]:
        return self.learner.carry_out(effect) if self.learner else []

    def close(self) -> None:
        if self.learner:
            self.learner.close()
        if self._warming.is_alive():
            self._warming.join(5)

    def _warm_up(self) -> None:
        try:
            self.workshop.gallery()
        except Exception:  # the first reading meets the same fault, and says so
            _log.exception("preparing the cube examples")

    def _newest(self) -> "Picture | None":
        return camera.newest() if (camera := camera_of(self._rig)) else None

    def _change(self, order: int, change: Callable[[], str]) -> list[Input]:
        """Quick enough to do in line, which keeps a name and its answer in one reply."""
        self._loop_thread = threading.get_ident()
        try:
            words, failed, clash = change(), False, False
        except Trouble as trouble:
            words, failed, clash = str(trouble), True, isinstance(trouble, NameInUse)
        finally:
            self._loop_thread = 0
        self._sets = self.workshop.store.sets()
        return [FacesChanged(faces_of(self._sets), order, words, failed, clash)]

    def _changed(self) -> None:
        """The core learns of its own changes from their answers, and of the page's from here."""
        if threading.get_ident() != self._loop_thread:
            for news in self._news():
                self._rig.post(news)

    def _news(self) -> list[Input]:
        before, self._sets = self._sets, self.workshop.store.sets()
        return [] if before == self._sets else [FacesChanged(faces_of(self._sets))]


def wire(rig: Rig) -> None:
    reader = rig.devices["cube reader"] = CubeKeeper(rig)
    rig.notices += reader.workshop.store.faults.values()
    if eyes := eyes_of(rig):
        reader.read_for(eyes)


def keeper_of(rig: Rig) -> CubeKeeper:
    """For devices that are wired after it."""
    reader = rig.devices["cube reader"]
    assert isinstance(reader, CubeKeeper)
    return reader
