"""Carries out unaided teaching for the core. Naming and fetching each have a thread, which ends with its work."""

import logging
import threading
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from assistant.app.cubes.workshop import Workshop
from assistant.app.device import Rig
from assistant.errors import Trouble
from assistant.messages.base import Effect, Input
from assistant.messages.cubes import FacesChanged, FacesNamed, FetchNamer, LearnFaces, NamerState
from assistant.messages.play import Understood
from assistant.rules.cubes import CUBES_IN_A_THROW, is_numbered

if TYPE_CHECKING:
    from assistant.app.cubes.learning import Learner

_log = logging.getLogger(__name__)
_BUG = "Something went wrong in me while I was learning the cubes."


class _Closing(Exception):
    """Ends a download that the box won't stay for."""


class CubeLearner:
    def __init__(self, rig: Rig, workshop: Workshop) -> None:
        from assistant.downloads.siglip import SIGLIP

        self._rig, self._workshop, self._model = rig, workshop, SIGLIP
        self._lock, self._closing = threading.Lock(), False
        self._naming: threading.Thread | None = None
        self._fetching: threading.Thread | None = None
        self._is_damaged = self._is_wanted = False
        self.state = self._state_on_disk()

    @cached_property
    def _learner(self) -> "Learner":
        from assistant.app.cubes.learning import Learner

        return Learner(self._workshop, self._rig.options.data_dir)

    def resume(self) -> None:
        """Names any faces that a power cut left with only a number."""
        lessons = (lesson for taught in self._workshop.store.sets() for lesson in taught.lessons)
        if self.state.stage == "ready" and any(lesson.unaided and is_numbered(lesson.name) for lesson in lessons):
            self._wake()

    def carry_out(self, effect: Effect) -> list[Input]:
        match effect:
            case LearnFaces():
                return self._gather(effect)
            case FetchNamer() if self.state.stage != "fetching":
                self.state = NamerState("fetching", self.state.megabytes)
                self._fetching = threading.Thread(target=self._fetch, name="fetching siglip", daemon=True)
                self._fetching.start()
            case Understood() if self.state.stage != "fetching" and self.state != (now := self._state_on_disk()):
                self.state = now
                return [now]
        return []

    def likeliest(self, picture: bytes) -> list[str]:
        return self._learner.likeliest(picture) if self.state.stage == "ready" else []

    def close(self) -> None:
        self._closing = True
        if "_learner" in vars(self):
            self._learner.close()
        for thread in filter(None, (self._naming, self._fetching)):
            thread.join(3)

    def _state_on_disk(self) -> NamerState:
        options = self._rig.options
        is_there = self._model.folder(options.data_dir).exists() and not self._is_damaged
        return NamerState(
            "ready" if is_there else "offline" if options.offline else "absent", round(self._model.size / 10**6)
        )

    def _gather(self, order: LearnFaces) -> list[Input]:
        try:
            gathered = self._learner.gather(order.cubes, order.order)
        except Trouble as trouble:
            return [FacesNamed(trouble=str(trouble))]
        answers: list[Input] = [FacesChanged(self._workshop.faces()), gathered]
        if not order.live:  # files answer at once, so that a scripted game always goes the same way
            self._name(answers.extend)
        else:
            self._wake()
        return answers

    def _wake(self) -> None:
        with self._lock:
            self._is_wanted = True
            if self._naming is None:
                self._naming = threading.Thread(target=self._name_while_wanted, name="naming cubes", daemon=True)
                self._naming.start()

    def _name_while_wanted(self) -> None:
        while True:
            with self._lock:
                if self._closing or not self._is_wanted:
                    self._naming = None
                    return
                self._is_wanted = False
            self._name(self._post)

    def _name(self, tell: Callable[[list[Input]], object]) -> None:
        """A throw's worth at a time, so that she hears of each while the next is looked at."""
        from assistant.app.cubes.learning import DamagedModel

        try:
            while not self._closing:
                namings = self._learner.name_some(CUBES_IN_A_THROW)
                tell([FacesChanged(self._workshop.faces()), FacesNamed(namings)])
                if not self._learner.waiting():
                    return
        except DamagedModel:
            self._is_damaged = True
            self.state = self._state_on_disk()
            tell([self.state, FacesNamed(trouble="My picture model is damaged, and must be fetched again.")])
        except Trouble as trouble:
            tell([FacesNamed(trouble=str(trouble))])
        except Exception:
            _log.exception("naming cubes")
            tell([FacesNamed(trouble=_BUG)])

    def _post(self, inputs: list[Input]) -> None:
        for each in inputs * (not self._closing):
            self._rig.post(each)

    def _fetch(self) -> None:
        from assistant.downloads.fetching import fetch

        def tell(so_far: int) -> None:
            if self._closing:
                raise _Closing
            if self.state.quarters < (quarters := 4 * so_far // self._model.size) < 4:
                self.state = NamerState("fetching", self.state.megabytes, quarters)
                self._rig.post(self.state)

        trouble = ""
        try:
            fetch(self._model, self._rig.options.data_dir, tell)
            self._is_damaged = False
        except _Closing:
            return
        except Trouble as error:
            trouble = str(error)
        except Exception:
            _log.exception("fetching siglip")
            trouble = _BUG
        self.state = self._state_on_disk()
        self._rig.post(NamerState(self.state.stage, self.state.megabytes, trouble=trouble))
        self.resume()
