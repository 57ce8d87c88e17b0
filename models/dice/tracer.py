"""Ray-traces one rounded block with pips or printed faces. A die's sides run from -1 to 1."""

from collections import namedtuple

import numpy as np
from numba import njit

Block = namedtuple("Block", "half rounding ball body vein veining pips inks dent prints gloss shine glow")
"""`ball` is the radius of a sphere that cuts the corners off. Faces are +x, -x, +y, -y, +z, -z; for each, `pips` holds
rows of (u, v, radius), `inks` a colour, and `prints` a picture of further ink. Colours are linear."""


@njit(fastmath=True, inline="always")
def _unit(x, y, z):
    length = np.sqrt(x * x + y * y + z * z) + 1e-9
    return x / length, y / length, z / length


@njit(fastmath=True, inline="always")
def _surface(x, y, z, hx, hy, hz, rounding, ball):
    """The distance to the block, and a vector along its normal."""
    a, b, c = max(abs(x) - hx + rounding, 0.0), max(abs(y) - hy + rounding, 0.0), max(abs(z) - hz + rounding, 0.0)
    to_box, to_ball = np.sqrt(a * a + b * b + c * c) - rounding, np.sqrt(x * x + y * y + z * z) - ball
    if to_ball > to_box:
        return to_ball, x, y, z
    return to_box, a * np.sign(x), b * np.sign(y), c * np.sign(z)


@njit(fastmath=True)
def trace(picture, owners, number, box, eye, rays, block, lights, colours, ambient, up):
    """Draws within `box`, four rays a pixel. `rays` turns a pixel into a direction; all is in the block's frame."""
    hx, hy, hz = block.half[0], block.half[1], block.half[2]
    pips, prints, inks, body, vein, veining = (
        block.pips,
        block.prints,
        block.inks,
        block.body,
        block.vein,
        block.veining,
    )
    total, reach = np.zeros(3), np.sqrt(hx * hx + hy * hy + hz * hz)
    for row in range(box[1], box[3]):
        for column in range(box[0], box[2]):
            total[:] = 0
            hits = 0
            for sample in range(4):
                px, py = column - 0.25 + 0.5 * (sample & 1), row - 0.25 + 0.5 * (sample >> 1)
                dx, dy, dz = _unit(
                    rays[0, 0] * px + rays[0, 1] * py + rays[0, 2] + 1e-9,
                    rays[1, 0] * px + rays[1, 1] * py + rays[1, 2] + 1e-9,
                    rays[2, 0] * px + rays[2, 1] * py + rays[2, 2] + 1e-9,
                )
                along = max(-eye[0] / dx - hx / abs(dx), -eye[1] / dy - hy / abs(dy), -eye[2] / dz - hz / abs(dz))
                leaves = min(-eye[0] / dx + hx / abs(dx), -eye[1] / dy + hy / abs(dy), -eye[2] / dz + hz / abs(dz))
                gap, x, y, z, nx, ny, nz = reach, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0
                for _ in range(14):
                    if along > leaves or gap < 0.006:
                        break
                    x, y, z = eye[0] + along * dx, eye[1] + along * dy, eye[2] + along * dz
                    gap, nx, ny, nz = _surface(x, y, z, hx, hy, hz, block.rounding, block.ball)
                    along += gap
                if gap > 0.02:
                    continue
                hits += 1
                nx, ny, nz = _unit(nx, ny, nz)
                if abs(z) - hz >= max(abs(x) - hx, abs(y) - hy):
                    face, u, v, span = 4 + (z < 0), x, y, hx
                elif abs(x) - hx > abs(y) - hy:
                    face, u, v, span = 0 + (x < 0), y, z, hy
                else:
                    face, u, v, span = 2 + (y < 0), x, z, hx
                texels = prints.shape[1] - 1
                across, down = min(max(u / span / 2 + 0.5, 0), 1), min(max(0.5 - v / span / 2, 0), 1)
                ink, hollow = prints[face, int(down * texels), int(across * texels)] / 255, 1.0
                for pip in range(pips.shape[1]):
                    radius = pips[face, pip, 2]
                    if radius == 0:
                        break
                    du, dv = (u - pips[face, pip, 0]) / radius, (v - pips[face, pip, 1]) / radius
                    out = du * du + dv * dv
                    if out < 1.15:
                        ink, hollow = (1.0 if out < 1 else 0.0), 1 - 0.25 * block.dent
                        du, dv = du * block.dent, dv * block.dent
                        if face >= 4:
                            nx, ny, nz = _unit(nx - du, ny - dv, nz)
                        elif face < 2:
                            nx, ny, nz = _unit(nx, ny - du, nz - dv)
                        else:
                            nx, ny, nz = _unit(nx - du, ny, nz - dv)
                        break
                swirl = veining[int((x + 0.6 * z + 4) * 15) % 128, int((y - 0.5 * z + 4) * 15) % 128]
                sky = 0.62 + 0.38 * (nx * up[0] + ny * up[1] + nz * up[2])
                low = min(1.0, 0.75 + 0.25 * (x * up[0] + y * up[1] + z * up[2] + 1))
                blue, green, red = ambient[0] * sky, ambient[1] * sky, ambient[2] * sky
                glint = 0.0
                for light in range(lights.shape[0]):
                    lx, ly, lz = lights[light, 0], lights[light, 1], lights[light, 2]
                    facing = max(0.0, (nx * lx + ny * ly + nz * lz + block.glow) / (1 + block.glow))
                    blue += facing * colours[light, 0]
                    green += facing * colours[light, 1]
                    red += facing * colours[light, 2]
                    mx, my, mz = _unit(lx - dx, ly - dy, lz - dz)
                    off = (1 - (nx * mx + ny * my + nz * mz)) * block.shine
                    if off < 7:
                        flat = abs(nx) > 0.999 or abs(ny) > 0.999 or abs(nz) > 0.999
                        glint += min(block.gloss * np.exp(-off), 0.3 if flat else 9.0) * colours[light, 1]
                for channel, lit in enumerate((blue, green, red)):
                    plastic = body[channel] + swirl * (vein[channel] - body[channel])
                    total[channel] += (plastic + ink * (inks[face, channel] - plastic)) * lit * hollow * low + glint
            if hits:
                for channel in range(3):
                    picture[row, column, channel] = (picture[row, column, channel] * (4 - hits) + total[channel]) / 4
                if hits >= 2:
                    owners[row, column] = number
