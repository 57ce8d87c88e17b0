"""The network that hears phones, and tells the speaker from the room. models/phones trains it."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from assistant.networks import open_network
from assistant.speech.recognising.phones.spectrum import BANDS, Frames, against_peak

BUILT_IN = Path(__file__).with_name("network.onnx")
_SHORTEST, _A_PAUSE = 120, 10


class Hearing(NamedTuple):
    """The log of each phone's chance every `stride` frames, and the speaker's share of each band in every frame."""

    chances: Frames
    shares: Frames


class Network:
    """`phones` numbers them. Number 0 is the blank: no new phone here."""

    def __init__(self, path: Path) -> None:
        self._session = open_network(path)
        about = self._session.get_modelmeta().custom_metadata_map
        self.phones = {phone: number for number, phone in enumerate(about["phones"].split(" "))}
        self.stride = int(about["stride"])

    def hear(self, levels: Frames, peak: float) -> Hearing:
        """Up to eight seconds. It has heard nothing very short, so that is followed by its own quietest moments."""
        quietest = levels[np.argsort(levels.mean(axis=1))[:_A_PAUSE]]
        missing = max(_SHORTEST - len(levels), -len(levels) % self.stride)
        padded = np.concatenate([levels, np.resize(quietest, (missing, BANDS))])
        chances, shares = self._session.run(None, {"levels": against_peak(padded, peak)[None]})
        return Hearing(chances[0], shares[0])


@cache
def built_in_network() -> Network:
    """One copy serves the recogniser and the wake word."""
    return Network(BUILT_IN)
