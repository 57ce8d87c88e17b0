"""Turns font files into the glyphs that the scenes write with: python -m models.numerals.typefaces FONTS glyphs.npz

A glyph is a map of distance from its outline, so that it can be drawn at any size and weight.
"""

import argparse
import re
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

CHARACTERS = "0123456789ACDEFHKMNPRTUVWXY"
"""Only those letters that no numeral looks like, whichever way up it lies."""
TEXELS, HEIGHT = 64, 44
EDGE, LEVELS_A_TEXEL = 128, 8
_FINER = 4
_UNFIT = re.compile(
    r"thin|hair|extralight|ultralight|light.*(ital|obl)|math|symbol|D050000L|Z003|chorus|_[IK]\b|initial|keyboard|"
    r"smallcaps|sc-|outline|half|cd.*(ital|obl)|(cond|narrow|semi|extra|medium|black|heavy).*(ital|obl)",
    re.IGNORECASE,
)
_MOST_OF_A_FAMILY = 4


def distances(drawn):
    """From a mask drawn `_FINER` times too large."""
    inside = (drawn > 127).astype(np.uint8)
    signed = cv2.distanceTransform(inside, cv2.DIST_L2, 5) - cv2.distanceTransform(1 - inside, cv2.DIST_L2, 5)
    signed = cv2.resize(np.clip(signed, -99, 99), (TEXELS, TEXELS), interpolation=cv2.INTER_AREA) / _FINER
    return np.clip(EDGE + signed * LEVELS_A_TEXEL, 0, 255).astype(np.uint8)


def canvas():
    return np.zeros((TEXELS * _FINER, TEXELS * _FINER), np.uint8)


def _glyph(font, character):
    page = Image.new("L", (500, 500))
    ImageDraw.Draw(page).text((100, 50), character, 255, font)
    ink, drawn = np.array(page.crop(page.getbbox())), canvas()
    tall = HEIGHT * _FINER
    wide = min(len(drawn) - 6 * _FINER, round(ink.shape[1] * tall / len(ink)))
    top, left = (len(drawn) - tall) // 2, (len(drawn) - wide) // 2
    drawn[top : top + tall, left : left + wide] = cv2.resize(ink, (wide, tall))
    return distances(drawn), wide / tall


def _has_level_digits(font):
    """Old-style figures, whose 1 is a small I, are not put on dice."""
    heights = [bottom - top for _, top, _, bottom in map(font.getbbox, "0123456789")]
    return min(heights) > 0.88 * max(heights) and font.getbbox("1") != font.getbbox("W")


def _fonts(folder):
    families = {}
    for path in sorted(folder.rglob("*.[ot]tf"), key=lambda path: (len(path.name), path.name)):
        if not path.is_symlink() and not _UNFIT.search(path.name):
            font = ImageFont.truetype(path, 240)
            family, style = font.getname()
            if _has_level_digits(font):
                families.setdefault(family, {}).setdefault(style, font)
    for styles in families.values():
        slanted = [style for style in styles if re.search("ital|obl", style, re.IGNORECASE)]
        upright = [style for style in styles if style not in slanted]
        yield from (styles[style] for style in (upright + slanted[:1])[:_MOST_OF_A_FAMILY])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="a folder that is searched for font files")
    parser.add_argument("glyphs", type=Path)
    arguments = parser.parse_args()
    drawn = [[_glyph(font, character) for character in CHARACTERS] for font in _fonts(arguments.fonts)]
    maps, widths = ([[glyph[part] for glyph in font] for font in drawn] for part in (0, 1))
    np.savez_compressed(arguments.glyphs, maps=maps, widths=widths)
    print(len(drawn), "typefaces")


if __name__ == "__main__":
    main()
