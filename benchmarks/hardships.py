"""Ways to make a real photo harder. Each takes a picture and a seeded generator."""

import cv2
import numpy as np

from assistant.vision.dice import find_dice
from models.dice.surfaces import surface


def turned(picture, rng):
    """By any angle, with nothing cut off."""
    height, width = picture.shape[:2]
    move = cv2.getRotationMatrix2D((width / 2, height / 2), rng.uniform(0, 360), 1)
    extent = np.abs(move[:, :2]) @ (width, height)
    move[:, 2] += (extent - (width, height)) / 2
    return cv2.warpAffine(picture, move, extent.astype(int).tolist(), borderValue=_ground(picture))


def halved(picture, _rng):
    return cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def small(picture, _rng):
    """Shrunk until its dice are a sixtieth of the long side, on a plain ground."""
    scale = min(1280 / 60 / _die_size(picture), 960 / max(picture.shape))
    shrunk = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    down, across = 960 - len(shrunk), 1280 - shrunk.shape[1]
    margins = (down // 2, down - down // 2, across // 2, across - across // 2)
    return cv2.copyMakeBorder(shrunk, *margins, cv2.BORDER_CONSTANT, value=_ground(shrunk))


def compressed(picture, _rng, quality=20):
    return cv2.imdecode(cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, quality])[1], cv2.IMREAD_COLOR)


def blurred(picture, _rng):
    """By a fortieth of a die's size."""
    return cv2.GaussianBlur(picture, (0, 0), _die_size(picture) / 40)


def tinted(picture, rng):
    """As by a very warm or a very cold lamp."""
    return cv2.transform(picture, np.diag(np.array([0.55, 0.9, 1.15])[:: rng.choice([1, -1])]))


def dim(picture, rng):
    """A fifth as bright, with a sensor's noise."""
    noise = 2.5 * rng.standard_normal(picture.shape, np.float32)
    return compressed(np.clip(picture * np.float32(0.2) + noise, 0, 255).astype(np.uint8), rng, 85)


def moved(picture, rng):
    """The die in the middle of a black tray is cut out, and laid on a rendered table."""
    side = min(picture.shape[:2]) // 2
    middle = cv2.getRectSubPix(picture, (side, side), (picture.shape[1] / 2, picture.shape[0] / 2))
    bright = cv2.morphologyEx((middle.max(axis=2) > 70).astype(np.uint8), cv2.MORPH_OPEN, np.ones((5, 5), np.uint8))
    outline = max(cv2.findContours(bright, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], key=cv2.contourArea)
    cover = cv2.fillConvexPoly(np.zeros((side, side), np.float32), cv2.convexHull(outline), 1)
    cover = cv2.blur(cv2.erode(cover, None), (3, 3))[..., None]
    return cv2.convertScaleAbs(cover * middle + (1 - cover) * 255 * surface(rng, side))


def _ground(picture):
    return np.median(picture[::8, ::8], axis=(0, 1)).tolist()


def _die_size(picture):
    return np.median([die.size * picture.shape[1] for die in find_dice(picture)] or [100])


HARDSHIPS = {each.__name__: each for each in (turned, halved, small, compressed, blurred, tinted, dim, moved)}
