from types import SimpleNamespace

import numpy as np
import pytest

from assistant.speech.recognising.phones.network import Hearing
from assistant.speech.recognising.phones.spectrum import HOP
from assistant.speech.recognising.phones.spotting import spot

PHONES = {phone: number for number, phone in enumerate(["", "V", "IH", "S"])}


@pytest.mark.parametrize(("plain_s", "end"), [(9, 9), (16, 7)])
def test_a_faint_last_sound_is_not_looked_for_in_the_next_word(plain_s, end):
    chances = np.full((20, len(PHONES)), -9, np.float32)
    chances[:, 0] = 0
    for frame, phone in {3: "V", 5: "IH", plain_s: "S"}.items():
        chances[frame, [0, PHONES[phone]]] = -9, 0
    chances[7, PHONES["S"]] = -2
    network = SimpleNamespace(phones=PHONES, stride=1, hear=lambda *_: Hearing(chances, chances))
    assert spot(network, np.ones(4000, np.int16), ["V IH S"], 0) == (0, (end + 1) * HOP)
