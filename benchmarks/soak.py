"""A very long evening on the real loop: do memory, threads and open files stay flat, and is an idle box silent on disk?

python -m benchmarks.soak [--turns 10000]

Throws are drawn pictures, through the real reader, and buttons are gpiozero's mock pins. To keep the run short, one
utterance in fifty is flite's through the real recogniser, the rest arriving as its result, and one reply in fifty is
synthesised. Linux only.
"""

import argparse
import itertools
import os
import random
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

import gpiozero
from gpiozero.pins.mock import MockFactory

from assistant.app.options import Options
from assistant.app.wiring import assemble
from assistant.controls.panel import Panel
from assistant.messages.play import Typed
from assistant.messages.sight import Look
from assistant.messages.sound import Heard, Say
from tests.support.sound_card import synthesize
from tests.support.tray import photo

_SPOKEN = ("Sharky bites Flounder", "roll three dice", "undo", "where are we", "Pearl casts a spell", "cancel")
_TYPED = (*_SPOKEN, "undo", "redo", "why", "repeat", "help", "pick one, two, three and four", "pass the crisps")
_BUTTONS = ("prev", "next", "ok", "swap", "back")
_MIX = {"recognised": 0.6, "spoken": 29.4, "camera": 3, "button": 34, "typed": 33}
_IDLE_SECONDS = 12


class Sparing:
    """The voice, given one reply in fifty."""

    def __init__(self, voice):
        self._voice, self._replies = voice, itertools.count()
        self.close = voice.close

    def carry_out(self, effect):
        return None if isinstance(effect, Say) and next(self._replies) % 50 else self._voice.carry_out(effect)


class Tally(Counter):
    def carry_out(self, effect):
        self["pictures read"] += isinstance(effect, Look)
        self["apologies"] += isinstance(effect, Say) and "went wrong" in effect.text

    def close(self):
        pass


def family(process="self"):
    children = (child for task in Path(f"/proc/{process}/task").iterdir() for child in _words(task / "children"))
    return [Path(f"/proc/{process}"), *(each for child in children for each in family(child))]


def _words(path):
    return path.read_text().split() if path.exists() else []


def usage():
    processes = family()
    megabytes = sum(int(_words(each / "statm")[1]) for each in processes) * os.sysconf("SC_PAGESIZE") / 1e6
    threads, files = (sum(len(list((each / kind).iterdir())) for each in processes) for kind in ("task", "fd"))
    return f"{megabytes:.1f} MB, {threads} threads, {files} open files, {len(processes)} processes"


def written(folder):
    """What this process has sent to any disk, and the state of every file in the data folder."""
    # Listing a folder can write its access time, so the files are looked at before the counter is.
    files = {path: (path.stat().st_mtime_ns, path.stat().st_size) for path in folder.rglob("*")}
    counters = _words(Path("/proc/self/io"))
    sent = counters[counters.index("write_bytes:") + 1] if counters else None
    return {"bytes sent": sent} | files


def evening(rig, sounds, turns, tally):
    """The loop's script. It is asked for its next input only when the loop is idle."""
    chance, pins = random.Random(1), gpiozero.Device.pin_factory
    yield Typed("you roll for us")
    for turn in range(1, turns + 1):
        [kind] = chance.choices(list(_MIX), list(_MIX.values()))
        tally[kind] += 1
        if kind == "spoken":
            yield Heard(chance.choice(_SPOKEN))
        elif kind == "recognised":
            for heard in rig.devices["microphone"].play([chance.choice(sounds)]):
                tally["understood"] += isinstance(heard, Heard) and bool(heard.text)
                yield heard
        elif kind == "button":
            pin = pins.pin(getattr(rig.settings.buttons, chance.choice(_BUTTONS)))
            pin.drive_low()
            pin.drive_high()
            pins.pin(rig.settings.buttons.light).clear_states()  # the mock remembers every change
            pin.clear_states()
        elif kind == "camera":
            yield from map(Typed, ("cancel", "read the dice"))
        else:
            yield Typed(chance.choice(_TYPED))
        if turn % (turns // 10) == 0:
            print(f"turn {turn}: {usage()}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=10_000)
    turns, tally = parser.parse_args().turns, Tally()
    gpiozero.Device.pin_factory = MockFactory()
    with tempfile.TemporaryDirectory() as scratch:
        folder, picture = Path(scratch, "data"), Path(scratch, "tray.png")
        sounds = tuple(synthesize(text, Path(scratch, f"{text}.wav")) for text in _SPOKEN)
        photo(picture, [3, 5, 6])
        stand_ins = {"listen": sounds, "record": Path(os.devnull), "camera": str(picture)}
        loop, rig = assemble(Options(folder, offline=True, keyboard=True, demo=True, campaign="soak", **stand_ins))
        with closing(loop):
            buttons = Panel(rig.settings.buttons, rig.post, itertools.count().__next__)
            rig.devices |= {"voice": Sparing(rig.devices["voice"]), "buttons": buttons, "tally": tally}
            rig.script = evening(rig, sounds, turns, tally)
            for _ in loop.run():
                pass
            print(f"{dict(tally)}, {loop.table.newest} moves saved")
            print(f"written in {_IDLE_SECONDS} idle seconds: {written_while_idle(loop, rig, folder) or 'nothing'}")


def written_while_idle(loop, rig, folder):
    """Lets the loop wait for real, from a moment after its last work, and names whatever changed."""
    looks, start = [], time.monotonic()

    def look():
        if time.monotonic() - start > (2 + _IDLE_SECONDS if looks else 2):
            looks.append(written(folder))
        if len(looks) == 2:
            rig.script = iter(())

    rig.script = None
    loop.heartbeats.append(look)
    for _ in loop.run():
        pass
    return ", ".join(sorted({str(name) for name, _ in looks[0].items() ^ looks[1].items()}))


if __name__ == "__main__":
    main()
