"""Times the real program through a virtual sound card, beside the usual tutorial loop."""

import argparse
import compileall
import contextlib
import os
import platform
import random
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
import platformdirs

from assistant.downloads.moonshine import MOONSHINE
from assistant.speech.card.speaker import REST_AFTER_SECONDS
from benchmarks.latency import trials
from benchmarks.latency.throttle import slowed
from tests.support.sound_card import sound_card


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.latency", description=__doc__)
    parser.add_argument("--trials", type=int, default=15, help="how often to measure each delay")
    parser.add_argument("--recognizer", choices=("pocketsphinx", "vosk"), default="pocketsphinx")
    parser.add_argument(
        "--slowed", type=float, metavar="TIMES", help="stand in for a Pi, which is about 5 times slower"
    )
    arguments = parser.parse_args()
    random.seed(0)
    compileall.compile_dir("assistant", quiet=1)  # as any install does
    data_dir = Path(os.environ.get("TABLEHAND_DATA_DIR") or platformdirs.user_data_dir("tablehand", False)).absolute()
    print(f"{platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}, {arguments.recognizer}")
    if MOONSHINE.is_present(data_dir):
        print(f"Both ears, with Moonshine from {data_dir}\n")
    else:
        print(f"THE FIRST EAR ALONE: Moonshine is not in {data_dir}, so fetch it or set TABLEHAND_DATA_DIR.\n")
    print(f"{'':44}{'median':>8}{'p95':>8}{'target':>8}{'trials':>8}")
    with (
        sound_card() as card,
        tempfile.TemporaryDirectory() as folder,
        trials.bench_on(card, Path(folder), arguments.recognizer, data_dir / "models") as bench,
    ):
        if arguments.slowed:
            measure_slowed(bench, arguments.trials, arguments.slowed)
        else:
            measure(bench, arguments.trials)


def repeated(bench, count, trial, box):
    delays = [None] * count
    for number in range(count):
        with contextlib.suppress(TimeoutError):
            delays[number] = trial(bench, box, number)
    return delays


def measure_slowed(bench, count, times):
    """A command that lost any sound is refused, and so shows in the count."""
    repeat, box, began = partial(repeated, bench, count), bench.box(), time.monotonic()
    with slowed(box, times), box:
        show("Start to ready, s", [bench.speaker.first_after(began) - began])
        bench.silence(box, "you roll for us")
        show("End of speech to first sound, s", repeat(trials.spoken_answer, box), 1.5)
        show("TALK released to first sound, s", repeat(trials.released_answer, box), 1.5)
        show("Button to first sound, s", repeat(trials.button_answer, box), 1.5)
        bench.silence(box, "cancel", "use the camera")
        show("Dice at rest to first sound, s", repeat(trials.dice_answer, box), 1.5)


def measure(bench, count):
    repeat = partial(repeated, bench, count)
    with bench.baseline() as baseline:
        slow = show("Baseline: end of speech to first sound, s", repeat(trials.baseline_answer, baseline))
    starts = []
    for _ in range(max(1, count // 3)):
        box, began = bench.box(), time.monotonic()
        with box:
            starts.append(bench.speaker.first_after(began) - began)
        bench.speaker.wait_for_quiet(0.3)
    with bench.box() as box:
        bench.silence(box, "you roll for us")
        quick = show("End of speech to first sound, s", repeat(trials.spoken_answer, box), 0.55)
        print(f"{'  as a share of the baseline':44}{quick[0] / slow[0]:8.2f}{quick[1] / slow[1]:8.2f}{0.35:8}")
        show("TALK released to first sound, s", repeat(trials.released_answer, box), 0.25)
        show("Button to silence, s", repeat(trials.button_silence, box), 0.1)
        show("Button to first sound, s", repeat(trials.button_answer, box), 0.1)
        bench.silence(box, "cancel", "use the camera")
        show("Dice at rest to first sound, s", repeat(trials.dice_answer, box), 0.5)
        bench.silence(box, "cancel")
        show("Start to ready, s", starts, 3)
        time.sleep(REST_AFTER_SECONDS)
        idle = [(trials.idle_share(box, 3), trials.megabytes(box)) for _ in starts]
        show("Memory after all that, MB", [each[1] for each in idle], 400)
        show("Idle, listening and watching, % of a core", [each[0] for each in idle], 5)


def show(name, values, target=""):
    """A trial that went wrong has no time, and shows in the count."""
    good = [value for value in values if value is not None]
    median, p95 = np.percentile(good or [np.nan], [50, 95])
    print(f"{name:44}{median:8.2f}{p95:8.2f}{target:>8}{f'{len(good)}/{len(values)}':>8}", flush=True)
    return median, p95


if __name__ == "__main__":
    main()
