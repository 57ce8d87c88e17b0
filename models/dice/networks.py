"""The finder marks where dice may be. The reader looks at one close up."""

import torch
from torch import nn
from torch.nn import functional


def layer(inputs, outputs, stride=1, kernel=3):
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Residual(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.layer = layer(width, width)

    def forward(self, features):
        return features + self.layer(features)


def _doubled(features):
    return functional.interpolate(features, scale_factor=2.0)


class Finder(nn.Module):
    """For each 8 pixels square: the logits of a top face's middle in its four cells, then the four sizes."""

    def __init__(self):
        super().__init__()
        self.fine = nn.Sequential(layer(3, 16, 2, 4), layer(16, 32, 2), layer(32, 48, 2), Residual(48))
        self.coarse = nn.Sequential(layer(48, 64, 2), Residual(64), Residual(64), layer(64, 48, kernel=1))
        self.head = nn.Sequential(layer(48, 32), nn.Conv2d(32, 8, 1))
        self.head[1].bias.data[:4] = -3

    def forward(self, pictures):
        fine = self.fine(pictures)
        return self.head(fine + _doubled(self.coarse(fine)))


class Reader(nn.Module):
    """Gives 13 numbers and a map of the top face's pips, four cells to a channel group as in the finder.

    The numbers: logits for no die, 1 to 6 and unreadable; the way to the face's middle in die sides; the logarithm
    of its size; and its lean.
    """

    def __init__(self):
        super().__init__()
        self.fine = nn.Sequential(layer(3, 16, 2, 4), layer(16, 32, 2), Residual(32), Residual(32))
        self.middle = nn.Sequential(layer(32, 64, 2), Residual(64), Residual(64))
        self.coarse = nn.Sequential(layer(64, 96, 2), Residual(96))
        self.layout = nn.Sequential(layer(96, 32, kernel=1), nn.Flatten())
        self.verdict = nn.Sequential(nn.Linear(512 + 32, 128), nn.ReLU(inplace=True), nn.Linear(128, 13))
        self.from_coarse, self.from_middle = layer(96, 64, kernel=1), layer(64, 32)
        self.on_top, self.pips = layer(32, 32), nn.Conv2d(32, 4, 1)
        nn.init.constant_(self.pips.bias, -3)

    def forward(self, close_ups):
        fine = self.fine(close_ups)
        middle = self.middle(fine)
        coarse = self.coarse(middle)
        context = self.from_middle(middle + _doubled(self.from_coarse(coarse)))
        on_top = self.on_top(fine + _doubled(context))
        tally = functional.adaptive_avg_pool2d(on_top, 1).flatten(1) * 8
        return self.verdict(torch.cat([self.layout(coarse), tally], 1)), self.pips(on_top)


def _map_loss(logits, wanted):
    """Cross-entropy, with the cells that are right already counting for little."""
    miss = (logits.sigmoid() - wanted).abs()
    return functional.binary_cross_entropy_with_logits(logits, wanted, reduction="none") * miss


def finder_loss(output, heat, sizes, weights):
    logits, guessed = functional.pixel_shuffle(output, 2).unbind(1)
    on_die = heat * (heat > 0.3) * weights
    return ((_map_loss(logits, heat) * weights).sum() + ((guessed - sizes).abs() * on_die).sum()) / len(heat) / 20


def reader_loss(output, values, measures, pips):
    numbers, logits = output[0], functional.pixel_shuffle(output[1], 2)[:, 0]
    is_die, has_pips = values > 0, (values > 0) & (values < 7)
    measuring = ((numbers[:, 8:] - measures).abs() * torch.tensor([2, 2, 2, 1, 1])).sum(1) * is_die
    mapping = _map_loss(logits, pips).sum((1, 2)) * has_pips
    return functional.cross_entropy(numbers[:, :8], values) + 0.5 * measuring.mean() + 0.15 * mapping.mean()
