"""Reads labelled photos of single dice with numerals, with their kind given and not, on one thread.

python -m benchmarks.numerals FOLDER [--sources SOURCE...] [--made HARDSHIP] [--list]

FOLDER holds labels.jsonl, whose lines have `file`, `sides` and the `face` as printed. A file's first folder names its
source. The labelled die is the one nearest the middle, since some photos have others lying outside the tray.
"""

import argparse
import json
import math
import time
from collections import Counter, defaultdict
from pathlib import Path

import cv2
import numpy as np

from assistant.vision.dice import find_dice
from assistant.vision.pictures import load_picture
from benchmarks.dice import usual_recipe
from benchmarks.hardships import HARDSHIPS


def outcome(dice, label):
    die = min(dice, key=lambda die: math.hypot(die.x - 0.5, die.y - 0.5), default=None)
    if die is None or die.doubt:
        return "unsure"
    value = label["face"] or (10 if label["sides"] == 10 else 0)
    return "right" if (die.sides, die.value) == (label["sides"], value) else "wrong"


def timed(function, *arguments):
    began = time.process_time()
    return function(*arguments), time.process_time() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sources", nargs="+", metavar="SOURCE", help="read only these")
    parser.add_argument("--made", choices=HARDSHIPS, help="make each photo harder first")
    parser.add_argument("--list", action="store_true", help="name each photo that is misread or unsure")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    labels = [json.loads(line) for line in (arguments.folder / "labels.jsonl").read_text("utf-8").splitlines() if line]
    find_dice(load_picture(arguments.folder / labels[0]["file"]))  # loads the networks
    counts, seconds, rng = defaultdict(Counter), defaultdict(lambda: np.zeros(2)), np.random.default_rng(0)
    for label in labels:
        source = Path(label["file"]).parts[0]
        if arguments.sources and source not in arguments.sources:
            continue
        picture = load_picture(arguments.folder / label["file"])
        picture = HARDSHIPS[arguments.made](picture, rng) if arguments.made else picture
        known, (unknown, spent) = find_dice(picture, label["sides"]), timed(find_dice, picture)
        usual = timed(usual_recipe, picture)[1]
        results = [("known", outcome(known, label)), ("unknown", outcome(unknown, label))]
        for group in (f"{source} d{label['sides']}", "all d6" if label["sides"] == 6 else "all d8 to d100"):
            counts[group].update([*results, "photos", *["crowded"] * (len(known) > 1)])
        for group in (source, "all"):
            seconds[group] += (spent, usual)
        if arguments.list and any(result != "right" for _, result in results):
            print(label["file"], results, [(d.sides, d.value, f"{d.confidence:.2f}", d.doubt) for d in known])
    print(f"{'Sure and right, sure and wrong':32}{'Photos':8}{'Kind known':20}{'Not known':20}With other finds")
    for group, count in sorted(counts.items(), key=lambda item: item[0].startswith("all")):
        known, unknown = (
            f"{count[kind, 'right']} ({count[kind, 'right'] / count['photos']:.0%}), {count[kind, 'wrong']}"
            for kind in ("known", "unknown")
        )
        print(f"{group:32}{count['photos']:<8}{known:20}{unknown:20}{count['crowded']}")
    for group, (ours, usual) in seconds.items():
        print(f"CPU time, {group}: {ours / usual:.1f} times the usual recipe's")


if __name__ == "__main__":
    main()
