"""The names that SigLIP chooses among, each with the vector of our own words for it. models/cubes makes the file."""

import hashlib
import io
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from assistant.vision.networks import Floats


@dataclass(frozen=True)
class Labels:
    """`names` are a set and a name; the common things have no set. `stamp` changes whenever the file does."""

    names: list[tuple[str, str]]
    vectors: Floats
    stamp: str


@cache
def labels() -> Labels:
    data = (files("assistant") / "data" / "cube-labels.npz").read_bytes()
    with np.load(io.BytesIO(data)) as saved:
        names = [(str(set_name), str(name)) for set_name, name in saved["names"]]
        return Labels(names, saved["vectors"].astype(np.float32), hashlib.sha256(data).hexdigest())
