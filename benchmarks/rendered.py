"""Reads rendered scenes that were not trained on, and counts the announcements that are wrong.

python -m models.numerals.render FOLDER --first 95000 --scenes 500
python -m benchmarks.rendered FOLDER [--list]
"""

import argparse
import pickle
from collections import Counter, defaultdict
from pathlib import Path

import cv2

from assistant.vision.dice import find_dice
from assistant.vision.dice.faces import KINDS, NOTHING, VALUES
from models.numerals.marking import label_of, outcome


def view_of(labels):
    dice = labels[labels["kind"] != KINDS.index(NOTHING)]
    return "From aside" if 2 * dice["steep"].sum() > len(dice) else "From above"


def alone(picture, label, sides):
    cut = cv2.getRectSubPix(picture, (int(2.2 * label["size"]),) * 2, label["place"].tolist())
    is_sure = any(not die.doubt and max(abs(die.x - 0.5), abs(die.y - 0.5)) < 0.2 for die in find_dice(cut, sides))
    return "announced" if is_sure else "refused"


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
                label = label_of(die.x * len(picture), die.y * len(picture), labels)
                count[result := outcome(die.sides, die.value, label)] += 1
                if arguments.list and result.startswith("wrong"):
                    print(labels["scene"][0], result, die)
            for label in labels[labels["astray"] & labels["whole"] & (labels["kind"] == KINDS.index(20))]:
                for sides, hint in ((0, "kind not known"), (20, "kind known")):
                    counts[f"A d20 that shows a side face, cut out alone, {hint}"][alone(picture, label, sides)] += 1
    for view, count in counts.items():
        print(f"{view}:", *(f"\n  {name:32}{number}" for name, number in sorted(count.items())))


if __name__ == "__main__":
    main()
