"""One random scene with its labels: a table, props, dice, lights and a camera's faults."""

import itertools

import cv2
import numpy as np

from models.dice import blocks, props
from models.dice.paint import any_colour, blend, clouds, log_uniform, noise, shade
from models.dice.surfaces import surface
from models.dice.tracer import trace

SIDE = 384
NOT_A_DIE, UNREADABLE = 0, 7
_SIGNS = np.array(list(itertools.product((-1, 1), repeat=3)), float)
_FACE = np.array([(x, y, 1) for x in (-0.5, 0, 0.5) for y in (-0.5, 0, 0.5)])


class Lens:
    """A pinhole that looks at the origin. A steep view is always from the picture's bottom, as people hold cameras."""

    def __init__(self, rng, die_size):
        self.upright = rng.random() < 0.22
        pitch = np.radians(rng.uniform(22, 58) if self.upright else abs(rng.normal(0, 11)))
        roll = rng.normal(0, 0.08) if self.upright else rng.uniform(0, 2 * np.pi)
        focal = SIDE * log_uniform(rng, 1.5 if self.upright else 0.95, 4)
        self.turn = rotation((0, 0, roll)) @ rotation((np.pi - pitch, 0, 0))
        self.eye = -self.turn[2] * (focal * 2 / die_size + 1)
        self.matrix = np.array([[focal, 0, SIDE / 2], [0, focal, SIDE / 2], [0, 0, 1]]) @ self.turn
        self.rays, self.focal = np.linalg.inv(self.matrix), focal

    def project(self, points):
        seen = (np.atleast_2d(points) - self.eye) @ self.matrix.T
        return seen[:, :2] / seen[:, 2:]

    def on_table(self, pixel):
        ray = self.rays @ (*pixel, 1)
        return (self.eye - ray * self.eye[2] / ray[2])[:2]


def scene(seed):
    """The picture as JPEG; a dict for each thing in it; and whether the picture's top must stay on top."""
    rng = np.random.default_rng(seed)
    die_size = log_uniform(rng, 24, 72)
    lens, (lights, colours, ambient) = Lens(rng, die_size), any_lights(rng)
    picture = surface(rng, SIDE)
    clutter = rng.integers(2, 14) if rng.random() < 0.55 else 0
    shadow = (lens.project(-lights[0] * (1, 1, 0) / lights[0][2] * 2) - lens.project((0, 0, 0)))[0]
    others = props.scatter(rng, picture, clutter, die_size, shadow, props.MAKERS)
    placed = _throw(rng, lens, die_size)
    picture = picture * picture * table_light(rng, lens, _hulls(placed), lights, colours, ambient, die_size)
    owners = np.full((SIDE, SIDE), -1, np.int16)
    placed.sort(key=lambda thing: -np.linalg.norm(thing[3] - lens.eye))
    for number, (make, block, _, centre, turn) in enumerate(placed):
        outline = lens.project(centre + make.size * (_SIGNS * block.half) @ turn.T)
        box = np.clip(np.r_[outline.min(0) - 1, outline.max(0) + 2], 0, SIDE).astype(np.int64)
        eye, up = (lens.eye - centre) @ turn / make.size, turn[2].copy()
        trace(picture, owners, number, box, eye, turn.T @ lens.rays, block, lights @ turn, colours, ambient, up)
    if rng.random() < 0.06:
        picture = _cover(rng, picture, owners, die_size)
    things = [label for number, thing in enumerate(placed) for label in _labels(lens, owners, number, *thing)]
    things += [_thing(NOT_A_DIE, (x, y), size) for x, y, size in others]
    jpeg = photograph(rng, picture, die_size)
    picture = cv2.imdecode(jpeg, cv2.IMREAD_COLOR)
    for thing in things:
        thing["faint"] = _too_faint(picture, thing)
    return jpeg, things + lures_in(rng, picture), lens.upright


def _too_faint(picture, thing):
    """Dice lost in shadow or glare teach a network to see dice in any smudge."""
    if thing["value"] == NOT_A_DIE:
        return False
    face = cv2.getRectSubPix(picture, (int(thing["size"] * 0.7),) * 2, np.clip(thing["place"], 0, SIDE - 1).tolist())
    if thing["value"] == UNREADABLE:
        return face.std(axis=(0, 1)).max() < 9
    pips = np.array([picture[y, x] for x, y in np.clip(thing["pips"].round().astype(int), 0, SIDE - 1)])
    return np.abs(pips - np.median(face, axis=(0, 1))).max() < 16 and face.std(axis=(0, 1)).max() < 12


def lures_in(rng, picture):
    """The strongest spots of a few sizes, each of which might be taken for a pip or a whole die."""
    grey, lures = np.log(cv2.cvtColor(cv2.pyrDown(picture), cv2.COLOR_BGR2GRAY) + np.float32(16)), []
    for width in (log_uniform(rng, 0.7, 3), log_uniform(rng, 3, 9)):
        spots = np.abs(cv2.GaussianBlur(grey, (0, 0), width) - cv2.GaussianBlur(grey, (0, 0), 1.8 * width))
        rows, columns = np.nonzero(spots == cv2.dilate(spots, np.ones((15, 15), np.uint8)))
        for index in np.argsort(-spots[rows, columns])[:16]:
            size = width * rng.uniform(12, 24) if width < 3 else width * rng.uniform(5, 9)
            lures.append(_thing(NOT_A_DIE, (2.0 * columns[index], 2.0 * rows[index]), size) | {"lure": True})
    return lures


def rotation(vector):
    return cv2.Rodrigues(np.array(vector, float))[0]


def any_lights(rng):
    count = rng.choice([1, 1, 2, 3])
    slant, bearing = np.radians(rng.uniform(3, 68, count)), rng.uniform(0, 2 * np.pi, count)
    lights = np.c_[np.sin(slant) * np.cos(bearing), np.sin(slant) * np.sin(bearing), np.cos(slant)]
    fill = rng.uniform(0.06, 0.85)
    shares = rng.dirichlet(np.ones(count) * 2) * (1 - fill) / np.maximum(lights[:, 2], 0.5)
    return lights, shares[:, None] * rng.uniform(0.88, 1.12, (count, 3)), fill * rng.uniform(0.85, 1.15, 3)


def _throw(rng, lens, die_size):
    def any_kind():
        return rng.choice(["pips", "numerals", "pictures", "domino"], p=[0.8, 0.055, 0.025, 0.12])

    makes = [blocks.any_make(rng, any_kind()) for _ in range(rng.choice([1, 2, 4, 8]))]
    huddle, placed = rng.choice([0.05, 0.4, 0.9]), []
    in_rows, room = rng.random() < 0.15, min(24, int(0.3 * (SIDE / die_size) ** 2))
    for _ in range(0 if rng.random() < 0.04 else rng.integers(room // 3, room + 1)):
        make = makes[rng.integers(len(makes))]
        block, value = blocks.thrown(rng, make)
        for _ in range(8):
            spin, place = rng.uniform(0, 2 * np.pi), lens.on_table(rng.uniform(0, SIDE, 2))
            if placed and rng.random() < huddle:
                other, _, _, centre, turn = placed[rng.integers(len(placed))]
                bearing, apart = rng.uniform(0, 2 * np.pi), rng.uniform(1, 1.35)
                if in_rows or rng.random() < 0.3:
                    spin = np.arctan2(turn[1, 0], turn[0, 0]) + rng.normal(0, 0.02)
                    bearing, apart = spin + rng.integers(4) * np.pi / 2, rng.uniform(1, 1.08)
                if "domino" in (make.kind, other.kind):
                    spin, apart = spin + rng.integers(2) * np.pi / 2, apart * rng.choice([1, 1.5, 2])
                place = centre[:2] + apart * (make.size + other.size) * np.array([np.cos(bearing), np.sin(bearing)])
            turn = rotation((0, 0, spin))
            if not any(_collide(make, place, turn, *thing) for thing in placed):
                if make.kind != "domino" and rng.random() < 0.035:
                    turn = turn @ rotation((np.radians(rng.uniform(12, 45)), rng.normal(0, 0.1), 0))
                height = make.size * np.abs(turn[2]) @ block.half
                placed.append((make, block, value, np.r_[place, height], turn))
                break
    return placed


def _collide(make, place, turn, other, _block, _value, centre, other_turn):
    if np.hypot(*(place - centre[:2])) > 2.3 * (make.size + other.size):
        return False
    boxes = [
        ((x * 50, y * 50), (each.block.half[:2] * each.size * 95).tolist(), np.degrees(np.arctan2(t[1, 0], t[0, 0])))
        for each, (x, y), t in ((make, place, turn), (other, centre[:2], other_turn))
    ]
    return cv2.rotatedRectangleIntersection(*boxes)[0] != cv2.INTERSECT_NONE


def _hulls(placed):
    hulls = []
    for make, block, _, centre, turn in placed:
        inset = max(block.rounding * 0.7, 0.3 if block.ball < 2 else 0)
        points = np.vstack([_SIGNS * (block.half - inset * (1 - np.eye(3)[axis])) for axis in range(3)])
        hulls.append(centre + make.size * points @ turn.T)
    return hulls


def table_light(rng, lens, hulls, lights, colours, ambient, die_size):
    """Worked out at half size, since shadows are soft."""

    def darkness(light, softness):
        mask = np.zeros((SIDE // 2, SIDE // 2), np.uint8)
        for hull in hulls:
            outline = lens.project(hull - light * hull[:, 2:] / light[2]) * 4
            cv2.fillConvexPoly(mask, cv2.convexHull(outline.astype(np.int32)), 255, cv2.LINE_AA, 3)
        return cv2.GaussianBlur(mask, (0, 0), softness * die_size / 2)[..., None] / np.float32(255)

    lit = ambient * (1 - rng.uniform(0.2, 0.9) * darkness(np.array([0, 0, 1]), rng.uniform(0.06, 0.25)))
    for light, colour in zip(lights, colours, strict=True):
        lit = lit + colour * light[2] * (1 - darkness(light, log_uniform(rng, 0.015, 0.25)))
    return cv2.resize(lit.astype(np.float32), (SIDE, SIDE))


def _cover(rng, picture, owners, die_size):
    """Fingers or a pen above the dice."""
    mask, width = np.zeros((SIDE, SIDE), np.uint8), int(die_size * rng.uniform(0.4, 1.1))
    for _ in range(rng.integers(1, 4)):
        cv2.line(mask, rng.integers(0, SIDE, 2).tolist(), rng.integers(0, SIDE, 2).tolist(), 255, width, cv2.LINE_AA)
    owners[mask > 127] = -1
    rounded = cv2.blur(mask, (width, width)) / np.float32(255)
    return blend(picture, shade(np.tile(any_colour(rng) ** 2, (SIDE, SIDE, 1)), rounded), mask / 255)


def _thing(value, place, size, pips=(), lean=(0, 0)):
    return {"value": value, "place": np.array(place), "size": size, "pips": np.reshape(pips, (-1, 2)), "lean": lean}


def _labels(lens, owners, number, make, block, value, centre, turn):
    """A die's place is the middle of its top face, and its `lean` is that face's normal as the camera sees it."""

    def world(points):
        return centre + make.size * np.atleast_2d(points) @ turn.T

    top = world((0, 0, block.half[2]))[0]
    size = 2 * make.size * lens.focal / ((top - lens.eye) @ lens.turn[2])
    if make.kind == "domino":
        return [_thing(NOT_A_DIE, lens.project(world((x, 0, block.half[2])))[0], size) for x in (-1, 1)]
    slots = lens.project(world(_FACE)).round().astype(int)
    shown = sum(0 <= x < SIDE and 0 <= y < SIDE and owners[y, x] == number for x, y in slots)
    sight = (top - lens.eye) / np.linalg.norm(top - lens.eye)
    lean = (lens.turn @ (turn[:, 2] - sight * (turn[:, 2] @ sight)))[:2]
    if make.kind != "pips" or shown < 9:
        return [_thing(UNREADABLE, lens.project(top)[0], size, lean=lean)] if shown else []
    pips = lens.project(world(np.c_[block.pips[blocks.TOP, :value, :2], np.ones(value)]))
    return [_thing(value, lens.project(top)[0], size, pips, lean)]


def photograph(rng, picture, die_size, most_blur=0.03):
    small = SIDE // 4
    light = np.exp(rng.uniform(0, 0.45) * noise(rng, small, rng.uniform(40, 100)))
    if rng.random() < 0.25:
        edge = np.clip(noise(rng, small, rng.uniform(20, 70)) * log_uniform(rng, 2, 20), 0, 1)
        light *= 1 - rng.uniform(0.3, 0.85) * edge
    picture = shade(picture, cv2.resize(light, (SIDE, SIDE)))
    if rng.random() < 0.25:
        glare = np.clip(clouds(rng, small, 70) - 0.3, 0, 2) ** 2 * log_uniform(rng, 0.02, 0.2)
        picture += cv2.resize(glare, (SIDE, SIDE))[..., None]
    if rng.random() < 0.4:
        picture += rng.uniform(0.03, 0.2) * cv2.blur(picture, (int(die_size / 5) | 1,) * 2)
    picture = cv2.GaussianBlur(picture, (0, 0), max(0.3, die_size * log_uniform(rng, 0.004, most_blur)))
    exposure = rng.choice([log_uniform(rng, 0.6, 1.6), log_uniform(rng, 0.15, 4)]) / max(0.3, picture.mean()) ** 0.3
    cast = np.exp(rng.normal(0, 0.3) * np.array([1, 0, -0.8]) + rng.normal(0, 0.06, 3))
    picture = cv2.sqrt(cv2.transform(np.maximum(picture, 0), np.diag(cast * exposure * 0.85)))
    picture = picture + (log_uniform(rng, 0.002, 0.03) * noise(rng, SIDE, rng.uniform(1, 2)))[..., None]
    picture = cv2.convertScaleAbs(np.maximum(picture, 0), alpha=255)
    if rng.random() < 0.4:
        amount = rng.uniform(0.3, 1.8)
        picture = cv2.addWeighted(picture, 1 + amount, cv2.GaussianBlur(picture, (0, 0), 1.5), -amount, 0)
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(45, 96))])[1]
