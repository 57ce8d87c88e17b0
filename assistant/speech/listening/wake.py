"""The wake word: microWakeWord listens all the time, and the phone network looks whenever there is sound.

microWakeWord is quick, but cannot say where the word ended, and does not stir at all for some voices. The phones
supply the place and settle the doubtful cases, and a plain enough word needs nothing else. Where they only nearly fit,
as amid talk, the second ear decides.
"""

import re
from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from pymicro_wakeword import MicroWakeWord, MicroWakeWordFeatures, Model

from assistant.errors import Trouble
from assistant.rules.wording import listed
from assistant.speech.audio import Samples
from assistant.speech.blocks import FRAME, FRAME_SECONDS, blocks_of
from assistant.speech.levels import loudness_of
from assistant.speech.recognising.moonshine import Moonshine
from assistant.speech.recognising.phones.network import built_in_network
from assistant.speech.recognising.phones.spotting import Sighting, spot


class _Word(NamedTuple):
    """`worst_misfit` is for its phones alone. A short word turns up in other talk, so it must fit closely."""

    spotter: Model
    worst_misfit: float
    ways: tuple[str, ...]


WAKE_WORDS = {
    "hey jarvis": _Word(Model.HEY_JARVIS, 1.0, ("HH EY JH AA R V IH S", "HH EY JH AA V IH S")),
    "okay nabu": _Word(Model.OKAY_NABU, 1.0, ("OW K EY N AA B UW",)),
    "hey mycroft": _Word(Model.HEY_MYCROFT, 1.0, ("HH EY M AY K R AO F T",)),
    "alexa": _Word(Model.ALEXA, 0.3, ("AH L EH K S AH",)),
}
"""Many accents have no R in "Jarvis"."""
_STIRS, _SUSPECTS = 0.02, 0.15
_WORST_MISFIT = {0.4: 1.5, _SUSPECTS: 1.0, _STIRS: 0.7}
"""The likelier the spotter found the word, the less well its phones need fit."""
_NEARLY = 2.6
"""Times a word's worst misfit. One look in a hundred at other talk comes so near."""
_MOST_COST, _MOST_BEHIND = 3.2, 0.4
"""In nats, to the second ear: for the word, and for the word beyond whatever it would write itself."""
_BEFORE_THE_END, _AFTER_THE_END = 15_000, 2_400
# In frames.
_SETTLING, _BETWEEN_LOOKS, _LOOKED_AT, _WORD_TAIL, _A_REAL_PAUSE = 15, 20, 60, 7, 3
_PAUSE_LOUDNESS, _STEADY, _A_SOUND = 0.12, 1.6, 3.0
_A_HUSH = 1e-4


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
        self._model = MicroWakeWord.from_builtin(WAKE_WORDS[wake_word_named(name)].spotter)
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
    def __init__(self, name: str, second: Moonshine | None = None) -> None:
        self._name, self._spotter, self._second = name, Spotter(name), second
        self._network, self._word = built_in_network(), WAKE_WORDS[wake_word_named(name)]
        self._recent: deque[Samples] = deque(maxlen=_LOOKED_AT)
        self._levels: deque[float] = deque(maxlen=_LOOKED_AT)
        self._look_in = 0
        self._reported, self._best_chance = False, 0.0

    def hear(self, frame: Samples, loudness: float, *, only_if_stirred: bool = False) -> Wake | None:
        self._recent.append(frame)
        self._levels.append(loudness)
        if self._room_is_still():
            return None
        stirred = self._spotter.stirs
        self._spotter.hear(frame)
        if self._spotter.stirs and not stirred and self._best_chance <= _STIRS:
            self._look_in = _SETTLING
        elif not (self._look_in or only_if_stirred) and loudness > _A_SOUND * min(self._levels):
            self._look_in = _BETWEEN_LOOKS
        if not self._look_in:
            return None
        self._look_in -= 1
        self._best_chance = max(self._best_chance, self._spotter.chance)
        if not self._look_in:
            wake = self._look(sure=self._reported or self._spotter.is_sure)
            self._reported, self._best_chance = False, 0.0
            return wake
        if self._spotter.is_sure and not self._reported:
            self._reported = True
            return Wake()
        return None

    def is_in(self, clip: Samples) -> bool:
        """For sound that is not part of the stream."""
        apart = WakeWord(self._name, self._second)
        frames = (block.heard for block in blocks_of(np.pad(clip, _LOOKED_AT * FRAME // 2)))
        return any(apart.hear(frame, loudness_of(frame)) for frame in frames)

    def _room_is_still(self) -> bool:
        """More of the same hush would tell the spotter nothing, and is most of what a waiting box hears."""
        is_known = len(self._levels) == _LOOKED_AT and not self._look_in
        return is_known and max(self._levels) <= _STEADY * min(self._levels) + _A_HUSH

    def _look(self, *, sure: bool) -> Wake | None:
        # A match long before the spotter stirred is something else, or was there at the last look.
        earliest = (len(self._recent) - 2 * _SETTLING) * FRAME
        sighting = spot(self._network, np.concatenate(self._recent), self._word.ways, earliest)
        end = sighting.end // FRAME + 1
        allowed = (misfit for chance, misfit in _WORST_MISFIT.items() if self._best_chance > chance)
        fits = sighting.misfit <= max([self._word.worst_misfit, *allowed])
        if not fits and sighting.misfit > _NEARLY * self._word.worst_misfit:
            return Wake(_SETTLING * FRAME_SECONDS) if sure else None
        if self._best_chance <= _STIRS and len(self._recent) - end < _WORD_TAIL:
            self._look_in = _WORD_TAIL + _A_REAL_PAUSE  # it is still being said
            return None
        if not (fits or sure or self._is_confirmed(sighting)):
            return None
        ago = max(0, len(self._recent) - self._past_the_tail(end))
        self._recent = deque([0 * frame for frame in self._recent], _LOOKED_AT)  # or it would be seen again
        return Wake(ago * FRAME_SECONDS)

    def _is_confirmed(self, sighting: Sighting) -> bool:
        if not self._second:
            return False
        sound = np.concatenate(self._recent)[max(sighting.end - _BEFORE_THE_END, 0) : sighting.end + _AFTER_THE_END]
        listening = self._second.listen(sound.astype(np.float32))
        [cost] = listening.costs([wake_word_named(self._name).title()])
        return cost < _MOST_COST and cost - listening.costs([listening.transcript().rstrip(".?,")])[0] < _MOST_BEHIND

    def _past_the_tail(self, end: int) -> int:
        """The match stops short of a drawn-out last sound, so a pause just after it is the true end."""
        levels = list(self._levels)
        quiet = max(levels[:end]) * _PAUSE_LOUDNESS
        starts = range(end, min(end + _WORD_TAIL, len(levels) - _A_REAL_PAUSE + 1))
        return next((start + 1 for start in starts if max(levels[start : start + _A_REAL_PAUSE]) < quiet), end)
