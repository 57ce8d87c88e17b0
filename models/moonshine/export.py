"""Writes the trained changes as they ship: python -m models.moonshine.export WORK"""

import sys
from pathlib import Path

import numpy as np
import torch

from assistant.downloads.moonshine import ADAPTATION


def main(work):
    _, average, *_ = torch.load(Path(work, "moonshine.pt"))
    np.savez_compressed(ADAPTATION, **{name: _rounded(values).numpy() for name, values in average.items()})


def _rounded(values):
    """To about a hundred steps each way, so that it compresses well."""
    step = 2 ** (values.abs().max() / 64).log2().floor()
    return ((values / step).round() * step).half()


if __name__ == "__main__":
    main(*sys.argv[1:])
