"""Ray-traces one convex solid with rounded edges, with pips or engraved glyphs on its faces."""

from collections import namedtuple

import numpy as np
from numba import njit

from models.numerals.typefaces import EDGE, LEVELS_A_TEXEL, TEXELS

Body = namedtuple("Body", "frames offsets rounding ball pips stamps inks dent engraving border")
"""`ball` is the radius of a sphere that cuts the corners off. For each face, `pips` holds rows of (u, v, radius),
`stamps` rows of (glyph, u, v, a 2 by 2 matrix from the face to texels, weight), and `inks` a colour. Ink also runs
along the edges, `border` wide."""

Stuff = namedtuple("Stuff", "colours swirl flecks wear clarity gloss shine mirror glow")
"""`colours` are of the body, its swirls and two kinds of fleck, and are linear. `swirl` is (frequency, twist, bias,
sharpness) and `flecks` is (frequency, threshold). `wear` thins the ink in patches."""

Light = namedtuple("Light", "directions colours ambient up")

_NOISE = np.random.default_rng(0).standard_normal((32, 32, 32)).astype(np.float32)
_inlined = njit(fastmath=True, inline="always", error_model="numpy")
_compiled = njit(fastmath=True, error_model="numpy")


@_inlined
def _unit(x, y, z):
    scale = 1 / (np.sqrt(x * x + y * y + z * z) + 1e-9)
    return x * scale, y * scale, z * scale


@_inlined
def _share(value):
    return min(1.0, max(0.0, value))


@_inlined
def _along(frames, face, axis, x, y, z):
    return frames[face, axis, 0] * x + frames[face, axis, 1] * y + frames[face, axis, 2] * z


@_compiled
def _noise(x, y, z):
    x, y, z = 0.8 * x + 0.6 * z + 4096, y + 0.3 * x + 4096, 0.8 * z - 0.6 * x + 0.3 * y + 4096
    i, j, k, total = int(x), int(y), int(z), 0.0
    x, y, z = x - i, y - j, z - k
    for a in range(2):
        for b in range(2):
            near, far = _NOISE[(i + a) & 31, (j + b) & 31, k & 31], _NOISE[(i + a) & 31, (j + b) & 31, (k + 1) & 31]
            total += (x if a else 1 - x) * (y if b else 1 - y) * (near + z * (far - near))
    return 1.7 * total


@_inlined
def _crossing(frames, offsets, x, y, z, dx, dy, dz):
    """How far along a ray it enters and leaves the unrounded solid, and the face that it leaves by."""
    enters, leaves, last = -1e9, 1e9, 0
    for face in range(len(offsets)):
        slope = _along(frames, face, 2, dx, dy, dz) + 1e-12
        far = (offsets[face] - _along(frames, face, 2, x, y, z)) / slope
        if slope < 0:
            enters = max(enters, far)
        elif far < leaves:
            leaves, last = far, face
    return enters, leaves, last


@_inlined
def _surface(frames, offsets, rounding, ball, x, y, z):
    """The distance to the solid and its gradient, the nearest face, and how far behind the next face's plane."""
    total, nx, ny, nz, nearest, first, second = 1e-12, 0.0, 0.0, 0.0, 0, -9.0, -9.0
    for face in range(len(offsets)):
        out = _along(frames, face, 2, x, y, z) - offsets[face]
        if out > first:
            nearest, first, second = face, out, first
        elif out > second:
            second = out
        out += rounding
        if out > 0:
            total += out * out
            nx, ny, nz = nx + out * frames[face, 2, 0], ny + out * frames[face, 2, 1], nz + out * frames[face, 2, 2]
    total, reach = np.sqrt(total), np.sqrt(x * x + y * y + z * z)
    if reach - ball > total - rounding:
        return reach - ball, x / reach, y / reach, z / reach, nearest, -second
    return total - rounding, nx / total, ny / total, nz / total, nearest, -second


@_inlined
def _marks(frames, pips, stamps, maps, face, x, y, z, soft):
    """How much ink is at a point of a face, whether it is in a pip, and the slope of the hollow that holds it."""
    x, y, z = x - frames[face, 3, 0], y - frames[face, 3, 1], z - frames[face, 3, 2]
    u, v = _along(frames, face, 0, x, y, z), _along(frames, face, 1, x, y, z)
    ink, in_pip, slope_u, slope_v = 0.0, False, 0.0, 0.0
    for pip in range(pips.shape[1]):
        radius = pips[face, pip, 2]
        if radius == 0:
            break
        du, dv = (u - pips[face, pip, 0]) / radius, (v - pips[face, pip, 1]) / radius
        if du * du + dv * dv < 1.15:
            ink, in_pip, slope_u, slope_v = (1.0 if du * du + dv * dv < 1 else 0.0), True, -du, -dv
    for stamp in range(stamps.shape[1]):
        glyph = int(stamps[face, stamp, 0])
        if glyph < 0:
            break
        du, dv = u - stamps[face, stamp, 1], v - stamps[face, stamp, 2]
        a, b, c, d = stamps[face, stamp, 3], stamps[face, stamp, 4], stamps[face, stamp, 5], stamps[face, stamp, 6]
        across, down = a * du + b * dv + (TEXELS - 1) / 2, c * du + d * dv + (TEXELS - 1) / 2
        if 0 <= across < TEXELS - 1 and 0 <= down < TEXELS - 1:
            column, row = int(across), int(down)
            p, q = float(maps[glyph, row, column]), float(maps[glyph, row, column + 1])
            r, s = float(maps[glyph, row + 1, column]), float(maps[glyph, row + 1, column + 1])
            upper, lower = p + (q - p) * (across - column), r + (s - r) * (across - column)
            depth = (upper + (lower - upper) * (down - row) - EDGE) / LEVELS_A_TEXEL + stamps[face, stamp, 7]
            ink = max(ink, _share(0.5 + depth / soft))
            if -0.7 < depth < 2.5:
                right, below = (q - p + s - r) / 2, lower - upper
                scale = 1 / (LEVELS_A_TEXEL * np.sqrt(abs(a * d - b * c)))
                slope_u, slope_v = (a * right + c * below) * scale, (b * right + d * below) * scale
    return ink, in_pip, slope_u, slope_v


@_compiled
def _through(frames, offsets, pips, stamps, maps, x, y, z, dx, dy, dz, nx, ny, nz, seed):
    """Follows a ray into a clear die. Gives the ink on the far face, and how bright that facet looks."""
    facing = -(dx * nx + dy * ny + dz * nz)
    bend = 0.66 * facing - np.sqrt(1 - 0.4356 * (1 - facing * facing))
    dx, dy, dz = 0.66 * dx + bend * nx, 0.66 * dy + bend * ny, 0.66 * dz + bend * nz
    ink, bright = 0.0, 1.0
    for bounce in range(2):
        _, far, face = _crossing(frames, offsets, x, y, z, dx, dy, dz)
        x, y, z = x + far * dx, y + far * dy, z + far * dz
        ink = max(ink, _marks(frames, pips, stamps, maps, face, x, y, z, 4.0)[0] / (1 + bounce))
        bright *= np.exp(0.45 * _noise(seed + 3.1 * face + 0.5 * x, 0.5 * y, 0.5 * z))
        facing = _along(frames, face, 2, dx, dy, dz)
        if facing > 0.75:
            break
        dx, dy = dx - 2 * facing * frames[face, 2, 0], dy - 2 * facing * frames[face, 2, 1]
        dz -= 2 * facing * frames[face, 2, 2]
    return ink, bright


@_compiled
def trace(picture, owners, number, box, eye, rays, body, stuff, light, maps, seed):
    """Draws within `box`, two rays a pixel. `rays` turns a pixel into a direction in the solid's frame."""
    frames, offsets, pips, stamps, inks = body.frames, body.offsets, body.pips, body.stamps, body.inks
    colours, swirl, flecks = stuff.colours, stuff.swirl, stuff.flecks
    lights, shades, ambient, up = light.directions, light.colours, light.ambient, light.up
    total, lit = np.zeros(3), np.zeros(3)
    for row in range(box[1], box[3]):
        for column in range(box[0], box[2]):
            total[0], total[1], total[2], hits = 0.0, 0.0, 0.0, 0
            for sample in range(2):
                px, py = column - 0.25 + 0.5 * sample, row - 0.25 + 0.5 * sample
                dx, dy, dz = _unit(
                    rays[0, 0] * px + rays[0, 1] * py + rays[0, 2],
                    rays[1, 0] * px + rays[1, 1] * py + rays[1, 2],
                    rays[2, 0] * px + rays[2, 1] * py + rays[2, 2],
                )
                along, leaves, _ = _crossing(frames, offsets, eye[0], eye[1], eye[2], dx, dy, dz)
                gap, x, y, z, nx, ny, nz, face, inside = 9.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0, 0.0
                for _ in range(6):  # Newton's method, which cannot overshoot a convex surface
                    if along > leaves:
                        break
                    x, y, z = eye[0] + along * dx, eye[1] + along * dy, eye[2] + along * dz
                    gap, nx, ny, nz, face, inside = _surface(frames, offsets, body.rounding, body.ball, x, y, z)
                    closing = -(nx * dx + ny * dy + nz * dz)
                    if gap < 0.004 or closing <= 0:
                        break
                    along += gap / closing
                if gap > 0.01:
                    continue
                hits += 1
                nx, ny, nz = _unit(nx, ny, nz)
                flat = _along(frames, face, 2, nx, ny, nz) > 0.999
                ink, in_pip, du, dv = _marks(frames, pips, stamps, maps, face, x, y, z, 1.2)
                behind, facet = 0.0, 1.0
                if stuff.clarity > 0:
                    behind, facet = _through(frames, offsets, pips, stamps, maps, x, y, z, dx, dy, dz, nx, ny, nz, seed)
                depth, hollow = (body.dent, 1 - 0.25 * body.dent) if in_pip else (body.engraving, 1.0)
                if du != 0 or dv != 0:
                    flat = False
                    nx, ny, nz = _unit(
                        nx + depth * (du * frames[face, 0, 0] + dv * frames[face, 1, 0]),
                        ny + depth * (du * frames[face, 0, 1] + dv * frames[face, 1, 1]),
                        nz + depth * (du * frames[face, 0, 2] + dv * frames[face, 1, 2]),
                    )
                if stuff.wear > 0 and ink > 0:
                    ink *= 1 - stuff.wear * _share(_noise(7 * x + seed, 7 * y, 7 * z))
                if inside < body.border:
                    ink = 1.0
                mixed, fleck, which = 0.0, 0.0, 2
                if swirl[0] > 0:
                    a, b, c = x * swirl[0] + seed, y * swirl[0], z * swirl[0]
                    twist = swirl[1] * _noise(b + 9, c, a)
                    wave = _noise(a + twist, 0.5 * b - twist, c) + 0.3 * _noise(3 * a + 2 * twist, 3 * b, 3 * c)
                    mixed = _share(0.5 + (wave + swirl[2]) * swirl[3])
                if flecks[0] > 0:
                    wave = _noise(x * flecks[0] + seed, y * flecks[0], z * flecks[0])
                    fleck, which = _share((abs(wave) - flecks[1]) * 4), 2 + (wave > 0)
                sky = 0.62 + 0.38 * (nx * up[0] + ny * up[1] + nz * up[2])
                low = min(1.0, 0.75 + 0.25 * (x * up[0] + y * up[1] + z * up[2] + 1))
                lit[0], lit[1], lit[2], glint = ambient[0] * sky, ambient[1] * sky, ambient[2] * sky, 0.0
                for each in range(len(lights)):
                    lx, ly, lz = lights[each, 0], lights[each, 1], lights[each, 2]
                    facing = max(0.0, (nx * lx + ny * ly + nz * lz + stuff.glow) / (1 + stuff.glow))
                    for channel in range(3):
                        lit[channel] += facing * shades[each, channel]
                    mx, my, mz = _unit(lx - dx, ly - dy, lz - dz)
                    off = (1 - (nx * mx + ny * my + nz * mz)) * stuff.shine
                    if off < 7:
                        glint += min(stuff.gloss * np.exp(-off), 0.3 if flat else 9.0) * shades[each, 1]
                if stuff.mirror > 0:  # the room, as the surface reflects it
                    facing = -(nx * dx + ny * dy + nz * dz)
                    room = _noise(3 * nx + 0.25 * x + seed, 3 * ny + 0.25 * y, 3 * nz + 0.25 * z)
                    glint += stuff.mirror * max(0.0, room + 0.3) * (1 + 4 * (1 - facing) ** 3)
                for channel in range(3):
                    plastic = colours[0, channel] + mixed * (colours[1, channel] - colours[0, channel])
                    if stuff.clarity > 0:
                        table = 0.12 + 1.1 * picture[row, column, channel]
                        seen = plastic * (facet * table * (1 - behind) + behind * 0.7 * inks[face, channel])
                        plastic += stuff.clarity * (seen - plastic)
                    plastic += fleck * (colours[which, channel] - plastic)
                    painted = plastic + ink * (inks[face, channel] - plastic)
                    total[channel] += painted * lit[channel] * hollow * low + glint
            if hits:
                for channel in range(3):
                    under = picture[row, column, channel] * (2 - hits)
                    picture[row, column, channel] = (under + total[channel]) / 2
                owners[row, column] = number
