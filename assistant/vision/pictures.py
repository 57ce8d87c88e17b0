"""Picture files in and out."""

from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from assistant.errors import Trouble

Picture = NDArray[np.uint8]
"""Rows, columns, then blue, green and red."""

SUFFIXES = frozenset({".jpg", ".jpeg", ".png", ".webp", ".bmp", ".tif", ".tiff"})
LONG_SIDE = 1280


def load_picture(path: Path, long_side: int = LONG_SIDE) -> Picture:
    try:
        with Image.open(path) as image:
            upright = ImageOps.exif_transpose(image).convert("RGB")
    except UnidentifiedImageError:
        raise Trouble(f"{path} is not a picture that I can read, so save it as JPEG or PNG.") from None
    except (OSError, Image.DecompressionBombError) as error:
        raise Trouble(f"I can't read {path} ({error}).") from error
    upright.thumbnail((long_side, long_side))
    return np.ascontiguousarray(np.asarray(upright)[:, :, ::-1])


def shrink(picture: Picture, long_side: int) -> Picture:
    height, width = picture.shape[:2]
    scale = long_side / max(height, width)
    if scale >= 1:
        return picture
    size = (max(1, round(width * scale)), max(1, round(height * scale)))
    return np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), np.uint8)


def save_picture(path: Path, picture: Picture) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(cv2.imencode(path.suffix, picture)[1].tobytes())
    except OSError as error:
        raise Trouble(f"I can't write {path} ({error.strerror}).") from error
