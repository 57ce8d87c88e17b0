"""One stretch of speech on its way to the recogniser, and the judgement of when it is over."""

from collections import deque
from dataclasses import dataclass, replace

import numpy as np

from assistant.language.vocabulary import Vocabulary
from assistant.messages.sound import Heard
from assistant.speech.audio import Samples
from assistant.speech.blocks import FRAME_SECONDS
from assistant.speech.levels import level_fault
from assistant.speech.recognising.first_ear import Progress
from assistant.speech.recognising.recognizer import Recognizer

LONGEST_SECONDS = 20.0

_PAUSE_AFTER = {
    Progress.COMPLETE: 0.2,
    Progress.COULD_GO_ON: 0.36,
    Progress.OUTSIDE_THE_TEMPLATES: 0.9,
    Progress.UNFINISHED: 1.4,
}
_WORTH_FINISHING = 0.35
"""The share of its pause after which an utterance is probably over, so that the second ear may start."""
_PAUSE_IN_A_LIST = 0.9
_EDGE_OF_A_PAUSE = 0.22
_WORTH_ASKING = 0.11
_A_FEW_WORDS, _SOFTER_WORDS = 0.5, 0.3
_HESITANT, _SLOWLY = 1.5, 2.5
_ABOVE_THE_ROOM, _AFTER_A_PAUSE, _AMID_TALK = 1.3, 2.0, 0.5
_SURELY_THE_SPEAKER, _SOFTEST, _FAINTEST = 0.35, 0.06, 0.02


@dataclass
class Frame:
    samples: Samples
    loudness: float
    speech: bool = False


class Utterance:
    """`room` is how loud the table was beforehand. Other people talk on, so quieter speech counts as a pause.

    At first it counts slowly, since it may also be the speaker's softer words. To end a long pause it takes more than
    the talk's own peaks. `speaker` is how loud the wake word was, without which the first voice is taken for hers.
    """

    def __init__(
        self, recognizer: Recognizer, vocabulary: Vocabulary, room: float, speaker: float = 0.0, *, keeps_pauses: bool
    ) -> None:
        recognizer.begin(vocabulary)
        self._recognizer, self._room, self._speaker, self._keeps_pauses = recognizer, room, speaker, keeps_pauses
        self._frames: list[Samples] = []
        self._withheld: deque[Samples] = deque(maxlen=round(_EDGE_OF_A_PAUSE / FRAME_SECONDS))
        self._loudest = self._longest_pause = 0.0
        self.speech = self.pause = 0.0
        self._asked: tuple[tuple[float, float], Progress] | None = None
        self._finished_at = 0.0

    @property
    def seconds(self) -> float:
        return len(self._frames) * FRAME_SECONDS

    @property
    def sound(self) -> Samples:
        return np.concatenate(self._frames)

    def add(self, frame: Frame) -> None:
        self._frames.append(frame.samples)
        self._loudest = max(self._loudest, frame.loudness * frame.speech)
        talk = self._room * (_AFTER_A_PAUSE if self.pause > _EDGE_OF_A_PAUSE else _ABOVE_THE_ROOM)
        floor = min(max(talk, self._loudest * _FAINTEST), max(self._loudest, self._speaker) * _SURELY_THE_SPEAKER)
        if frame.speech and frame.loudness > floor:
            self._longest_pause = max(self._longest_pause, self.pause if self.speech else 0.0)
            self.speech, self.pause = self.speech + FRAME_SECONDS, 0.0
        else:
            may_be_the_speaker = frame.speech and frame.loudness > max(
                self._loudest * _SOFTEST, self._room * _AMID_TALK
            )
            self.pause += FRAME_SECONDS / (_SLOWLY if may_be_the_speaker and self.pause < _SOFTER_WORDS else 1)
        # A long pause is withheld, all but its edges: the recogniser would make words of the talk in it.
        self._withheld.append(frame.samples)
        while self._withheld and (self._keeps_pauses or self.pause < _EDGE_OF_A_PAUSE or not self.speech):
            self._recognizer.feed(self._withheld.popleft())
        if self._withheld:
            self._recognizer.pause(frame.samples)

    def is_over(self, patience: float, *, may_be_a_list: bool) -> bool:
        """Soon after a complete command; later in the middle of one, in a list, or for someone who hesitates."""
        # Asking before the answer can matter gets the recogniser's work done during the wait.
        if self.pause < _WORTH_ASKING:
            return False
        progress = self._progress()
        needed = _PAUSE_AFTER[progress]
        if progress is Progress.COULD_GO_ON:
            needed = max(needed, min(self._longest_pause * _HESITANT, _PAUSE_IN_A_LIST))
            needed = _PAUSE_IN_A_LIST if may_be_a_list else needed
        return self.pause >= needed * patience

    def catch_up(self) -> None:
        """Uses a pause to decode what has been said, so that little is left to do when TALK is let go."""
        if self.pause >= _WORTH_ASKING and self.speech > _A_FEW_WORDS:
            self._progress()

    def finish(self) -> Heard:
        heard = self._recognizer.finish()
        if heard.text or heard.advice or not self._frames:
            return heard
        return replace(heard, advice=level_fault(self.sound))

    def _progress(self) -> Progress:
        """Asking is costly, so it is done only now and then in a pause. The second ear works in the wait too."""
        moment = self.speech, self.pause // _WORTH_ASKING
        if not self._asked or self._asked[0] != moment:
            self._asked = moment, self._recognizer.progress()
        progress = self._asked[1]
        if self._finished_at != self.speech and self.pause >= _PAUSE_AFTER[progress] * _WORTH_FINISHING:
            self._finished_at = self.speech
            self._recognizer.work_ahead()
        return progress
