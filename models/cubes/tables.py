"""What cubes lie on and among: cloth, wood, paper with drawings, and clutter. Colours run from 0 to 1."""

import cv2
import numpy as np


def noise(rng, size, rows, columns=None):
    coarse = rng.standard_normal((rows, columns or rows), np.float32)
    return cv2.resize(coarse, (size, size), interpolation=cv2.INTER_CUBIC)


def any_colour(rng):
    kind = rng.random()
    if kind < 0.25:
        return rng.uniform(0.02, 0.3) * rng.uniform(0.7, 1.3, 3)
    if kind < 0.55:
        return rng.uniform(0.6, 0.95) * rng.uniform(0.94, 1.05, 3)
    if kind < 0.8:
        return rng.uniform(0.25, 0.9) * np.array([1, 1, 1]) * (1 - rng.uniform(0.2, 0.7) * np.array([1, 0.5, 0]))
    return rng.uniform(0.05, 0.9, 3)


def _surface(rng, size, photos):
    if photos and rng.random() < 0.17:
        photo = photos[rng.integers(len(photos))]
        zoom = cv2.getRotationMatrix2D(rng.uniform(100, 300, 2).tolist(), rng.uniform(0, 360), rng.uniform(0.5, 2.5))
        photo = cv2.warpAffine(photo, zoom, (size, size), borderMode=cv2.BORDER_REFLECT)
        return photo.astype(np.float32) * (rng.uniform(0.5, 1, 3) / 255).astype(np.float32)
    grain = noise(rng, size, int(rng.integers(30, 300))) * rng.choice([0, 0.02, 0.06, 0.2])
    if rng.random() < 0.4:
        streaks = noise(rng, size, int(rng.integers(20, 200)), int(rng.integers(2, 9))) * rng.uniform(0.02, 0.16)
        turn = cv2.getRotationMatrix2D((size / 2, size / 2), rng.uniform(0, 180), 1.3)
        grain = grain + cv2.warpAffine(streaks, turn, (size, size), borderMode=cv2.BORDER_REFLECT)
    return cv2.merge([((1 + grain) * level).astype(np.float32) for level in any_colour(rng).tolist()])


def stamp(picture, ink, move, colour):
    """Prints `ink` (0 to 255) through an affine move."""
    corners = cv2.transform(np.array([[[0, 0], [1, 0], [0, 1], [1, 1]]], "f") * ink.shape[::-1], move)[0]
    (left, top), (right, bottom) = np.clip([corners.min(0), corners.max(0) + 1], 0, len(picture)).astype(int)
    if right > left and bottom > top:
        cover = cv2.warpAffine(ink, move - [[0, 0, left], [0, 0, top]], (right - left, bottom - top))[..., None] / 255
        picture[top:bottom, left:right] += cover * (colour - picture[top:bottom, left:right])


def _scribble(rng, picture, side):
    size, pen = len(picture), (any_colour(rng) * 0.35).tolist()
    if rng.random() < 0.4:
        gap, slant, rule = (
            int(rng.uniform(0.25, 1.3) * side),
            int(rng.normal(0, 40)),
            rng.uniform(0.2, 0.75, 3).tolist(),
        )
        squared = rng.random() < 0.5
        for at in range(0, size, gap):
            cv2.line(picture, (0, at), (size, at + slant), rule)
            if squared:
                cv2.line(picture, (at, 0), (at - slant, size), rule)
    for _ in range(rng.integers(0, 7)):
        text = "".join(map(chr, rng.integers(48, 123, rng.integers(1, 14))))
        strip = np.zeros((48, 300), np.uint8)
        cv2.putText(strip, text, (0, 36), int(rng.integers(8)), 1.2, 255, int(rng.integers(1, 4)), cv2.LINE_AA)
        move = cv2.getRotationMatrix2D((0, 0), rng.normal(0, 30), rng.uniform(0.3, 1.6) * side / 60)
        move[:, 2] = rng.uniform(-60, size, 2)
        stamp(picture, strip, move, np.array(pen))


def any_table(rng, size, side, drawings, photos):
    """The picture, and the centre of each drawing on it that is no cube."""
    picture, decoys = _surface(rng, size, photos), []
    for _ in range(rng.choice([0, 0, 1, 2, 6])):
        shape = (rng.uniform(0, size, 2).tolist(), (rng.uniform(0.1, 5, 2) * side).tolist(), rng.uniform(0, 180))
        colour, width = any_colour(rng).tolist(), int(rng.choice([-1, -1, 3, 12]))
        if rng.random() < 0.3:
            cv2.ellipse(picture, shape, colour, width)
        else:
            cv2.drawContours(picture, [cv2.boxPoints(shape).astype(np.int32)], 0, colour, width)
    if rng.random() < 0.4:
        sheet = (rng.uniform(0.2 * size, 0.8 * size, 2).tolist(), rng.uniform(0.6 * size, 1.6 * size, 2).tolist())
        if rng.random() < 0.8:
            corners = cv2.boxPoints((*sheet, rng.uniform(0, 90))).astype(np.int32)
            cv2.fillConvexPoly(picture, corners, (rng.uniform(0.7, 0.98) * rng.uniform(0.95, 1.03, 3)).tolist())
        _scribble(rng, picture, side)
        pen = any_colour(rng) * rng.uniform(0.05, 0.5)
        for _ in range(rng.integers(2, 12)):
            ink, centre = drawings[rng.integers(len(drawings))], rng.uniform(0, size, 2)
            if rng.random() < 0.12:
                ink = cv2.rectangle(ink.copy(), (3, 3), (124, 124), 255, int(rng.integers(2, 5)))
            move = cv2.getRotationMatrix2D((64, 64), rng.uniform(0, 360), rng.uniform(0.6, 1.7) * side / 128)
            move[:, 2] += centre - 64
            stamp(picture, ink, move, pen)
            decoys.append(centre)
    return picture, decoys
