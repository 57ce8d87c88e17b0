"""Writes the trained changes as they ship: python -m models.moonshine.export WORK"""

import sys
from pathlib import Path

import numpy as np
import torch

from assistant.downloads.moonshine import ADAPTATION

_SHARE = 0.5
"""Of the whole change. Halfway, it keeps most of what it knew, and hears other voices better than at either end."""


def main(work):
    _, changes, *_ = torch.load(Path(work, "moonshine.pt"))
    shared = {name: values.detach() * (1 if name.endswith("/down") else _SHARE) for name, values in changes.items()}
    np.savez_compressed(ADAPTATION, **{name: _rounded(values).numpy() for name, values in shared.items()})


def _rounded(values):
    """To about a hundred steps each way, so that it compresses well."""
    step = 2 ** (values.abs().max() / 64).log2().floor()
    return ((values / step).round() * step).half()


if __name__ == "__main__":
    main(*sys.argv[1:])
