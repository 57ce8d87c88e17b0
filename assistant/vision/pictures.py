"""Picture files in and out."""

import re
import warnings
from pathlib import Path

import cv2
import numpy as np
import pi_heif
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from assistant.errors import Trouble

Picture = NDArray[np.uint8]
"""Rows, columns, then blue, green and red."""

SUFFIXES = frozenset(
    {
        ".jpg",
        ".jpeg",
        ".jfif",
        ".png",
        ".webp",
        ".bmp",
        ".tif",
        ".tiff",
        ".gif",
        ".avif",
        ".ppm",
        ".pgm",
        ".heic",
        ".heif",
        ".hif",
    }
)
LONG_SIDE = 1280
MOST_PIXELS = 64_000_000
MOST_JPEG_PIXELS = 128_000_000
"""A JPEG can be decoded at an eighth of its size, so it may be larger."""
MOST_BYTES = 400_000_000

_FORMATS = ("JPEG", "PNG", "WEBP", "BMP", "TIFF", "GIF", "AVIF", "HEIF", "PPM")
_SMALLEST_SIDE = 16
_BEHIND_CLEAR_PARTS = (128, 128, 128, 255)
_QUARTER_TURNS = {"bottom": 0, "left": 1, "top": 2, "right": 3}


def load_picture(path: Path, long_side: int = LONG_SIDE) -> Picture:
    """Upright, in 8-bit colour, and no larger than `long_side`."""
    try:
        _check_file(path)
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_known_formats()) as image:
            _check_size(path, image)
            scale = long_side / max(image.size)
            image.draft("RGB", (max(1, int(image.width * scale)), max(1, int(image.height * scale))))
            image.load()
            rgb = _in_colour(_upright(image))
    except UnidentifiedImageError:
        raise Trouble(f"{path} is damaged or is not a picture that I can read, so save it as JPEG or PNG.") from None
    except Image.DecompressionBombError:
        raise Trouble(f"{path} has far too many pixels, so save a smaller copy.") from None
    except FileNotFoundError:
        raise Trouble(f"There is no file {path}, so check the name.") from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:  # Pillow's decoders raise all of these
        if reason := getattr(error, "strerror", None):
            raise Trouble(f"I can't read {path} ({reason}), so check the file.") from error
        raise Trouble(f"{path} is damaged or cut short, so copy or save it again.") from error
    return np.ascontiguousarray(shrink(np.asarray(rgb), long_side)[:, :, ::-1])


def pictures_in(folder: Path) -> list[Path]:
    """In name order as people count, so 2 comes before 10. Hidden files are passed over."""

    def order(path: Path) -> list[str]:
        return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", path.stem.casefold())]

    try:
        files = sorted(file for file in folder.iterdir() if not file.name.startswith("."))
    except OSError as error:
        raise Trouble(f"I can't read {folder} ({error.strerror}), so check the folder.") from error
    return sorted((file for file in files if file.suffix.lower() in SUFFIXES), key=order)


def shrink(picture: Picture, long_side: int) -> Picture:
    height, width = picture.shape[:2]
    scale = long_side / max(height, width)
    if scale >= 1:
        return picture
    size = (max(1, round(width * scale)), max(1, round(height * scale)))
    return np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), np.uint8)


def turns_for(near_edge: str) -> int:
    """How many quarter turns to the left bring that edge of a picture to its bottom."""
    if (turns := _QUARTER_TURNS.get(near_edge.strip().lower())) is None:
        raise Trouble(f"The camera's near_edge can't be {near_edge}, so set it to bottom, top, left or right.")
    return turns


def turned(picture: Picture, turns: int) -> Picture:
    return np.ascontiguousarray(np.rot90(picture, turns)) if turns else picture


def save_picture(path: Path, picture: Picture) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(cv2.imencode(path.suffix, picture)[1].tobytes())
    except OSError as error:
        raise Trouble(f"I can't write {path} ({error.strerror}), so choose another folder.") from error


def _known_formats() -> list[str]:
    """Pillow knows many more, some of which start other programs."""
    Image.init()
    pi_heif.register_heif_opener()
    return [name for name in _FORMATS if name in Image.OPEN]


def _check_file(path: Path) -> None:
    size = path.stat().st_size
    if path.is_dir():
        raise Trouble(f"{path} is a folder, so name the pictures in it.")
    if not path.is_file():
        raise Trouble(f"{path} is not an ordinary file, so save the picture first.")
    if size == 0:
        raise Trouble(f"{path} is empty, so copy or save it again.")
    if size > MOST_BYTES:
        raise Trouble(f"{path} is over {MOST_BYTES // 10**6} MB, so save a smaller copy.")


def _check_size(path: Path, image: Image.Image) -> None:
    most = MOST_JPEG_PIXELS if image.format in ("JPEG", "MPO") else MOST_PIXELS
    size = f"{path} is {image.width} by {image.height} pixels"
    if image.width * image.height > most:
        raise Trouble(f"{size}, over my limit of {most // 10**6} megapixels, so save a smaller copy.")
    if min(image.size) < _SMALLEST_SIDE:
        raise Trouble(f"{size}, too small to show anything, so use a larger picture.")


def _upright(image: Image.Image) -> Image.Image:
    try:
        return ImageOps.exif_transpose(image) or image
    except Exception:  # broken camera notes fail in many ways, and the pixels are still good
        return image


def _in_colour(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):  # Pillow would clip deep greys to white
        greys = np.nan_to_num(np.asarray(image, np.float32))
        white = next((white for white in (1, 255, 1023, 4095, 65535) if greys.max() <= white), greys.max())
        image = Image.fromarray(cv2.convertScaleAbs(greys, alpha=255 / float(white)))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, _BEHIND_CLEAR_PARTS), image.convert("RGBA"))
    return image if image.mode == "RGB" else image.convert("RGB")
