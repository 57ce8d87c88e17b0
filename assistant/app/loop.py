"""The loop: takes one input, steps the core, saves, and only then lets the devices act."""

import logging
import queue
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from assistant.app.campaigns.library import Library, Opened
from assistant.app.device import Rig
from assistant.dialogue.box.life import Saving
from assistant.dialogue.secrecy.known import public_sheets
from assistant.dialogue.step import step
from assistant.dialogue.table import Table
from assistant.errors import Trouble
from assistant.memory import hand_back
from assistant.messages.base import Effect, Input
from assistant.messages.box import Mishap
from assistant.messages.play import (
    Continue,
    Continued,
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
from assistant.messages.view import Handled, Tapped, Unfinished
from assistant.rules.game import Json, Sheet
from assistant.settings.file import remember
from assistant.storage.faults import Corrupt, Unwritable

_log = logging.getLogger(__name__)
_HEARTBEAT_SECONDS = 1.0
_MOST_STEPS = 2000  # for one input; more means that the core and a device are answering each other for ever
_GOING_ON_UNSAVED = "Until then we can play on without saving."
_LOST = "That didn't happen. Try again."
_BUG = "Something went wrong in me, so that didn't happen. The game is safe."


@dataclass(frozen=True)
class Ended(Input):
    """Nobody is left to give commands."""


@dataclass
class Report:
    """One input from outside and all that came of it. Of several commands in a line, `intent` is the first."""

    cause: Input
    table: Table
    intent: str | None = None
    slots: Json = field(default_factory=dict)
    words: list[str] = field(default_factory=list)
    is_chained: bool = False

    @property
    def reply(self) -> str:
        return " ".join(self.words)

    @property
    def sheets(self) -> Sequence[Sheet]:
        return public_sheets(self.table.game, self.table.state)

    @property
    def health(self) -> dict[str, int]:
        return {sheet.name: sheet.health for sheet in self.sheets}


class Loop:
    """`heartbeats` are called at least once a second, for as long as the loop is not stuck."""

    def __init__(self, rig: Rig, library: Library, opened: Opened, inbox: "queue.SimpleQueue[Input]") -> None:
        self._rig, self._library, self._inbox = rig, library, inbox
        self._timers: list[tuple[float, int]] = []
        self._keeper, table = opened
        self.table = self._safe = replace(
            table,
            devices=rig.present,
            detail=rig.settings.voice.detail,
            chosen_source="camera" if rig.options.camera is not None else table.chosen_source,
        ).keeping(*rig.notes)
        self._note_saving()
        self.heartbeats: list[Callable[[], None]] = []
        self.quit: Quit | None = None

    def run(self) -> Iterator[Report]:
        yield self.handle(Started((*self._keeper.held.notices, *self._rig.notices)))
        has_worked = True
        while self.quit is None:
            for heartbeat in self.heartbeats:
                heartbeat()
            self._keeper.back_up()
            happening = self._next()
            if isinstance(happening, Ended):
                return
            if happening is not None:
                yield self.handle(happening)
            elif has_worked:
                hand_back()
            has_worked = happening is not None

    def handle(self, cause: Input) -> Report:
        report, pending, mishaps = Report(cause, self.table), deque([cause]), 0
        self._safe = self.table
        for steps in range(_MOST_STEPS * 2):
            if not pending:
                break
            happening = pending.popleft()
            try:
                if steps == _MOST_STEPS:
                    raise RecursionError(f"no end to {happening}")
                effects = self._step(happening)
            except Exception as error:  # whatever went wrong, the last saved game goes on
                mishaps += 1
                apology = self._fall_back(error, happening)
                if isinstance(happening, Tapped):  # or its phone would wait, and its retries with it
                    self._carry_out(Handled(happening.ticket, False, False, _LOST, Unfinished(_LOST)), report)
                if mishaps > 2:  # not even an apology gets through the core
                    self._carry_out(Say(0, _BUG), report)
                    break
                pending = deque([apology])
            else:
                for effect in effects:
                    pending.extend(self._carry_out(effect, report))
        report.table = self.table
        return report

    def close(self) -> None:
        for name, device in reversed(self._rig.devices.items()):
            try:
                device.close()
            except Exception:
                _log.exception("closing %s", name)
        self._rig.held.close()
        self._keeper.back_up(at_once=True)
        self._library.put_back(self._keeper.held)
        self._library.close()

    def _next(self) -> Input | None:
        if self._keeper.return_to_disk():
            self._note_saving()
            return Noticed("I'm saving again, and every move is now kept.")
        now = time.monotonic()
        if self._timers and self._timers[0][0] <= now:
            return TimedOut(self._timers.pop(0)[1])
        if self._rig.script is not None and self._inbox.empty():
            return next(self._rig.script, Ended())
        try:
            return self._inbox.get(timeout=min([_HEARTBEAT_SECONDS, *(due - now for due, _ in self._timers[:1])]))
        except queue.Empty:
            return None

    def _step(self, happening: Input) -> list[Effect]:
        table, effects = step(self.table, happening)
        if effects and isinstance(save := effects[0], Save):
            self._keeper.save(save)
            self._safe = table
        self.table = table
        return effects

    def _fall_back(self, error: Exception, lost: Input) -> Input:
        """Puts the game back to its last save, mends what can be mended, and returns the input that says so."""
        safe, notice = self._safe, str(error) if isinstance(error, Trouble) else _BUG
        _log.error("%s was lost", type(lost).__name__, exc_info=error)
        self.table = replace(
            self.table,
            head=safe.head,
            unseen=safe.unseen,
            gm=replace(safe.gm, queue=()),
            newest=safe.newest,
            saved=safe.position,
            exchange=safe.exchange,
            question=safe.question,
            chosen_source=safe.chosen_source,
            cube_source=safe.cube_source,
            hands_free=safe.hands_free,
            queue=(),  # or whatever went wrong would be tried again
            claimed=safe.claimed,
        )
        try:
            if isinstance(error, Corrupt) and self._keeper.held.is_on_disk:
                return Started(("That didn't happen.", *self._go_to(self._library.restore(self._keeper)).notices))
            if isinstance(error, Unwritable) and self._keeper.held.is_on_disk:
                notice = f"I couldn't save that, so it didn't happen. {error}"
                self._keeper.go_on_in_memory()
                # A commit that reported failure may still have left its row behind.
                self.table = self._safe = replace(self.table, newest=self._keeper.held.journal.newest_id())
                self._note_saving()
                if isinstance(lost, Started):
                    return Started((*lost.notices, str(error), _GOING_ON_UNSAVED))
                notice = f"{notice} {_GOING_ON_UNSAVED}"
        except Trouble:
            _log.exception("mending the campaign")
        return Mishap(notice)

    def _note_saving(self) -> None:
        self.table = replace(self.table, kept=self._keeper.held.is_on_disk).keeping(Saving(self._keeper.is_stranded))

    def _carry_out(self, effect: Effect, report: Report) -> list[Input]:
        results: list[Input] = []
        try:
            match effect:
                case Continue():
                    report.is_chained = True
                    results.append(Continued())
                case Understood() if not report.is_chained:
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
        except Exception as error:
            _log.exception("carrying out %s", type(effect).__name__)
            results.append(Noticed(str(error) if isinstance(error, Trouble) else _BUG))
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
        left = self._keeper
        if self._library.is_open(left, wanted.campaign, wanted.game):
            return Noticed(f"We're already in {self.table.campaign}.")
        started = self._go_to(self._library.open(wanted.campaign, wanted.game))
        left.back_up(at_once=True)
        self._library.put_back(left.held)
        return started

    def _go_to(self, opened: Opened) -> Started:
        old, (self._keeper, table) = self.table, opened
        self.table = self._safe = replace(
            table,
            chosen_source=table.chosen_source or old.chosen_source,
            cube_source=table.cube_source or old.cube_source,
            devices=old.devices,
            gm_is_watching=old.gm_is_watching,
            detail=old.detail,
            last_order=old.last_order,
            notes=old.notes,
        )
        self._note_saving()
        return Started(self._keeper.held.notices)
