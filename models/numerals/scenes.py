"""One random scene with its labels: a table, props, dice and lights."""

import cv2
import numpy as np

from assistant.vision.dice.faces import ASKEW, KINDS, NOTHING, TEXTS
from models.dice.paint import log_uniform
from models.dice.scenes import SIDE, any_lights, lures_in, photograph, table_light
from models.dice.surfaces import surface
from models.numerals import clutter
from models.numerals.camera import Lens
from models.numerals.makes import Writing
from models.numerals.throws import throw
from models.numerals.tracer import Light, trace

LABEL = np.dtype(
    [
        ("scene", "i4"),
        ("place", "f4", 2),  # the middle of a cube's top face, or of any other die
        ("size", "f4"),  # a cube's side, or two thirds of another die's width
        ("kind", "i8"),  # its place in KINDS
        ("text", "i8"),  # its place in TEXTS
        ("pips", "i8"),  # on the front face
        ("either_way", "?"),  # whether the text is the same upside down
        ("whole", "?"),  # whether all of the front face is in view: a cube's top, or else the one that faces the lens
        ("astray", "?"),  # whether the front face is not the top one
        ("steep", "?"),  # whether the table is seen from so far aside that a d20's might not be
        ("lean", "f4", 2),  # the front face's normal as the camera sees it
        ("front", "f4", 2),  # from `place` to the front face's middle
        ("heading", "f4", 2),  # the numeral's up
        ("outwards", "f4", 2),
        ("tilt", "f4", 2),  # the table's normal as the camera sees it
    ]
)
_STEEP = np.cos(np.radians(26))
_FACE = np.array([(x, y, 0) for x in (-0.5, 0, 0.5) for y in (-0.5, 0, 0.5)])


def scene(glyphs, mix, seed):
    """The picture as JPEG, and the labels of its dice and of some other places."""
    rng = np.random.default_rng(seed)
    die_size = log_uniform(rng, 36, 62)
    lens, (lights, colours, ambient) = Lens(rng, die_size, mix), any_lights(rng)
    picture = clutter.form(glyphs, rng, SIDE) if rng.random() < mix.forms else surface(rng, SIDE)
    shadow = (lens.project(-lights[0] * (1, 1, 0) / lights[0][2] * 2) - lens.project((0, 0, 0)))[0]
    props = rng.integers(2, 8) * (rng.random() < mix.cluttered)
    others = clutter.scatter(rng, glyphs, picture, props, mix.most_plugs, die_size, shadow)
    placed = throw(rng, glyphs, lens, die_size, mix)
    hulls = [each.hull() for each in placed]
    picture = picture * picture * table_light(rng, lens, hulls, lights, colours, ambient, die_size)
    picture *= _contact_shadows(rng, lens, hulls, die_size)
    owners = np.full((SIDE, SIDE), -1, np.int16)
    placed.sort(key=lambda each: -np.linalg.norm(each.centre - lens.eye))
    for number, each in enumerate(placed):
        make, turn = each.piece.make, each.turn
        outline = lens.project(each.world(make.solid.corners))
        box = np.clip(np.r_[outline.min(0) - 1, outline.max(0) + 2], 0, SIDE).astype(np.int64)
        view = ((lens.eye - each.centre) @ turn / make.size, turn.T @ lens.rays)
        light = Light(lights @ turn, colours, ambient, turn[2].copy())
        trace(picture, owners, number, box, *view, each.piece.body, make.stuff, light, glyphs.maps, rng.uniform(0, 99))
    jpeg = photograph(rng, picture, die_size, 0.016)
    things = [label for number, each in enumerate(placed) for label in _labels(lens, owners, number, each)]
    dice = [thing for thing in things if KINDS[thing["kind"]] != NOTHING]
    others = [_label((x, y), size) for x, y, size in others] + [
        each for each in things if KINDS[each["kind"]] == NOTHING
    ]
    labels = np.array(dice + _decoys(rng, cv2.imdecode(jpeg, cv2.IMREAD_COLOR), dice, others), LABEL)
    labels["scene"], labels["outwards"] = seed, lens.outwards(labels["place"])
    labels["tilt"] = lens.tilts(labels["place"])
    return jpeg, labels


def _contact_shadows(rng, lens, hulls, die_size):
    """The table is darkest where a die touches it. That shows only from aside, and tells which face is down."""
    mask = np.zeros((SIDE, SIDE), np.uint8)
    for hull in hulls:
        low = hull[hull[:, 2] < hull[:, 2].min() + 0.1 * np.ptp(hull[:, 2])]
        foot = np.vstack([low, (low.mean(axis=0) + 2 * hull) / 3]) * (1, 1, 0)
        cv2.fillConvexPoly(mask, cv2.convexHull(lens.project(foot).round().astype(np.int32)), 255)
    shadows = cv2.GaussianBlur(mask, (0, 0), die_size * rng.uniform(0.04, 0.14)) / np.float32(255)
    return 1 - rng.uniform(0.3, 0.95) * shadows[..., None]


def _label(place, size, kind=NOTHING, text=ASKEW):
    label = np.zeros((), LABEL)
    label["place"], label["size"], label["whole"] = place, size, True
    label["kind"], label["text"] = KINDS.index(kind), TEXTS.index(text)
    return label


def _labels(lens, owners, number, placed):
    piece, make, frames = placed.piece, placed.piece.make, placed.piece.make.solid.frames
    top = (frames[:, 2] @ frames[piece.bottom, 2]).argmin()
    face = top if make.is_box else (frames[:, 2] @ placed.turn.T @ (lens.eye - placed.centre)).argmax()
    (right, up, normal, middle), writing = frames[face], piece.writings.get(face, Writing())
    front = placed.world(middle)[0]
    anchor = front if make.is_box else placed.centre
    place, size = lens.project(anchor)[0], 2 * make.size * lens.focal / ((anchor - lens.eye) @ lens.turn[2])
    if piece.kind == NOTHING:
        ends = (-1, 1) if make.solid.offsets[0] > 1.5 else (0,)
        return [_label(lens.project(placed.world(middle + end * right))[0], size) for end in ends]
    slots = lens.project(placed.world(middle + make.solid.room * _FACE @ (right, up, normal))).round().astype(int)
    label = _label(place, size, piece.kind, writing.text)
    label["whole"] = all(0 <= x < SIDE and 0 <= y < SIDE and owners[y, x] == number for x, y in slots)
    sight, normal = (front - lens.eye) / np.linalg.norm(front - lens.eye), placed.turn @ normal
    label["either_way"], label["astray"], label["steep"] = writing.either_way, face != top, -sight[2] < _STEEP
    label["lean"] = (lens.turn @ (normal - sight * (normal @ sight)))[:2]
    label["front"], label["pips"] = lens.project(front)[0] - place, np.count_nonzero(piece.body.pips[face, :, 2])
    heading = up * np.cos(writing.spin) - right * np.sin(writing.spin)
    heading = (lens.project(placed.world(middle + 0.1 * heading)) - lens.project(front))[0]
    label["heading"] = heading / np.linalg.norm(heading)
    return [label]


def _decoys(rng, picture, dice, others):
    """Props, spots on the table, a die's side or one pip, or a whole cluster: what fools the finder."""
    tried = []
    for other in others[:12] * 2:
        size = other["size"] * np.exp(rng.normal(0, 0.2))
        tried.append((other["place"] + rng.normal(0, rng.choice([0.05, 0.05, 0.5]) * size, 2), size))
    for die in dice[:3]:
        slip, growth = ((0.55, 1), (0.3, 0.45), (0.25, 0.35), (0.5, 2.8))[rng.integers(4)]
        tried.append(
            (die["place"] + rng.normal(0, slip * die["size"], 2), die["size"] * growth * rng.uniform(0.8, 1.2))
        )
    places, sizes = np.reshape([die["place"] for die in dice], (-1, 2)), np.array([die["size"] for die in dice])
    decoys = []
    for place, size in tried + [(lure["place"], lure["size"]) for lure in lures_in(rng, picture)[::4]]:
        on_a_die = (np.hypot(*(places - place).T) < 0.5 * sizes) & (np.abs(np.log(sizes / size)) < 0.7)
        if min(place) >= 0 and max(place) < SIDE and not on_a_die.any():
            decoys.append(_label(place, size))
    return decoys
