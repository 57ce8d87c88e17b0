"""Two small U-shaped networks. Both take blue, green and red from 0 to 1."""

from torch import nn
from torch.nn.functional import interpolate


def _layer(before, after, stride=1, size=3):
    return nn.Sequential(
        nn.Conv2d(before, after, size, stride, (size - 1) // 2, bias=False), nn.BatchNorm2d(after), nn.ReLU(True)
    )


class _Residual(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.layer = _layer(width, width)

    def forward(self, x):
        return x + self.layer(x)


class Finder(nn.Module):
    """For each cell of 8 pixels: the odds of a picture cube and of a die, the way to its centre, and its ellipse."""

    def __init__(self):
        super().__init__()
        self.fine = nn.Sequential(_layer(3, 16, 2), _layer(16, 32, 2), _layer(32, 48, 2), _Residual(48))
        self.coarse = nn.Sequential(_layer(48, 64, 2), *(_Residual(64) for _ in range(3)), _layer(64, 48, size=1))
        self.head = nn.Sequential(_layer(48, 48), nn.Conv2d(48, 8, 1))
        self.head[-1].bias.data[:2] = -3

    def forward(self, x):
        fine = self.fine(x - 0.5)
        return self.head(fine + interpolate(self.coarse(fine), scale_factor=2.0))


class Inker(nn.Module):
    """For a squared-up face: the odds of ink at each pixel of it alone, and the odds that it is a picture cube."""

    def __init__(self):
        super().__init__()
        self.fine = _layer(3, 16, 2, 4)
        self.middle = _layer(16, 32, 2)
        self.coarse = nn.Sequential(_layer(32, 32, 2), _Residual(32), _Residual(32), _Residual(32))
        self.rising = _layer(32, 16)
        self.ink = nn.Sequential(_layer(16, 16), nn.Conv2d(16, 4, 3, padding=1), nn.PixelShuffle(2))
        self.verdict = nn.Sequential(_layer(32, 48, 2), nn.AvgPool2d(5), nn.Conv2d(48, 1, 1))

    def forward(self, x):
        fine = self.fine(x - 0.5)
        middle = self.middle(fine)
        coarse = self.coarse(middle)
        rising = self.rising(middle + interpolate(coarse, scale_factor=2.0))
        return self.ink(fine + interpolate(rising, scale_factor=2.0)), self.verdict(coarse)
