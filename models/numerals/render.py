"""Renders numbered scenes into a folder that holds glyphs.npz, skipping those that are there already."""

import argparse
import pickle
from pathlib import Path

import cv2

from models.numerals.glyphs import Glyphs
from models.numerals.scenes import scene

_SHARD = 100


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--scenes", type=int, default=4000)
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    glyphs = Glyphs(arguments.folder / "glyphs.npz")
    for first in range(0, arguments.scenes, _SHARD):
        if not (path := arguments.folder / f"scenes-{first:06}.pickle").exists():
            shard = [scene(glyphs, seed) for seed in range(first, first + _SHARD)]
            path.with_suffix(".part").write_bytes(pickle.dumps(shard))
            path.with_suffix(".part").rename(path)


if __name__ == "__main__":
    main()
