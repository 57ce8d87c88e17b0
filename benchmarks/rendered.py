"""Reads rendered scenes that were not trained on, and counts the announcements that are wrong.

python -m models.numerals.render FOLDER --first 90000 --scenes 300
python -m benchmarks.rendered FOLDER [--list]
"""

import argparse
import pickle
from collections import Counter, defaultdict
from pathlib import Path

import cv2
import numpy as np

from assistant.vision.dice import find_dice
from assistant.vision.dice.faces import BAR, KINDS, NOTHING, PIPS, STRANGE, TEXTS, VALUES


def label_of(die, labels, side):
    things = labels[labels["kind"] != KINDS.index(NOTHING)]
    apart = np.linalg.norm(things["place"] - (die.x * side, die.y * side), axis=1) / things["size"]
    return things[apart.argmin()] if len(things) and apart.min() < 0.7 else None


def outcome(die, label):
    """The labels have no values for pips, so those are not judged."""
    if label is None:
        return "wrong: no die"
    kind, text = KINDS[label["kind"]], TEXTS[label["text"]].replace(BAR, "1")
    if kind == PIPS and die.sides == 6:
        return "pips"
    if kind != die.sides:
        return "wrong: a die that is not read" if kind == STRANGE else "wrong: kind"
    if label["astray"]:
        return "wrong: not the top face"
    return "right" if text.isdigit() and die.value == (10 if text == "0" else int(text)) else "wrong: number"


def view_of(labels):
    dice = labels[labels["kind"] != KINDS.index(NOTHING)]
    return "From aside" if 2 * dice["steep"].sum() > len(dice) else "From above"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--list", action="store_true", help="name each wrong announcement")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    counts = defaultdict(Counter)
    for path in sorted(arguments.folder.glob("scenes-*.pickle")):
        for jpeg, labels in pickle.loads(path.read_bytes()):
            picture, count = cv2.imdecode(jpeg, cv2.IMREAD_COLOR), counts[view_of(labels)]
            count["dice with numerals"] += int((labels["whole"] & (labels["kind"] < len(VALUES))).sum())
            for die in (die for die in find_dice(picture) if not die.doubt):
                count[result := outcome(die, label_of(die, labels, len(picture)))] += 1
                if arguments.list and result.startswith("wrong"):
                    print(labels["scene"][0], result, die)
    for view, count in counts.items():
        print(f"{view}:", *(f"\n  {name:32}{number}" for name, number in sorted(count.items())))


if __name__ == "__main__":
    main()
