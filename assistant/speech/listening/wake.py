"""The wake word: microWakeWord listens all the time, and the phone network takes a second look when it stirs.

microWakeWord cannot say where the word ended, and is less sure of a word that a command follows without a pause.
The second look supplies the place, and settles the doubtful cases.
"""

import re
from collections import deque
from dataclasses import dataclass

import numpy as np
from pymicro_wakeword import MicroWakeWord, MicroWakeWordFeatures, Model

from assistant.errors import Trouble
from assistant.rules.wording import listed
from assistant.speech.audio import Samples
from assistant.speech.blocks import FRAME, FRAME_SECONDS, blocks_of
from assistant.speech.levels import loudness_of
from assistant.speech.recognising.phones.network import built_in_network
from assistant.speech.recognising.phones.spotting import spot

WAKE_WORDS: dict[str, tuple[Model, *tuple[str, ...]]] = {
    "hey jarvis": (Model.HEY_JARVIS, "HH EY JH AA R V IH S", "HH EY JH AA V IH S"),
    "okay nabu": (Model.OKAY_NABU, "OW K EY N AA B UW"),
    "hey mycroft": (Model.HEY_MYCROFT, "HH EY M AY K R AO F T"),
    "alexa": (Model.ALEXA, "AH L EH K S AH"),
}
"""Each one's spotter, and the ways to say it. Many accents have no R in "Jarvis"."""
_STIRS, _SUSPECTS = 0.02, 0.15
_WORST_MISFIT = {0.4: 1.5, _SUSPECTS: 1.0, _STIRS: 0.7}
"""The less likely the spotter found the word, the better its phones must fit."""
# In frames.
_SETTLING, _LOOKED_AT, _WORD_TAIL, _A_REAL_PAUSE = 15, 60, 7, 3
_PAUSE_LOUDNESS = 0.12


def wake_word_named(text: str) -> str:
    name = " ".join(re.findall(r"[a-z]+", text.casefold())).replace("ok ", "okay ")
    for wake_word in WAKE_WORDS:
        if name in (wake_word, wake_word.split()[-1]):
            return wake_word
    raise Trouble(f"I can't wake on {text!r}, so choose {listed(WAKE_WORDS, 'or')}.")


@dataclass(frozen=True)
class Wake:
    """A sure word is reported twice: at once, and again when `ended_ago`, in seconds, is known."""

    ended_ago: float | None = None


class Spotter:
    def __init__(self, name: str) -> None:
        self._model = MicroWakeWord.from_builtin(WAKE_WORDS[wake_word_named(name)][0])
        self._features = MicroWakeWordFeatures()
        self.chance = 0.0

    def hear(self, frame: Samples) -> None:
        features = self._features.process_streaming(frame.tobytes())
        self.chance = max((self._model.process_streaming_prob(each) or 0.0 for each in features), default=0.0)

    @property
    def stirs(self) -> bool:
        return self.chance > _STIRS

    @property
    def suspects(self) -> bool:
        return self.chance > _SUSPECTS

    @property
    def is_sure(self) -> bool:
        return bool(self.chance > self._model.probability_cutoff)


class WakeWord:
    def __init__(self, name: str) -> None:
        self._name, self._spotter = name, Spotter(name)
        self._network, self._ways = built_in_network(), WAKE_WORDS[wake_word_named(name)][1:]
        self._recent: deque[Samples] = deque(maxlen=_LOOKED_AT)
        self._settling = 0
        self._reported, self._best_chance = False, 0.0

    def hear(self, frame: Samples) -> Wake | None:
        self._recent.append(frame)
        stirred = self._spotter.stirs
        self._spotter.hear(frame)
        if self._spotter.stirs and not stirred and not self._settling:
            self._settling, self._reported, self._best_chance = _SETTLING, False, 0.0
        if not self._settling:
            return None
        self._settling -= 1
        self._best_chance = max(self._best_chance, self._spotter.chance)
        if not self._settling:
            return self._look_again(sure=self._reported or self._spotter.is_sure)
        if self._spotter.is_sure and not self._reported:
            self._reported = True
            return Wake()
        return None

    def is_in(self, clip: Samples) -> bool:
        """For sound that is not part of the stream."""
        apart = WakeWord(self._name)
        return any(apart.hear(block.heard) for block in blocks_of(np.pad(clip, _LOOKED_AT * FRAME // 2)))

    def _look_again(self, *, sure: bool) -> Wake | None:
        # The word ended about when the spotter stirred, so a match long before that is something else.
        earliest = (len(self._recent) - 2 * _SETTLING) * FRAME
        sighting = spot(self._network, np.concatenate(self._recent), self._ways, earliest)
        if sighting.misfit > max(misfit for chance, misfit in _WORST_MISFIT.items() if self._best_chance > chance):
            return Wake(_SETTLING * FRAME_SECONDS) if sure else None
        return Wake(max(0, len(self._recent) - self._past_the_tail(sighting.end // FRAME + 1)) * FRAME_SECONDS)

    def _past_the_tail(self, end: int) -> int:
        """The match stops short of a drawn-out last sound, so a pause just after it is the true end."""
        levels = [loudness_of(frame) for frame in self._recent]
        quiet = max(levels[:end]) * _PAUSE_LOUDNESS
        starts = range(end, min(end + _WORD_TAIL, len(levels) - _A_REAL_PAUSE + 1))
        return next((start + 1 for start in starts if max(levels[start : start + _A_REAL_PAUSE]) < quiet), end)
