"""`python -m benchmarks.cubes.unaided DATA`: learns each source's cubes unaided, from throws, and checks every name.

DATA is as for `benchmarks.cubes`. SigLIP must have been fetched into the data folder.
"""

import argparse
import json
import os
import re
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import cv2
import numpy as np

from assistant.app.cubes.faces import shipped_faces
from assistant.app.cubes.learning import Learner
from assistant.app.cubes.workshop import Workshop
from assistant.downloads.siglip import NETWORK, SIGLIP
from assistant.networks import open_network
from assistant.rules.cubes import faces_called, is_guess, unhedged
from assistant.vision.cubes import namer_worker
from assistant.vision.cubes.gallery import Gallery
from assistant.vision.cubes.notebook import key_of
from assistant.vision.pictures import load_picture
from benchmarks.cubes import scenes
from benchmarks.cubes.__main__ import Tally
from models.cubes import art

SOURCES = ("hlotze/classic", "marvinody/classic", "ethanvernon/voyages", "skwangles/actions")
ICONS = """alarm archive armchair barbell bell bicycle anchor brain bus bed calendar trophy car cat cookie crown
envelope scissors flag ghost gift wrench heart hourglass leaf robot rocket"""


class Remembering:
    """Stands in for the child process. It looks at no picture twice, and times those that it does."""

    def __init__(self, network, folder):
        self._network, self._folder, self.seconds = cache(lambda: open_network(network)), folder, []

    def fits(self, picture):
        if not (path := self._folder / f"{key_of(picture)}.npy").exists():
            network, start = self._network(), time.process_time()
            np.save(path, namer_worker.vectors_of(network, picture))
            self.seconds.append(time.process_time() - start)
        return namer_worker.fits_of(np.load(path))

    def close(self):
        pass


def cubes_in(folder):
    """Each cube's faces, as names and pictures."""
    listed, cubes = [face for face in shipped_faces() if face.set == folder.name], defaultdict(dict)
    for path in sorted(folder.glob("*.png")):
        (face,) = faces_called(re.sub(r"-\d+$", "", path.stem), listed)
        cubes[face.cube][face.name] = load_picture(path)
    return [list(cube.items()) for cube in cubes.values()]


def throws_of(rng, cubes, compose):
    """Three throws by chance, and then each cube turned to a face that has not come up."""
    orders = [[*(first := rng.integers(len(cube), size=3)), *(set(range(len(cube))) - set(first))] for cube in cubes]
    for round_ in range(max(map(len, orders))):
        up = [cube[order[round_ % len(order)]] for cube, order in zip(cubes, orders, strict=True)]
        picture, centres = compose(rng, [face for _, face in up])
        yield picture, [name for name, _ in up], centres


def real_scenes(data):
    labels = map(json.loads, (data / "scenes" / "labels.jsonl").read_text().splitlines())
    return [(load_picture(data / label["file"]), label["faces"], label["centres"]) for label in labels]


def truths(cubes, picture, names, centres):
    """The name of the cube at each crop, or None if it is no top face."""
    gaps = [np.hypot(*(np.array(centres) - np.multiply((cube.x, cube.y), picture.shape[1::-1])).T) for cube in cubes]
    return [names[gap.argmin()] if gap.min() < 30 else None for gap in gaps]


def kind_of(name, truth):
    is_right = unhedged(name) == truth
    return ("hedged right" if is_right else "hedged wrong") if is_guess(name) else "right" if is_right else "WRONG"


@contextmanager
def new_box(namer):
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(Learner(box := Workshop(Path(scratch)), Path(scratch), namer=namer)) as learner,
    ):
        yield box, learner


def name_throw(learner, crops):
    gathered = learner.gather(crops).cubes
    learner.name_some(len(crops) * 2)
    return gathered


def learn(title, throws, box, learner):
    """Every name is checked after every throw. Gives one crop of each face."""
    said, truth_of, crops, start = Counter(), {}, {}, time.process_time()
    for picture, names, centres in throws:
        cubes = box.read(picture).cubes
        gathered = name_throw(learner, cubes)
        for cube, truth in zip(gathered, truths(cubes, picture, names, centres), strict=True):
            truth_of[key_of(cube.picture)] = truth
            if cube.key and truth:
                crops.setdefault(truth, cube)
        lessons = [lesson for taught in box.sets() for lesson in taught.lessons]
        now = {(each.name, truth_of.get(key_of(each.pictures[0]))) for each in lessons}
        said.update(now)
    kinds = {(name, truth): kind_of(name, truth) for name, truth in said}
    right = {truth for name, truth in now if kinds[name, truth] == "right"}
    hedged = {truth for name, truth in now if kinds[name, truth] == "hedged right"} - right
    wrong = [pair for pair, kind in kinds.items() if kind == "WRONG"]
    shown = {name for _, names, _ in throws for name in names}
    print(f"{title}: of {len(shown)}, {len(right)} right and {len(hedged)} more right but hedged; {len(now)} kept")
    print(f"  ever wrong with no hedge: {wrong}; {time.process_time() - start:.0f} s")
    print("  ", sorted((truth or "", name) for name, truth in now if kinds[name, truth] != "right"), shown - set(crops))
    return crops


def rethrow(title, rng, sets, namer, count, rounds=1):
    """New boxes that meet faces already cut out. `sets` are each one's cubes, and how many of them to take."""
    tally, wrong = Counter(), Counter()
    for _ in range(count):
        cubes = [cubes[at] for cubes, taken in sets for at in rng.permutation(len(cubes))[:taken]]
        cubes, truth_of = [[cube[at] for at in rng.permutation(len(cube))] for cube in cubes], {}
        with new_box(namer) as (box, learner):
            for round_ in range(rounds):
                up = [cube[round_ % len(cube)] for cube in cubes]
                name_throw(learner, [replace(crop, name=None, set="", key="") for _, crop in up])
                truth_of |= {crop.picture: name for name, crop in up}
            named = [(each.name, truth_of[each.pictures[0]]) for taught in box.sets() for each in taught.lessons]
        tally.update(kind_of(*pair) for pair in named)
        wrong.update(pair for pair in named if kind_of(*pair) == "WRONG")
    print(f"  {title}, mean of {count}:", {kind: round(n / count, 2) for kind, n in tally.items()}, dict(wrong))


def read_others(rng, box, data, source, shown, rolls):
    """With another source's pictures where there is one. Only faces that were `shown`; a guess counts as no name."""
    gallery = Gallery([each for each in box.gallery().examples if not is_guess(each.face.name)])
    other = {"hlotze/classic": "marvinody/classic", "marvinody/classic": "hlotze/classic"}.get(source, source)
    if source == "hlotze/classic":
        tally = Tally("  real scenes")
        for scene in real_scenes(data):
            tally.scene(gallery, *scene)
        tally.show()
    tally, cubes = Tally(f"  rolls of {other}"), cubes_in(data / "faces" / other)
    cubes = [[face for face in cube if face[0] in shown] for cube in cubes]
    for _ in range(rolls):
        picture, names, centres = next(throws_of(rng, cubes, scenes.pasted))
        tally.scene(gallery, picture, names, centres)
    tally.show()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--data-dir", type=Path, required=True, help="where SigLIP is")
    parser.add_argument("--sources", nargs="+", default=[*SOURCES, "icons"])
    parser.add_argument("--cache", type=Path, help="keeps each picture's vectors, for another run")
    parser.add_argument("--firsts", type=int, default=30, help="first throws, made up of the faces that were seen")
    parser.add_argument("--rolls", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    with tempfile.TemporaryDirectory() as scratch:
        namer = Remembering(SIGLIP.folder(arguments.data_dir) / NETWORK, arguments.cache or Path(scratch))
        seen = {source: run(source, arguments, namer) for source in arguments.sources}
        for other, taken in ((SOURCES[2], 4), ("icons", 3)):
            if SOURCES[0] in seen and other in seen:
                rng, sets = np.random.default_rng(arguments.seed), [(seen[SOURCES[0]], 9 - taken), (seen[other], taken)]
                print(f"{9 - taken} classic cubes with {taken} of {other}")
                rethrow("first throw", rng, sets, namer, arguments.firsts)
                rethrow("six throws", rng, sets, namer, 3, rounds=6)
    if namer.seconds:
        print(f"SigLIP took {np.median(namer.seconds):.1f} s for each of {len(namer.seconds)} pictures")


def run(source, arguments, namer):
    rng, faces = np.random.default_rng(arguments.seed), arguments.data / "faces"
    if source == "icons":
        drawn = [(name, art.fitted(art.glyph(f"{name}-light"), 0.8)) for name in ICONS.split()]
        cubes = [drawn[start::9] for start in range(9)]
        throws = list(throws_of(rng, cubes, lambda rng, up: scenes.solid(rng, up, [art.pips(1)], (0, 20))))
    else:
        cubes = cubes_in(faces / source)
        throws = real_scenes(arguments.data) if "marvinody" in source else list(throws_of(rng, cubes, scenes.pasted))
    with new_box(namer) as (box, learner):
        crops = learn(source, throws, box, learner)
        seen = [[(name, crops[name]) for name, _ in cube if name in crops] for cube in cubes]
        rethrow("first throw", rng, [(seen, 9)], namer, arguments.firsts)
        if source in SOURCES and arguments.rolls:
            read_others(
                rng, box, arguments.data, source, {name for _, names, _ in throws for name in names}, arguments.rolls
            )
    return seen


if __name__ == "__main__":
    main()
