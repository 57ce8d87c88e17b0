"""Renders numbered scenes into a folder, skipping those that are there already."""

import argparse
import pickle
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import cv2

from models.dice.scenes import scene

_SHARD = 100


def _render_shard(folder, first):
    cv2.setNumThreads(1)
    path = folder / f"scenes-{first:06}.pickle"
    if not path.exists():
        path.with_suffix(".part").write_bytes(pickle.dumps([scene(seed) for seed in range(first, first + _SHARD)]))
        path.with_suffix(".part").rename(path)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--scenes", type=int, default=8000)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor() as pool:
        list(pool.map(partial(_render_shard, arguments.folder), range(0, arguments.scenes, _SHARD)))


if __name__ == "__main__":
    main()
