"""Reads labelled photos of dice, beside the usual blob-and-cluster recipe, on one thread.

python -m benchmarks.dice FOLDER [--unseen SOURCE...] [--made HARDSHIP] [--list]

FOLDER holds labels.jsonl, whose lines have `file`, `values` and `view`. A file's first folder names its source.
"""

import argparse
import json
import time
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from assistant.vision.dice import all_sure, find_dice
from assistant.vision.pictures import load_picture
from benchmarks.hardships import HARDSHIPS


@dataclass(frozen=True)
class Result:
    label: dict
    values: list[int]
    sure: bool
    seconds: float

    @property
    def right(self):
        return self.values == sorted(self.label["values"])


def tablehand(picture):
    """A die of another kind than the d6 counts as a wrong one."""
    dice = find_dice(picture)
    return sorted(die.value if die.sides == 6 else 0 for die in dice if die.value is not None), all_sure(dice)


def usual_recipe(picture):
    """Median blur, SimpleBlobDetector, then clusters by distance. It announces whatever it finds."""
    options = cv2.SimpleBlobDetector.Params()
    options.filterByInertia, options.minInertiaRatio = True, 0.4
    options.filterByCircularity, options.minCircularity = True, 0.7
    grey = cv2.medianBlur(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), 5)
    pips = cv2.SimpleBlobDetector.create(options).detect(grey)
    if not pips:
        return [], False
    places, reach = np.array([pip.pt for pip in pips]), 4.2 * np.median([pip.size for pip in pips])
    near = np.linalg.norm(places[:, None] - places, axis=2) < reach
    groups = np.arange(len(pips))
    while not np.array_equal(groups, joined := np.where(near, groups, len(pips)).min(axis=1)):
        groups = joined
    return sorted(np.unique(groups, return_counts=True)[1].tolist()), True


def measure(reader, label, picture):
    began = time.process_time()
    values, sure = reader(picture)
    return Result(label, values, sure, time.process_time() - began)


def figures(results, unseen):
    def share(some, test):
        count = sum(map(test, some))
        return f"{count}/{len(some)} ({count / len(some):.1%})" if some else "-"

    rolls = [each for each in results if each.label["values"]]
    empty = [each for each in results if not each.label["values"]]
    overhead = [each for each in rolls if each.label["view"] == "overhead"]
    oblique = [each for each in rolls if each.label["view"] != "overhead"]
    apart = [each for each in overhead if Path(each.label["file"]).parts[0] in unseen]
    return {
        "Overhead, read exactly": share(overhead, lambda each: each.right),
        "Overhead, sure and right": share(overhead, lambda each: each.right and each.sure),
        "Unseen, read exactly": share(apart, lambda each: each.right),
        "Unseen, sure and right": share(apart, lambda each: each.right and each.sure),
        "Oblique, read exactly": share(oblique, lambda each: each.right),
        "Oblique, sure and right": share(oblique, lambda each: each.right and each.sure),
        "Any view, sure and wrong": share(rolls, lambda each: each.sure and not each.right),
        "No dice, some announced": share(empty, lambda each: each.sure),
        "No dice, some guessed": share(empty, lambda each: not each.right),
        "CPU time a photo": f"{1000 * np.mean([each.seconds for each in results]):.1f} ms",
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--unseen", nargs="+", default=[], metavar="SOURCE", help="sources to report apart")
    parser.add_argument("--made", choices=HARDSHIPS, help="make each photo harder first")
    parser.add_argument("--list", action="store_true", help="name each photo that is misread or unsure")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    labels = [json.loads(line) for line in (arguments.folder / "labels.jsonl").read_text("utf-8").splitlines() if line]
    tablehand(load_picture(arguments.folder / labels[0]["file"]))  # loads the networks
    ours, usual, rng = [], [], np.random.default_rng(0)
    for label in labels:
        picture = load_picture(arguments.folder / label["file"])
        picture = HARDSHIPS[arguments.made](picture, rng) if arguments.made else picture
        ours.append(result := measure(tablehand, label, picture))
        usual.append(measure(usual_recipe, label, picture))
        if arguments.list and not (result.right and result.sure == bool(label["values"])):
            print(label["file"], label["values"], "read as", result.values, "sure" if result.sure else "unsure")
    print(f"{'':28}{'Tablehand':20}Usual recipe")
    baseline = figures(usual, arguments.unseen)
    for name, figure in figures(ours, arguments.unseen).items():
        print(f"{name:28}{figure:20}{baseline[name]}")
    print(f"{'Ratio of CPU times':28}{sum(each.seconds for each in ours) / sum(each.seconds for each in usual):.2f}")


if __name__ == "__main__":
    main()
