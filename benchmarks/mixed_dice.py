"""Rolls three kinds of dice by camera, through the whole program, on pictures pieced together from photographs.

python -m benchmarks.mixed_dice FOLDER [--throws N]

FOLDER holds photos of one die in the middle of one tray, named by kind and face: d20-19.jpg.
"""

import argparse
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import cv2
import numpy as np

from assistant.rules.wording import spoken

HALF_A_TILE = 140


def middle_of(path):
    photo = cv2.imread(str(path))
    y, x = photo.shape[0] // 2, photo.shape[1] // 2
    return photo[y - HALF_A_TILE : y + HALF_A_TILE, x - HALF_A_TILE : x + HALF_A_TILE]


def reply_to(line, picture):
    with tempfile.TemporaryDirectory() as folder:
        cv2.imwrite(f"{folder}/throw.png", picture)
        flags = ["--keyboard", "--game", "open", "--data-dir", f"{folder}/data", "--camera", f"{folder}/throw.png"]
        lines = f"use the camera for dice\n{line}\n"
        ran = subprocess.run([sys.executable, "-m", "assistant", *flags], input=lines, text=True, capture_output=True)
    return ran.stdout.splitlines()[-1]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--throws", type=int, default=12, metavar="N")
    arguments, chance, counts = parser.parse_args(), random.Random(1), Counter()
    for _ in range(arguments.throws):
        dice = [(sides, chance.randint(1, sides)) for sides in chance.sample((6, 8, 10, 12, 20), 3)]
        tiles = [middle_of(arguments.folder / f"d{n}-{face % 10 if n == 10 else face}.jpg") for n, face in dice]
        chance.shuffle(tiles)
        picture = cv2.copyMakeBorder(np.hstack(tiles), 200, 200, 60, 60, cv2.BORDER_REPLICATE)
        reply = reply_to("roll " + " + ".join(f"d{sides}" for sides, _ in dice), picture)
        is_right = all(f"{spoken(face)} on one d {spoken(sides)}" in reply.lower() for sides, face in dice)
        counts[outcome := "right" if is_right else "wrong" if " on one d " in reply else "asked"] += 1
        print(outcome, dice, reply)
    print(dict(counts))


if __name__ == "__main__":
    main()
