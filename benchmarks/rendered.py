"""Reads rendered scenes that were not trained on, and counts the announcements that are wrong.

python -m models.numerals.render FOLDER --first 95000 --scenes 500
python -m benchmarks.rendered FOLDER [--lone] [--list]
"""

import argparse
import pickle
from collections import Counter, defaultdict
from pathlib import Path

import cv2
import numpy as np

from assistant.vision.dice import find_dice
from assistant.vision.dice.faces import KINDS, NOTHING, PIPS, VALUES
from assistant.vision.dice.vantage import Vantage
from models.numerals.marking import has_pips, label_of, outcome

NAMES = {PIPS: "pips", **{sides: f"d{sides}" for sides in VALUES}}


def view_of(labels):
    dice = labels[labels["kind"] != KINDS.index(NOTHING)]
    return "aside" if 2 * dice["steep"].sum() > len(dice) else "above"


def whole_scene(picture, labels):
    """A row and a result for each die shown and each announced. Clutter taken for a d6 counts against pips."""
    for kind in (KINDS[at] for at in labels["kind"][labels["whole"]]):
        if kind in NAMES:
            yield NAMES[kind], "shown"
    for die in (die for die in find_dice(picture) if not die.doubt):
        label = label_of(die.x * len(picture), die.y * len(picture), labels)
        kind = PIPS if die.sides == 6 and (label is None or has_pips(label)) else die.sides
        yield NAMES[kind], outcome(die.sides, die.value, label)


def lone_d20(picture, labels):
    """Each d20 is cut out and asked for: as a photo, and as one of a run of throws under a fixed camera.

    Three in four of those cameras are mounted on their side or upside down.
    """
    vantage = Vantage()
    for at, label in enumerate(labels[labels["whole"] & (labels["kind"] == KINDS.index(20))]):
        cut = cv2.getRectSubPix(picture, (int(2.2 * label["size"]),) * 2, label["place"].tolist())
        frame = np.rot90(cut, label["scene"] % 4).copy()
        for row, shown, given in (("photo", cut, None), ("later throw" if at else "first throw", frame, vantage)):
            yield row, "shown"
            for die in find_dice(shown, 20, given):
                if not die.doubt and max(abs(die.x - 0.5), abs(die.y - 0.5)) < 0.2:
                    yield row, outcome(die.sides, die.value, label)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--lone", action="store_true", help="read each d20 with no other die to give the view away")
    parser.add_argument("--list", action="store_true", help="name each wrong announcement")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    read, counts = lone_d20 if arguments.lone else whole_scene, defaultdict(Counter)
    for path in sorted(arguments.folder.glob("scenes-*.pickle")):
        for jpeg, labels in pickle.loads(path.read_bytes()):
            for row, result in read(cv2.imdecode(jpeg, cv2.IMREAD_COLOR), labels):
                counts[view_of(labels), row][result] += 1
                if arguments.list and result.startswith("wrong"):
                    print(labels["scene"][0], row, result)
    for (view, row), count in sorted(counts.items()):
        shown, right = count.pop("shown", 0), count.pop("right", 0)
        print(f"From {view}, {row:12}{shown:6} shown{right:6} right{count.total():4} wrong", dict(count) or "")


if __name__ == "__main__":
    main()
