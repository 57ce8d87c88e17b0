"""In how many photos of each folder the self test finds a wall out of view: whole, and cut to the middle 60%.

python -m benchmarks.walls FOLDER...
"""

import argparse
from pathlib import Path

import cv2

from assistant.vision.walls import open_sides


def middle(picture):
    down, across = (side // 5 for side in picture.shape[:2])
    return picture[down:-down, across:-across]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    for folder in parser.parse_args().folders:
        paths = [path for path in sorted(folder.rglob("*")) if path.suffix.lower() in (".jpg", ".jpeg", ".png")]
        faults = [(open_sides(picture), open_sides(middle(picture))) for picture in map(cv2.imread, map(str, paths))]
        whole, cut = (sum(map(bool, column)) for column in zip(*faults, strict=True))
        print(f"{folder.name}: {len(paths)} photos, faulted {whole} whole and {cut} cut")


if __name__ == "__main__":
    main()
