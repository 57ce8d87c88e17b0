"""Renders numbered scenes into a folder, skipping those that are there already."""

import argparse
import pickle
from pathlib import Path

import cv2

from models.dice.scenes import scene

_SHARD = 100


def main(scenes_for, usual_count, options=()):
    """`scenes_for` is given the arguments, and gives the function from a seed to its scene. `options` are parsers."""
    parser = argparse.ArgumentParser(description=__doc__, parents=options)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--scenes", type=int, default=usual_count)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    cv2.setNumThreads(1)
    scene_from = scenes_for(arguments)
    for first in range(arguments.first, arguments.first + arguments.scenes, _SHARD):
        if not (path := arguments.folder / f"scenes-{first:06}.pickle").exists():
            shard = [scene_from(seed) for seed in range(first, first + _SHARD)]
            path.with_suffix(".part").write_bytes(pickle.dumps(shard))
            path.with_suffix(".part").rename(path)


if __name__ == "__main__":
    main(lambda _: scene, 8000)
