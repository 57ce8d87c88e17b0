"""The real core, listener, recogniser and synthesiser in a simulated room, as fast as they will run.

Time is counted in sound, so nothing here depends on how busy the machine is.
"""

from collections import deque
from dataclasses import replace

import numpy as np
import soxr

from assistant.messages.sound import Chime, HoldSpeech, Hush, Say, Spoke
from assistant.speech.audio import LISTENING_RATE, VOICE_RATE
from assistant.speech.blocks import FRAME, FRAME_SECONDS, Block
from assistant.speech.listening.listener import Listener
from assistant.speech.listening.rivals import Rivals
from assistant.speech.speaking.tones import sound_of
from tests.support.voices import script


def echo_path(gain, delay=0.12, ring=0.25):
    """The direct sound after the sound card's delay, and then the walls'."""
    moments = np.arange(round(ring * LISTENING_RATE)) / LISTENING_RATE
    tail = np.random.default_rng(1).normal(0, 0.012, len(moments)) * 10 ** (-3 * moments / ring)
    return gain * np.concatenate([np.zeros(round(delay * LISTENING_RATE)), [1.0], tail])


class _Chime(np.ndarray):
    """A frame that, as on the real speaker, the echo canceller is not told of."""


class Room:
    """Without a `synthesizer`, replies take no time. With an `echo` path, the microphone hears them."""

    def __init__(self, game, recognizer, synthesizer=None, echo=None, wake_word="hey jarvis"):
        self.game, self._synthesizer, self._echo = game, synthesizer, echo
        self._listener = Listener(recognizer, wake_word, rivals=Rivals("", game.rig.options.data_dir))
        self._playing, self._news, self._waiting = deque(), deque(), deque()
        self._ringing = np.zeros(0 if echo is None else len(echo) + FRAME - 1)
        self._held = False
        self.seconds = 0.0
        self.reports, self.tones, self.cut_short = [], [], 0
        loop = game.loop
        loop.table = replace(loop.table, devices=loop.table.devices | {"microphone", "voice"})
        for effect in game.recorder.effects:
            self._news += self._listener.obey(effect)
        game.rig.devices["room"] = self

    @property
    def replies(self):
        return [report.reply for _, report in self.reports if report.words]

    @property
    def intents(self):
        return [report.intent for _, report in self.reports if report.intent not in (None, "press")]

    @property
    def is_speaking(self):
        return bool(self._playing or self._waiting)

    def hear(self, *parts, gap_at=None, **options):
        sound = script(*parts, **options)
        for start in range(0, len(sound) - FRAME + 1, FRAME):
            self._tick(sound[start : start + FRAME], after_gap=start // FRAME == gap_at)

    def wait_for_quiet(self, then=0.0):
        while self.is_speaking:
            self.hear(FRAME_SECONDS * 5)
        self.hear(then)

    def send(self, happening):
        self.game.send(happening)
        self.reports.append((self.seconds, self.game.last))

    def carry_out(self, effect):
        self._news += self._listener.obey(effect)
        match effect:
            case Say(order, text):
                self._waiting += [*self._frames(self._synthesizer.render(text, 175))] if self._synthesizer else []
                self._waiting.append(Spoke(order))
            case Chime(tone):
                self.tones.append(tone)
                self._playing += [frame.view(_Chime) for frame in self._frames(sound_of(tone))]
            case Hush():
                self.cut_short += self.is_speaking
                self._playing.clear()
                self._waiting.clear()
            case HoldSpeech(held):
                self._held = held

    def close(self):
        pass

    def _tick(self, frame, after_gap):
        self.seconds += FRAME_SECONDS
        if not self._held:
            self._playing += self._waiting
            self._waiting.clear()
        while self._playing and isinstance(self._playing[0], Spoke):
            self._news.append(self._playing.popleft())
        played = self._playing.popleft() if self._playing else None
        if self._echo is not None:
            if played is not None:
                self._ringing += np.convolve(played, self._echo)
            frame = np.clip(frame + self._ringing[:FRAME], -32768, 32767).astype(np.int16)
            self._ringing = np.concatenate([self._ringing[FRAME:], np.zeros(FRAME)])
        self._news += self._listener.hear(
            Block(frame, played if type(played) is np.ndarray and played.any() else None, after_gap)
        )
        while self._news:
            self.send(self._news.popleft())

    @staticmethod
    def _frames(samples):
        sound = soxr.resample(samples // 2, VOICE_RATE, LISTENING_RATE)
        return list(np.pad(sound, (0, -len(sound) % FRAME)).reshape(-1, FRAME))
