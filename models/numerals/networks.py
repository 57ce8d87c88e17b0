"""The finder marks dice with numerals. The second network gives one's kind and pose, and the third reads its face."""

import onnx
import torch
from torch import nn
from torch.nn import functional

from assistant.vision.dice.faces import KINDS, TEXTS
from models.dice import networks
from models.dice.networks import Residual, layer


def finder_from(path):
    """The pip finder, to be taught other dice. Exporting has folded each normalisation into its convolution."""
    finder, graph = networks.Finder(), onnx.load(path).graph
    saved = {each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in graph.initializer}
    for block in list(finder.modules()):
        if isinstance(block, nn.Sequential) and isinstance(block[1], nn.BatchNorm2d):
            block[1] = nn.Identity()
    convolutions = [each for each in finder.modules() if isinstance(each, nn.Conv2d)]
    for convolution, node in zip(convolutions, (node for node in graph.node if node.op_type == "Conv"), strict=True):
        convolution.weight, convolution.bias = (nn.Parameter(saved[name]) for name in node.input[1:])
    return finder


class Pose(nn.Module):
    """A logit for each kind; the way to the die's middle and to its top face, in sizes; growth; and the lean.

    `bearings` are the way from the photograph's middle and the photograph's up. They say from where a level die is
    likely to be seen, and so which of two faces is on top.
    """

    def __init__(self):
        super().__init__()
        self.features = nn.Sequential(
            *(layer(3, 16, 2, 4), layer(16, 32, 2), Residual(32)),
            *(layer(32, 64, 2), Residual(64), Residual(64), layer(64, 96, 2), nn.Flatten()),
        )
        self.gather, self.bearings = nn.Linear(96 * 9, 160), nn.Linear(4, 160)
        self.numbers = nn.Sequential(nn.ReLU(), nn.Linear(160, len(KINDS) + 7))

    def forward(self, portraits, bearings):
        return self.numbers(self.gather(self.features(portraits)) + self.bearings(bearings))


class Face(nn.Sequential):
    """A logit for each text. It is shown a face turned every way, so it need only know numerals that stand upright."""

    def __init__(self):
        super().__init__(
            *(layer(3, 16, 2, 4), layer(16, 32), layer(32, 48, 2), Residual(48), layer(48, 64, 2), Residual(64)),
            *(nn.Flatten(), nn.Linear(64 * 16, 128), nn.ReLU(), nn.Linear(128, len(TEXTS))),
        )


def pose_loss(output, kinds, measures, weights):
    output = output.float()
    misses = (output[:, len(KINDS) :] - measures).abs() * torch.tensor([3, 3, 5, 5, 2, 1, 1]) * weights
    return functional.cross_entropy(output[:, : len(KINDS)], kinds) + misses.sum(1).mean()


def face_loss(output, texts):
    return functional.cross_entropy(output.float(), texts)
