"""One function for each figure. Each takes a Bench and a running box, and returns one measurement or None."""

import os
import random
import sys
import time
from contextlib import closing
from pathlib import Path

import cv2
import psutil

from assistant.settings.buttons import Buttons
from benchmarks.latency.meter import Meter
from tests.support import tray
from tests.support.running_box import RunningBox
from tests.support.voices import saved, script

COMMANDS = (
    ("Sharky bites Flounder", "bite"),
    ("roll three dice", "roll"),
    ("Flounder bites Pearl", "bite"),
    ("roll four d six minus two", "roll"),
    ("where are we", "where_are_we"),
)
VOICES = ("rms", "slt", "awb")
_PINS = Buttons()
_CAMERA_SIZE = (1280, 960)


class Bench:
    """A sound card with a meter on each side, a finger for the buttons, and a tray under a fake Pi camera."""

    def __init__(self, card, folder, recognizer, models):
        self.card, self.folder, self._recognizer = card, folder, recognizer
        self.microphone, self.speaker = Meter(card, "mic"), Meter(card, "spk")
        os.mkfifo(folder / "finger")
        self._finger = os.open(folder / "finger", os.O_RDWR)
        camera = folder / "rpicam-vid"
        camera.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{Path(__file__).with_name("fake_rpicam.py")}" "$@"\n')
        camera.chmod(0o755)
        (folder / "data").mkdir()
        if models.is_dir():
            (folder / "data" / "models").symlink_to(models)
        self._variables = {
            "FINGER": str(folder / "finger"),
            "FILM": str(folder),
            "PATH": f"{folder}{os.pathsep}{os.environ['PATH']}",
            "TABLEHAND_DATA_DIR": str(folder / "data"),
            "TABLEHAND_OFFLINE": "1",
            "OPENBLAS_NUM_THREADS": "1",
        }

    def box(self, *options):
        self.film([[]])
        devices = ("--camera", "pi", "--web", "127.0.0.1:0")
        return self._run("box_on_mock_pins", "--demo", "--campaign", "bench", *devices, *options)

    def baseline(self):
        return self._run("tutorial")

    def button(self, name, way):
        moment = time.monotonic()
        os.write(self._finger, f"{getattr(_PINS, name)} {way}\n".encode())
        return moment

    def tap(self, name):
        moment = self.button(name, "down")
        time.sleep(0.08)
        self.button(name, "up")
        return moment

    def say(self, *parts, voice):
        """Returns the moment at which the speech ended."""
        self.card.speak(saved(script(*parts, 0.03, voice=voice), self.folder / "speech.wav"))
        return self.microphone.wait_for_quiet(0.05)

    def film(self, scenes):
        self.film_pictures(
            [cv2.resize(tray.tray(dice), _CAMERA_SIZE, interpolation=cv2.INTER_CUBIC) for dice in scenes]
        )

    def film_pictures(self, pictures):
        for number, picture in enumerate(pictures):
            cv2.imwrite(str(self.folder / f"{number}.jpg"), picture, [cv2.IMWRITE_JPEG_QUALITY, 90])
        (self.folder / "draft").write_text(" ".join(f"{number}.jpg" for number in range(len(pictures))))
        (self.folder / "draft").rename(self.folder / "next")

    def silence(self, box, *lines):
        for line in (*lines, "stop"):
            box.type(line)
        box.next_record(lambda record: record["heard"] == "stop")
        self.speaker.wait_for_quiet(0.9 + random.random() / 10)  # never in step with a block or a frame

    def close(self):
        self.microphone.close()
        self.speaker.close()
        os.close(self._finger)

    def _run(self, module, *arguments):
        program = [sys.executable, "-m", f"benchmarks.latency.{module}"]
        arguments = (*arguments, "--recognizer", self._recognizer)
        return RunningBox(self.card, *arguments, program=program, variables=self._variables)


def bench_on(card, folder, recognizer, models):
    return closing(Bench(card, folder, recognizer, models))


def baseline_answer(bench, baseline, number):
    (text, intent), voice = _command(number)
    time.sleep(0.5)
    ended = bench.say(text, voice=voice)
    record = baseline.next_record(seconds=30)
    return bench.speaker.first_after(ended) - ended if record and record["intent"] == intent else None


def spoken_answer(bench, box, number):
    (text, intent), voice = _command(number)
    return _answer(bench, box, bench.say("hey jarvis", 0.1, text, voice=voice), intent)


def released_answer(bench, box, number):
    """TALK is let go a tenth of a second after the last word."""
    (text, intent), voice = _command(number)
    bench.button("talk", "down")
    ended = bench.say(0.3, text, voice=voice)
    time.sleep(max(0, ended + 0.1 - time.monotonic()))
    return _answer(bench, box, bench.button("talk", "up"), intent)


def button_answer(bench, box, number):
    """NEXT names the next cube of a new spell, so the words have not been rendered before."""
    if number % 8 == 0:
        bench.silence(box, "cancel", "Pearl casts a spell")
    pressed = bench.tap("next")
    delay = bench.speaker.first_after(pressed) - pressed
    bench.speaker.wait_for_quiet(0.5 + random.random() / 10)
    return delay


def button_silence(bench, box, number):
    """Pressed as a sentence begins, so that the silence is not one of the reply's own pauses."""
    box.type("help")
    bench.speaker.first_after(time.monotonic())
    time.sleep(random.random() / 20)
    pressed = bench.tap("talk")
    delay = bench.speaker.wait_for_quiet() - pressed
    return delay if delay > 0 else None


def dice_answer(bench, box, number):
    values = [random.randint(1, 6) for _ in range(4)]
    bench.film([[]])
    bench.silence(box, "cancel", "roll four dice")
    bench.film([tray.scatter(values, seed=4 * number + tumble) for tumble in range(4)])
    record = box.next_record(lambda record: record["reply"], seconds=15)
    if not record:
        return None
    rested = float((bench.folder / "rested").read_text())
    return bench.speaker.first_after(rested) - rested


def processes_of(box):
    parent = psutil.Process(box.process.pid)
    return [each for each in (parent, *parent.children()) if "fake_rpicam" not in " ".join(each.cmdline())]


def megabytes(box):
    """A library that two of the processes share counts once."""
    return sum(each.memory_full_info().pss for each in processes_of(box)) / 1e6


def idle_share(box, seconds):
    processes = processes_of(box)
    before = sum(sum(each.cpu_times()[:2]) for each in processes)
    time.sleep(seconds)
    return 100 * (sum(sum(each.cpu_times()[:2]) for each in processes) - before) / seconds


def _command(number):
    return COMMANDS[number % len(COMMANDS)], VOICES[number % len(VOICES)]


def _answer(bench, box, moment, intent):
    record = box.next_record(lambda record: record["reply"], seconds=15)
    delay = bench.speaker.first_after(moment) - moment if record and record["intent"] == intent else None
    bench.silence(box, *["undo"] * (delay is not None and intent == "bite"))
    return delay
