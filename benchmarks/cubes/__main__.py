"""`python -m benchmarks.cubes DATA`: teaches from one source's faces, and tests on all the others.

DATA holds faces/SOURCE/SET/NAME.png, and scenes/labels.jsonl with each scene's file, faces and centres.
"""

import argparse
import json
import os
import re
import tempfile
import time
from collections import Counter
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import cv2
import numpy as np

from assistant.app.cubes.folder import teach_folder
from assistant.app.cubes.workshop import Workshop
from assistant.vision.cubes.gallery import Gallery
from assistant.vision.cubes.reader import read_cubes
from assistant.vision.marks import draw_marks
from assistant.vision.pictures import SUFFIXES, load_picture, save_picture
from benchmarks.cubes import scenes
from benchmarks.cubes.sift import Sift


def faces_in(folders):
    paths = sorted(path for folder in folders for path in folder.glob("*.png"))
    return [(re.sub(r"-\d+$", "", path.stem), load_picture(path)) for path in paths]


def teach(workshop, folder):
    for why in teach_folder(workshop, folder, folder.name).skipped.values():
        print(why)


class Tally:
    """A name of None is an untaught face, which is right only if it is left unknown."""

    def __init__(self, title, failures=None):
        self.title, self.counts, self._failures = title, Counter(), failures

    def face(self, name, given):
        self.counts["right" if given == name else "misnamed" if given else "unknown"] += 1

    def scene(self, gallery, picture, names, centres):
        reading, before = read_cubes(picture, gallery), self.counts.total() - self.counts["right"]
        size, left = np.array(picture.shape[1::-1]), list(zip(reading.cubes, reading.marks, strict=True))
        for name, centre in zip(names, centres, strict=True):
            here = [
                pair
                for pair in left
                if np.hypot(*((pair[0].x, pair[0].y) * size - centre)) < pair[1].size * size[0] / 2
            ]
            if here:
                left.remove(here[0])
                self.face(name, here[0][0].name)
            else:
                self.counts["right" if name is None and len(names) == 1 else "missed"] += 1
        self.counts.update("named phantom" if cube.name else "phantom" for cube, _ in left)
        self.counts["called tilted"] += sum(cube.tilted for cube in reading.cubes)
        if self._failures and self.counts.total() - self.counts["right"] > before:
            save_picture(self._failures / f"{self.title} {self.counts.total()}.png", draw_marks(picture, reading.marks))

    def crop(self, gallery, picture, name):
        self.scene(gallery, picture, [name], [np.array(picture.shape[1::-1]) / 2])

    def show(self):
        faces = sum(self.counts[kind] for kind in ("right", "misnamed", "unknown", "missed"))
        rest = ", ".join(f"{count} {kind}" for kind, count in sorted(self.counts.items()) if count and kind != "right")
        right = self.counts["right"]
        print(f"{self.title:<34} {right:>4} of {faces:<4} {right / max(faces, 1):6.1%}  {rest}", flush=True)


def crops(rng, gallery, sift, tests, strangers, turns, failures):
    for title, faces in (("Cropped faces", tests), ("Untaught faces", [(None, face) for _, face in strangers])):
        ours, theirs = Tally(title, failures), Tally("  plain SIFT")
        for name, face in faces * turns:
            picture = scenes.turned(rng, face)
            ours.crop(gallery, picture, name)
            theirs.face(name, sift.name(picture))
        ours.show()
        theirs.show()
    tally = Tally("Faces with their example withheld", failures)
    for name, face in tests * turns:
        tally.crop(Gallery([one for one in gallery.examples if one.face.name != name]), scenes.turned(rng, face), None)
    tally.show()


def rolls(rng, gallery, data, tests, strangers, count, failures):
    tally = Tally("Real scenes", failures)
    for label in map(json.loads, (data / "scenes" / "labels.jsonl").read_text().splitlines()):
        tally.scene(gallery, load_picture(data / label["file"]), label["faces"], label["centres"])
    tally.show()
    drawings, others = ([scenes.drawing_of(face) for _, face in faces] for faces in (tests, strangers[::3]))
    flat, solid = Tally("Loose rolls, pasted photographs", failures), Tally("Rolls rendered with side faces", failures)
    steep = Tally("The same, 45 to 55 degrees off", failures)
    for _ in range(count):
        chosen = rng.choice(len(tests), 9, replace=False)
        names = [tests[at][0] for at in chosen]
        picture, centres = scenes.pasted(rng, [tests[at][1] for at in chosen])
        flat.scene(gallery, picture, names, centres)
        picture, centres = scenes.solid(rng, [drawings[at] for at in chosen], drawings + others)
        solid.scene(gallery, picture, names, centres)
        picture, centres = scenes.solid(rng, [drawings[at] for at in chosen], drawings + others, (45, 55))
        steep.scene(gallery, picture, names, centres)
    for tally in (flat, solid, steep):
        tally.show()


def speed(rng, gallery, sift, tests):
    """Ours has a whole picture to search. SIFT is handed the nine faces already cut out."""
    ours, theirs = [], []
    for _ in range(7):
        faces = [tests[at][1] for at in rng.choice(len(tests), 9, replace=False)]
        picture, _ = scenes.pasted(rng, faces)
        start = time.process_time()
        read_cubes(picture, gallery)
        ours.append(time.process_time() - start)
        start = time.process_time()
        for face in faces:
            sift.name(face)
        theirs.append(time.process_time() - start)
    ours, theirs = np.median(ours) * 1000, np.median(theirs) * 1000
    print(f"Nine of {len(gallery.examples)} taught: {ours:.0f} ms, SIFT {theirs:.0f} ms, ratio {theirs / ours:.1f}")


def no_cubes(gallery, folder, failures):
    tally, paths = Tally("no cubes", failures), [path for path in folder.rglob("*") if path.suffix.lower() in SUFFIXES]
    for path in sorted(paths):
        tally.scene(gallery, load_picture(path), [], [])
    print(
        f"{len(paths)} photos with no cubes: {tally.counts['phantom']} unknown, {tally.counts['named phantom']} named"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--teacher", default="hlotze", help="the source whose classic faces are taught")
    parser.add_argument("--turns", type=int, default=3, help="rotations of each cropped face")
    parser.add_argument("--rolls", type=int, default=60, help="composed rolls of each kind")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--no-cubes", type=Path, metavar="DIR", help="photos, of dice say, that must show none")
    parser.add_argument("--failures", type=Path, metavar="DIR", help="save each picture that went wrong")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    rng, folders = np.random.default_rng(arguments.seed), sorted(arguments.data.glob("faces/*/*"))
    teacher = arguments.data / "faces" / arguments.teacher / "classic"
    other_sets = [folder for folder in folders if folder.name != "classic"]
    tests = faces_in(folder for folder in folders if folder.name == "classic" and folder != teacher)
    examples, strangers = faces_in([teacher]), faces_in(other_sets)
    tests = [(name, face) for name, face in tests if name in dict(examples)]
    with tempfile.TemporaryDirectory() as scratch:
        workshop = Workshop(Path(scratch))
        teach(workshop, teacher)
        gallery = workshop.gallery()
        crops(rng, gallery, Sift(examples), tests, strangers, arguments.turns, arguments.failures)
        rolls(rng, gallery, arguments.data, tests, strangers, arguments.rolls, arguments.failures)
        if arguments.no_cubes:
            no_cubes(gallery, arguments.no_cubes, arguments.failures)
        for folder in other_sets:
            teach(workshop, folder)
        speed(rng, workshop.gallery(), Sift(examples + strangers), tests)


if __name__ == "__main__":
    main()
