"""Plays the real loop, journal and core one input at a time, with dice that a test can load."""

import json
import subprocess
import sys
from collections import deque

from assistant.app.chance import Chance
from assistant.app.options import Options
from assistant.app.wiring import assemble
from assistant.terminal.plain import input_for

TABLEHAND = [sys.executable, "-m", "assistant"]


class LoadedDice(Chance):
    def __init__(self, seed):
        super().__init__(seed)
        self.loaded = deque()

    def roll(self, sides):
        return tuple(self.loaded.popleft() if self.loaded else fair for fair in super().roll(sides))


class Recorder:
    """A device that keeps every effect."""

    def __init__(self):
        self.effects = []

    def carry_out(self, effect):
        self.effects.append(effect)

    def close(self):
        pass


class Play:
    def __init__(self, data_dir, **options):
        options = {"demo": True, "keyboard": True, "offline": True, "seed": 1, **options}
        self.loop, self.rig = assemble(Options(data_dir, **options))
        self.dice = self.rig.devices["dice"] = LoadedDice(options["seed"])
        self.recorder = self.rig.devices["recorder"] = Recorder()
        self.reports = self.loop.run()
        self.last = next(self.reports)
        self.greeting = self.last.reply
        self.expects_a_bug = self._closed = False

    def __call__(self, *lines, dice=()):
        """Types each line ("/ok" presses a button) and returns the last reply."""
        self.dice.loaded.extend(dice)
        for line in lines:
            self.send(input_for(line))
        return self.last.reply

    def send(self, happening):
        return self._reply(self.loop.handle(happening))

    def wait(self):
        """The reply to the next input that a device posts."""
        return self._reply(next(self.reports))

    def _reply(self, report):
        """The loop survives any exception, so without this a crash would pass for "nothing changed"."""
        self.last = report
        assert self.expects_a_bug or "Something went wrong in me" not in report.reply, report.cause
        return report.reply

    @property
    def state(self):
        return self.loop.table.state

    @property
    def health(self):
        return self.last.health

    def close(self):
        if not self._closed:
            self._closed = True
            self.loop.close()


def run(*arguments, lines=(), **options):
    """The real command, in its own process."""
    command = [*TABLEHAND, *map(str, arguments)]
    typed = "".join(f"{line}\n" for line in lines)
    return subprocess.run(command, input=typed, capture_output=True, text=True, timeout=120, **options)


def records(finished):
    return [json.loads(line) for line in finished.stdout.splitlines()]
