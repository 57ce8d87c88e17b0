"""The finder marks dice with numerals. The second network gives one's kind and pose, and the third reads its face."""

import torch
from torch import nn
from torch.nn import functional

from assistant.vision.dice.faces import KINDS, PIPS, TEXTS
from models.dice.networks import Residual, layer

WAYS = 12


class Pose(nn.Module):
    """A logit for each kind; the way to the die's middle and to its front face, in sizes; growth; the lean; and
    logits for the front face's not being the top one, and for a steep view.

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
        self.numbers = nn.Sequential(nn.ReLU(), nn.Linear(160, len(KINDS) + 9))

    def forward(self, portraits, bearings):
        return self.numbers(self.gather(self.features(portraits)) + self.bearings(bearings))


class Top(Pose):
    """A logit for each way that the table may be tilted, then the pose network's last four numbers.

    A side face has only three ways to the top face, and cameras are seldom held so that the table leans any way but up.
    Naming the way lets the bearings rule most of them out. The ways are: level; then `WAYS` directions each for
    slight, steep, steep with the front face astray, and slight with it astray.
    """

    def __init__(self):
        super().__init__()
        self.seen = nn.Linear(160, 1 + 4 * WAYS)
        self.usual = nn.Sequential(nn.Linear(4, 64), nn.ReLU(), nn.Linear(64, 1 + 4 * WAYS))

    def forward(self, portraits, bearings):
        gathered = self.gather(self.features(portraits)) + self.bearings(bearings)
        lean, ways = self.numbers(gathered)[:, -4:-2], self.seen(gathered.relu()) + self.usual(bearings)
        slight, steep, both, astray = (
            each.logsumexp(1, keepdim=True) for each in ways.split([1 + WAYS, WAYS, WAYS, WAYS], dim=1)
        )
        return torch.cat(
            [ways, lean, _logit((both, astray), (slight, steep)), _logit((steep, both), (slight, astray))], 1
        )


def _logit(ayes, noes):
    return torch.cat(ayes, 1).logsumexp(1, keepdim=True) - torch.cat(noes, 1).logsumexp(1, keepdim=True)


class Face(nn.Sequential):
    """A logit for each text. It is shown a face turned every way, so it need only know numerals that stand upright."""

    def __init__(self):
        super().__init__(
            *(layer(3, 16, 2, 4), layer(16, 32), layer(32, 48, 2), Residual(48), layer(48, 64, 2), Residual(64)),
            *(nn.Flatten(), nn.Linear(64 * 16, 128), nn.ReLU(), nn.Linear(128, len(TEXTS))),
        )


def pose_loss(output, kinds, measures, warnings, weights):
    logits, measured, warned = output.split([len(KINDS), 7, 2], dim=1)
    misses = (measured - measures).abs() * torch.tensor([2, 2, 3, 3, 1.5, 1.5, 1.5])
    unwarned = functional.binary_cross_entropy_with_logits(warned, warnings, reduction="none") * torch.tensor([1.5, 1])
    return 1.5 * functional.cross_entropy(logits, kinds) + (torch.cat([misses, unwarned], 1) * weights).sum(1).mean()


def witness_loss(output, truths):
    """The witness goes on from the pose network. Only its logit for pips is trained further."""
    return functional.binary_cross_entropy_with_logits(output[:, KINDS.index(PIPS)], truths)


def cube_loss(output, truths):
    """This goes on from the witness. The first half of a batch asks about pips, and the second about numerals."""
    pips, numerals = output.chunk(2)
    logits = torch.cat([pips[:, KINDS.index(PIPS)], numerals[:, KINDS.index(6)]])
    return functional.binary_cross_entropy_with_logits(logits, truths)


def shading_loss(output, leans, warnings):
    """This one too goes on from the pose network. Only its lean and its two warnings are trained further."""
    leant, warned = output[:, -4:].split(2, dim=1)
    return functional.binary_cross_entropy_with_logits(warned, warnings) + 0.5 * (leant - leans).abs().mean()


def top_loss(output, leans, warnings, ways):
    return shading_loss(output, leans, warnings) + 0.3 * functional.cross_entropy(output[:, :-4], ways)


def face_loss(output, texts):
    return functional.cross_entropy(output, texts)
