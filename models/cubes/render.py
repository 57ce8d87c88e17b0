"""`python -m models.cubes.render FOLDER SEED COUNT`: renders one shard of training pictures."""

import pickle
import sys
from importlib.util import find_spec
from pathlib import Path

import cv2
import numpy as np

from models.cubes import art
from models.cubes.scene import ink_to_face
from models.cubes.throws import SIZE, any_throw

PATCH, HALF_SIDE = 80, 30
_PHOTOS = ("brick", "grass", "gravel", "coffee", "coins", "astronaut", "chelsea", "camera", "text", "page")
"""Public-domain and CC0 samples of scikit-image, as tables and clutter."""


def _patch(rng, picture, top, slack):
    """Cut as the finder would cut it, a little off. Also gives the move from the patch to the picture."""
    turn = cv2.getRotationMatrix2D((0, 0), rng.uniform(0, 360), np.exp(rng.normal(0, 0.08)))[:, :2]
    stretch = top[:, :2] @ (np.eye(2) + rng.normal(0, slack, (2, 2))) @ turn / HALF_SIDE
    centre = top[:, 2] + top[:, :2] @ rng.normal(0, 1.5 * slack, 2)
    move = np.column_stack([stretch, centre - stretch @ np.full(2, (PATCH - 1) / 2)])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(picture, move, (PATCH, PATCH), flags=flags, borderMode=cv2.BORDER_REPLICATE), move


def _patches(rng, picture, lens, cubes, tops, decoys):
    """Each with its ink, or with None if it shows no picture cube's top face."""
    for cube, top in zip(cubes, tops, strict=True):
        if top[:, 2].min() < 0.35 * lens.side or top[:, 2].max() > SIZE - 0.35 * lens.side:
            continue
        for _ in range(1 if cube.is_die else 2):
            patch, move = _patch(rng, picture, top, rng.choice([0.03, 0.07]))
            to_patch = cv2.invertAffineTransform(move) @ np.vstack([top, (0, 0, 1)]) @ ink_to_face()
            ink = cv2.warpAffine(cv2.GaussianBlur(cube.inks[0], (0, 0), 0.8), to_patch, (PATCH, PATCH))
            yield patch, None if cube.is_die else ink
    for centre in [*decoys[:4], *rng.uniform(0, SIZE, (2, 2))]:
        if all(np.hypot(*(centre - top[:, 2])) > 0.7 * lens.side for top in tops):
            yield _patch(rng, picture, np.column_stack([np.eye(2) * lens.side / 2, centre]), 0.05)[0], None


def _wrong_sizes(rng, picture, tops):
    """What the finder may take for a cube at the wrong scale: a part of one drawing, or the whole tray."""
    for top in tops[:3]:
        if abs(np.linalg.det(top[:, :2])) > 28**2 and 0 < top[:, 2].min() <= top[:, 2].max() < SIZE:
            part = np.column_stack([top[:, :2] * rng.uniform(0.2, 0.45), top @ (*rng.uniform(-0.45, 0.45, 2), 1)])
            yield _patch(rng, picture, part, 0.05)[0], None
    if len(tops) > 3 and rng.random() < 0.6:
        margin = int(rng.integers(0, 14))
        tray = cv2.resize(picture, (PATCH - 2 * margin,) * 2, interpolation=cv2.INTER_AREA)
        yield cv2.copyMakeBorder(tray, *[margin] * 4, cv2.BORDER_CONSTANT), None


def render(folder, seed, count):
    rng = np.random.default_rng(seed)
    samples = Path(find_spec("skimage").origin).parent / "data"
    photos = [cv2.imread(str(samples / f"{name}.png")) for name in _PHOTOS]
    drawings = [art.any_drawing(rng) for _ in range(2 * count)]
    scenes, patches = [], []
    for _ in range(count):
        picture, lens, cubes, tops, decoys = any_throw(rng, drawings, photos)
        scenes.append((picture, lens.side, lens.lean, tops, [cube.is_die for cube in cubes]))
        patches += [*_patches(rng, picture, lens, cubes, tops, decoys), *_wrong_sizes(rng, picture, tops)]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{seed}.finder").write_bytes(pickle.dumps(scenes))
    (folder / f"{seed}.ink").write_bytes(pickle.dumps(patches))


if __name__ == "__main__":
    cv2.setNumThreads(1)
    render(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
