"""From a stream of sound to utterances. It keeps time by the sound alone, so a recording runs as a microphone does."""

from collections import deque
from dataclasses import dataclass, replace
from math import inf

import numpy as np

from assistant.language.vocabulary import Vocabulary
from assistant.messages.base import Effect, Input
from assistant.messages.play import Noticed
from assistant.messages.sound import BeginUtterance, Chime, EndUtterance, Heard, Lapsed, Listen, Overhear, Way, Woke
from assistant.speech.audio import Samples
from assistant.speech.blocks import FRAME, FRAME_SECONDS, Block
from assistant.speech.levels import loudness_of
from assistant.speech.listening.activity import VoiceActivity
from assistant.speech.listening.echo import ChimeFilter, Echo
from assistant.speech.listening.rivals import Rivals
from assistant.speech.listening.subtraction import without_echo
from assistant.speech.listening.utterance import LONGEST_SECONDS, Frame, Utterance
from assistant.speech.listening.wake import Spotter, Wake, WakeWord
from assistant.speech.recognising.recognizer import Recognizer

# All in seconds.
_REMEMBERED = 4.0
_LEAD_IN = 0.3
_WAKE_WORD = 1.4
_WAIT_FOR_SPEECH = 5.0
_SHORTEST_WORD = 0.15
_A_COUGH = 0.3
_TAP = 0.6
_AFTER_RELEASE = 0.3
_OWN_LAST_WORD = 0.2
_OWN_WAKE_WORD = 1.5
_QUIET_BEFORE_AN_ANSWER = 0.2
_QUIET_AFTER_AN_ANSWER = 0.7
_LONGEST_STOP, _QUIET_AFTER_STOP = 1.6, 0.2
_LULL, _ONSET = 0.45, 0.18

_NEARER = 2.0
_FELL_BEHIND = "I fell behind, so say it again."
_TOO_LONG = f"That was too long for me, so keep it under {LONGEST_SECONDS:.0f} seconds."


@dataclass
class _Address:
    """Someone has the box's attention. `released` counts the time since TALK was let go."""

    way: Way
    room: float
    held: bool = False
    speaker: float = 0.0
    seconds: float = 0.0
    released: float | None = None
    in_wake_word: bool = False
    damaged: bool = False


class Listener:
    """Only the last few seconds of sound are held, and the recogniser gets none unless the box is listening."""

    def __init__(
        self, recognizer: Recognizer, wake_word: str, patience: float = 1.0, rivals: Rivals | None = None
    ) -> None:
        self.recognizer, self._patience, self._rivals = recognizer, patience, rivals
        self._wake = WakeWord(wake_word, recognizer.second) if wake_word else None
        self._own_wake = Spotter(wake_word) if wake_word else None
        self._activity, self._echo, self._chime = VoiceActivity(), Echo(), ChimeFilter()
        self._recent: deque[Frame] = deque(maxlen=_frames(_REMEMBERED))
        self._blocks: deque[Block] = deque(maxlen=_frames(_REMEMBERED))
        self._room_levels: deque[float] = deque(maxlen=_frames(_REMEMBERED))
        self._unjudged: deque[Frame] = deque(maxlen=_frames(_WAKE_WORD))
        self._vocabulary: Vocabulary | None = None
        self._unprepared: Vocabulary | None = None
        self._question_open = False
        self._address: _Address | None = None
        self._window: Overhear | None = None
        self._utterance: Utterance | None = None
        self._window_left = self._burst = self._quiet_for = self._quiet_before = 0.0
        self._since_own_wake_word = _REMEMBERED

    def obey(self, order: Effect) -> list[Input]:
        match order:
            case Listen(vocabulary, question_open):
                self._question_open = question_open
                self._vocabulary = self._unprepared = vocabulary
            case BeginUtterance(held) if self._vocabulary:
                self._address, self._utterance = _Address(Way.TALK, self._room(), held), None
                if held:
                    self._begin(self._vocabulary, 0 if self._echo.may_sound else _LEAD_IN)
            case EndUtterance() if self._address and self._address.held:
                self._address.released = 0.0
                return self._follow(self._address)
            case Chime():
                self._chime.expect_chime()
            case Overhear(_, vocabulary, seconds):
                self._window, self._window_left = order if vocabulary else None, seconds or 0.0
                self._utterance, self._burst = self._utterance if self._address else None, 0.0
        return []

    def hear(self, block: Block) -> list[Input]:
        samples = self._chime.remove(self._echo.remove(block.heard, block.played))
        frame = Frame(samples, loudness_of(samples))
        self._blocks.append(block)
        self._recent.append(frame)
        self._unjudged.append(frame)
        if not (self._address or self._utterance or self._echo.may_sound):  # the canceller muffles the room too
            self._room_levels.append(frame.loudness)
        if self._address or self._window:
            self._judge_speech()
        if block.after_gap:
            self._discard()
        if self._utterance:
            self._utterance.add(frame)
        if (wake := self._wake_word_in(frame, block.played)) and self._vocabulary:
            news = self._wake_up(wake, self._vocabulary)
        elif self._address:
            self._address.seconds += FRAME_SECONDS
            news = self._follow(self._address)
        elif window := self._window:
            news = self._await_answer(window) if window.seconds else self._await_interruption(window)
        else:
            news = []
        if not (news or self._address or self._utterance) and self._unprepared:
            news += map(Noticed, self.recognizer.prepare(self._unprepared))
            self._unprepared = None
        return news

    def _judge_speech(self) -> None:
        """Put off until somebody is being listened to, which halves the cost of waiting for the wake word."""
        while self._unjudged:
            frame = self._unjudged.popleft()
            self._quiet_before = self._quiet_for
            frame.speech = self._activity.hear(frame.samples)
            self._quiet_for = 0.0 if frame.speech else self._quiet_for + FRAME_SECONDS

    def _wake_word_in(self, frame: Frame, played: Samples | None) -> Wake | None:
        """A second spotter listens to the box itself, which may say the word or a name that is like it."""
        if not (self._wake and self._own_wake):
            return None
        self._since_own_wake_word += FRAME_SECONDS
        if self._echo.may_sound:
            self._own_wake.hear(np.zeros_like(frame.samples) if played is None else played)
            if self._own_wake.suspects:
                self._since_own_wake_word = 0.0
        is_busy = self._echo.may_sound or self._address is not None
        wake = self._wake.hear(frame.samples, frame.loudness, only_if_stirred=is_busy)
        is_awaited = self._address and self._address.in_wake_word
        return wake if is_awaited or self._since_own_wake_word >= _OWN_WAKE_WORD else None

    def _wake_up(self, wake: Wake, vocabulary: Vocabulary) -> list[Input]:
        news: list[Input] = []
        if not (self._address and (self._address.held or self._address.in_wake_word)):
            loudest = max(frame.loudness for frame in list(self._recent)[-_frames(_WAKE_WORD) :])
            self._address, news = _Address(Way.WAKE_WORD, self._room(before=_WAKE_WORD), speaker=loudest), [Woke()]
        self._address.in_wake_word, self._utterance = wake.ended_ago is None, None
        if wake.ended_ago is not None:
            self._address.seconds = max(self._address.seconds, wake.ended_ago)  # a fresh start may go back so far
            self._begin(vocabulary, wake.ended_ago)
            # The word is found some time after it was said, and sound may have been lost since.
            if any(block.after_gap for block in list(self._blocks)[-_frames(wake.ended_ago + _LEAD_IN) :]):
                self._discard()
        return news

    def _follow(self, address: _Address) -> list[Input]:
        assert self._vocabulary
        utterance = self._utterance
        if address.in_wake_word:
            return []
        if address.damaged:
            still_talking = address.released is None if address.held else self._quiet_for < _QUIET_AFTER_AN_ANSWER
            return (
                [] if still_talking and address.seconds < LONGEST_SECONDS else self._end(Heard("", advice=_FELL_BEHIND))
            )
        if utterance is None:
            if self._recent and self._recent[-1].speech:
                self._begin(self._vocabulary, min(_LEAD_IN, address.seconds + _LEAD_IN * (address.way is Way.TALK)))
            return self._end(None) if not self._utterance and address.seconds > _WAIT_FOR_SPEECH else []
        if utterance.seconds > LONGEST_SECONDS:
            return self._end(Heard("", advice=_TOO_LONG) if utterance.speech else None)
        if address.held:
            return self._follow_held(address, utterance)
        if utterance.speech < _SHORTEST_WORD and utterance.pause >= _SHORTEST_WORD:
            self._utterance = None  # the end of the wake word, a knock or other talk: the command is still to come
            return self._end(None) if address.seconds > _WAIT_FOR_SPEECH else []
        if utterance.is_over(self._patience, may_be_a_list=self._question_open):
            heard, self._utterance = utterance.finish(), None
            if heard.text or utterance.speech > _A_COUGH:
                return self._end(heard)
        return []

    def _follow_held(self, address: _Address, utterance: Utterance) -> list[Input]:
        if address.released is None:
            utterance.catch_up()
            return []
        if address.seconds < _TAP and (utterance.speech < _SHORTEST_WORD or address.seconds < _TAP / 2):
            return self._end(None)
        # People let go on the last syllable, which is still on its way from the microphone.
        if utterance.speech and utterance.pause < 2 * FRAME_SECONDS and address.released < _AFTER_RELEASE:
            address.released += FRAME_SECONDS
            return []
        return self._end(utterance.finish())

    def _await_answer(self, window: Overhear) -> list[Input]:
        """Only speech with quiet on both sides counts: a word cut out of a sentence could mean anything."""
        assert window.vocabulary
        self._window_left -= FRAME_SECONDS
        heard = Heard("")
        if (utterance := self._utterance) is None:
            if (self._speech_begins() or self._rises_above_the_talk()) and self._echo.quiet_for >= _OWN_LAST_WORD:
                self._begin(window.vocabulary, _LEAD_IN)
            if self._utterance or self._window_left > 0:
                return []
        elif utterance.pause >= _QUIET_AFTER_AN_ANSWER and utterance.speech < _SHORTEST_WORD:
            self._utterance = None
            return []
        elif utterance.seconds < LONGEST_SECONDS:
            if utterance.pause < _QUIET_AFTER_AN_ANSWER or not utterance.is_over(self._patience, may_be_a_list=True):
                return []
            heard = utterance.finish()
        self._window = self._utterance = None
        if utterance and window.compares and self._rivals:
            return [self._rivals.compare(window, self.recognizer, heard, utterance.sound)]
        return [replace(heard, way=Way.OVERHEARD, order=window.order) if heard.text else Lapsed(window.order)]

    def _await_interruption(self, window: Overhear) -> list[Input]:
        """Only a short burst of speech is decoded, and only once it is over."""
        assert window.vocabulary
        if self._burst or self._speech_begins():
            self._burst += FRAME_SECONDS
        if not self._burst or self._quiet_for < _QUIET_AFTER_STOP:
            return []
        seconds, self._burst = self._burst, 0.0
        if seconds > _LONGEST_STOP:
            return []
        microphone = np.concatenate([block.heard for block in self._blocks])
        played = np.concatenate([0 * block.heard if block.played is None else block.played for block in self._blocks])
        burst = without_echo(microphone, played, _frames(seconds + _LEAD_IN) * FRAME)
        if self._wake and self._since_own_wake_word > seconds + _OWN_WAKE_WORD and self._wake.is_in(burst):
            self._address = _Address(Way.WAKE_WORD, self._room(before=seconds))
            return [Woke()]
        heard = self.recognizer.hear(window.vocabulary, burst)
        return [replace(heard, way=Way.OVERHEARD, order=window.order)] if heard.text else []

    def _speech_begins(self) -> bool:
        return self._recent[-1].speech and self._quiet_before >= _QUIET_BEFORE_AN_ANSWER

    def _rises_above_the_talk(self) -> bool:
        """Where others talk on there is no quiet to wait for, but a nearer voice is far louder than they were."""
        *earlier, latest = list(self._recent)[-_frames(_LULL + _ONSET) :]
        lull = max((frame.loudness for frame in earlier[: _frames(_LULL)]), default=inf)
        return latest.speech and latest.loudness > _NEARER * lull and latest.loudness > _NEARER * self._room()

    def _begin(self, vocabulary: Vocabulary, rewind: float) -> None:
        self._judge_speech()
        address = self._address or _Address(Way.OVERHEARD, self._room(before=_LEAD_IN))
        self._utterance = Utterance(
            self.recognizer, vocabulary, address.room, address.speaker, keeps_pauses=address.held
        )
        for frame in list(self._recent)[max(0, len(self._recent) - _frames(rewind)) :]:
            self._utterance.add(frame)

    def _end(self, heard: Heard | None) -> list[Input]:
        assert self._address
        way, self._address, self._utterance = self._address.way, None, None
        if self._rivals:
            self._rivals.release()
        return [replace(heard, way=way) if heard else Lapsed()]

    def _discard(self) -> None:
        """Sound was lost, and what is left of a command could be a different command."""
        self._utterance, self._quiet_for = None, 0.0
        if self._address:
            self._address.damaged = True

    def _room(self, before: float = 0.0) -> float:
        """How loud the table is. The last moments `before` now were the speaker, and are forgotten."""
        for _ in range(min(_frames(before), len(self._room_levels) // 2)):
            self._room_levels.pop()
        return float(np.percentile(self._room_levels, 90)) if self._room_levels else 0.0


def _frames(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)
