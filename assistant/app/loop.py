"""The loop: takes one input, steps the core, saves, and only then lets the devices act."""

import logging
import queue
import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from assistant.app.device import Rig
from assistant.app.library import Library, Opened
from assistant.dialogue.step import step
from assistant.errors import Trouble
from assistant.messages.base import Effect, Input
from assistant.messages.play import (
    Failed,
    Noticed,
    Open,
    Quit,
    Remember,
    Save,
    Started,
    TimedOut,
    Timer,
    Understood,
)
from assistant.messages.sound import Say
from assistant.rules.game import Json
from assistant.settings.file import remember

_log = logging.getLogger(__name__)
_HEARTBEAT_SECONDS = 1.0


@dataclass(frozen=True)
class Ended(Input):
    """Nobody is left to give commands."""


@dataclass
class Report:
    """One input from outside and all that came of it."""

    cause: Input
    intent: str | None = None
    slots: Json = field(default_factory=dict)
    words: list[str] = field(default_factory=list)
    health: dict[str, int] = field(default_factory=dict)

    @property
    def reply(self) -> str:
        return " ".join(self.words)


class Loop:
    """`heartbeats` are called at least once a second, for as long as the loop is not stuck."""

    def __init__(self, rig: Rig, library: Library, opened: Opened, inbox: "queue.SimpleQueue[Input]") -> None:
        self._rig, self._library, self._opened, self._inbox = rig, library, opened, inbox
        self._timers: list[tuple[float, int]] = []
        self.table = replace(opened.table, devices=frozenset(rig.devices), detail=rig.settings.voice.detail)
        if rig.options.camera is not None:
            self.table = replace(self.table, chosen_source="camera")
        self.heartbeats: list[Callable[[], None]] = []
        self.quit: Quit | None = None

    def run(self) -> Iterator[Report]:
        yield self.handle(Started((*self._opened.held.notices, *self._rig.notices)))
        while self.quit is None:
            for heartbeat in self.heartbeats:
                heartbeat()
            happening = self._next()
            if isinstance(happening, Ended):
                return
            if happening is not None:
                yield self.handle(happening)

    def handle(self, cause: Input) -> Report:
        report, pending, safe, apologised = Report(cause), deque([cause]), self.table, False
        while pending:
            happening = pending.popleft()
            try:
                table, effects = step(self.table, happening)
                if effects and isinstance(save := effects[0], Save):
                    self._save(save)
                    safe = table
            except Exception as error:  # whatever went wrong, the last saved game goes on
                # Counting the old position as saved lets the apology out even when the disk is full.
                self.table = replace(safe, saved=safe.position, last_order=self.table.last_order)
                pending = deque([] if apologised else [Noticed(_apology(error))])
                apologised = True
                continue
            self.table = table
            for effect in effects:
                pending.extend(self._carry_out(effect, report))
            if any(isinstance(effect, Open) for effect in effects):
                safe = self.table
        report.health = {sheet.name: sheet.health for sheet in self.table.game.sheets(self.table.state)}
        return report

    def close(self) -> None:
        for name, device in reversed(self._rig.devices.items()):
            try:
                device.close()
            except Exception:
                _log.exception("closing %s", name)
        self._library.put_back(self._opened.held)
        self._library.close()

    def _next(self) -> Input | None:
        now = time.monotonic()
        if self._timers and self._timers[0][0] <= now:
            return TimedOut(self._timers.pop(0)[1])
        if self._rig.script is not None and self._inbox.empty():
            return next(self._rig.script, Ended())
        try:
            return self._inbox.get(timeout=min([_HEARTBEAT_SECONDS, *(due - now for due, _ in self._timers)]))
        except queue.Empty:
            return None

    def _save(self, save: Save) -> None:
        try:
            self._opened.campaign.save(save.position, save.entry)
        except Trouble as trouble:
            raise Trouble(f"I couldn't save that, so it didn't happen. {trouble}") from trouble

    def _carry_out(self, effect: Effect, report: Report) -> list[Input]:
        results: list[Input] = []
        try:
            match effect:
                case Understood():
                    report.intent, report.slots = effect.intent, effect.slots
                case Say():
                    report.words.append(effect.text)
                case Timer():
                    self._timers = sorted([*self._timers, (time.monotonic() + effect.seconds, effect.order)])
                case Remember():
                    remember(self._rig.options.data_dir, effect.section, effect.key, effect.value)
                case Open():
                    results.append(self._open(effect))
                case Quit():
                    self.quit = effect
        except Trouble as trouble:
            results.append(Noticed(str(trouble)))
        for name, device in list(self._rig.devices.items()):
            try:
                results.extend(device.carry_out(effect) or ())
            except Exception as error:  # one broken device must not end the game
                _log.exception("%s failed", name)
                if name in self.table.devices:
                    self.table = replace(self.table, devices=self.table.devices - {name})
                    notice = str(error) if isinstance(error, Trouble) else f"The {name} has stopped working."
                    results.append(Failed(name, notice))
        return results

    def _open(self, wanted: Open) -> Input:
        old = self.table
        if old.kept and self._library.name_for(wanted.campaign, wanted.game).casefold() == old.campaign.casefold():
            return Noticed(f"We're already in {old.campaign}.")
        opened = self._library.open(wanted.campaign, wanted.game)
        self._library.put_back(self._opened.held)
        self._opened = opened
        self.table = replace(
            opened.table,
            chosen_source=opened.table.chosen_source or old.chosen_source,
            devices=old.devices,
            detail=old.detail,
            last_order=old.last_order,
            notes=old.notes,
        )
        return Started(opened.held.notices)


def _apology(error: Exception) -> str:
    if isinstance(error, Trouble):
        return str(error)
    _log.error("a step failed", exc_info=error)
    return "Something went wrong in me, so that didn't happen. The game is safe."
