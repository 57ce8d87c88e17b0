"""Batches for training: each clip in a new voice, room and microphone, with its phones."""

import re
from collections import defaultdict
from difflib import SequenceMatcher

import numpy as np
import soxr

from assistant.speech.recognising.phones.spectrum import BANDS, HOP, WIDTH, against_peak, band_levels
from assistant.speech.recognising.pronunciation import PHONES, guess, pronounce
from models.phones import corpus, rooms
from models.phones.corpus import RATE

_LENGTHS = (120, 180, 240, 300, 400, 500, 700)
_FRAMES_A_BATCH = 3000
_SHARES = {
    "real-queen": 30, "real-drascula": 5, "real-asterisk": 5, "real-hedgewars": 2, "espeak": 8, "festival-ked": 3,
    "festival-slt": 2, "flite-slt": 4, "flite-rms": 4, "flite-awb": 5, "flite-kal16": 4, "piper-john": 12,
    "piper-ljspeech": 10,
}  # fmt: skip
_KEPT_BACK = 40
"""One clip in this many is never trained on."""


class Samples:
    def __init__(self, work, seed, *, kept_back=False):
        self._rng, sources = np.random.default_rng(seed), corpus.load(work)
        self._effects = [sound.astype(np.float32) for sound, _ in sources.pop("noise")]
        sounds_of = _pronunciations({word for clips in sources.values() for _, text in clips for word in _words(text)})
        self._clips = {
            name: [
                (sound, [PHONES.index(phone) for word in _words(text) for phone in sounds_of[word]])
                for number, (sound, text) in enumerate(clips)
                if (number % _KEPT_BACK == 0) == kept_back
            ]
            for name, clips in sources.items()
        }
        self._shares = np.array([_SHARES[name] for name in self._clips], float)

    def __iter__(self):
        waiting = defaultdict(list)
        while True:
            if sample := self._sample():
                batch = waiting[length := len(sample[0])]
                batch.append(sample)
                if len(batch) == _FRAMES_A_BATCH // length:
                    levels, phones = zip(*waiting.pop(length), strict=True)
                    yield np.stack(levels), list(phones)

    def _source(self):
        return list(self._clips.values())[self._rng.choice(len(self._shares), p=self._shares / self._shares.sum())]

    def _speech(self, clips, pitch):
        sound, phones = clips[self._rng.integers(len(clips))]
        return soxr.resample(sound.astype(np.float32), round(RATE * pitch, -2), RATE, "LQ"), phones

    def _sample(self):
        rng, clips = self._rng, self._source()
        pitch = np.exp(rng.uniform(-0.15, 0.2))
        hop = int(HOP * np.exp(rng.uniform(-0.17, 0.2)) / pitch)  # the pace is chosen apart from the pitch
        said, phones = self._speech(clips, pitch)
        power = said.std()
        if rng.random() < 0.12:
            more, more_phones = self._speech(clips, pitch)
            pause = np.zeros(int(RATE * rng.uniform(0, 1) ** 2), np.float32)
            said, phones = np.concatenate([said, pause, more * power / more.std()]), phones + more_phones
        margin = rng.choice([5, 25, 50, 80, 180], p=[0.15, 0.35, 0.3, 0.15, 0.05])
        if not (length := next((each for each in _LENGTHS if each > len(said) / hop + margin), 0)):
            return None
        sound = np.zeros((length - 1) * hop + WIDTH, np.float32)
        sound[rng.integers(len(sound) - len(said)) :][: len(said)] = said / power
        sound = rooms.echoed(sound, rng, 16, -1) if rng.random() < 0.6 else sound
        room = self._room(len(sound), np.linalg.norm(sound) / np.sqrt(len(said)))
        filters, mixed = rooms.microphone(rng), sound + room
        if rng.random() < 0.06:
            mixed = np.clip(mixed, *np.array([-1, 1], np.float32) * np.abs(mixed).max() * rng.uniform(0.1, 0.6))
        levels = band_levels(mixed, hop, filters)
        peak = levels.max() + rng.normal(0.05, 0.15)
        if (kind := rng.random()) < 0.025:  # the speaker has finished, and only the room is left
            levels, phones = band_levels(room, hop, filters), []
        elif kind < 0.04:
            levels, phones = band_levels(rooms.noise(len(sound), self._effects, rng), hop, filters), []
            peak = levels.max()
        return self._masked(against_peak(levels, peak)), phones

    def _room(self, length, speaker):
        rng = self._rng
        room = rng.standard_normal(length, np.float32) * 10 ** rng.uniform(-4.5, -1.8)
        if rng.random() < 0.5:
            talkers = rng.integers(1, 5)
            others = rooms.talk(length, talkers, lambda: self._speech(self._source(), rng.uniform(0.85, 1.2))[0], rng)
            room += others * 10 ** (-rng.triangular(7, 11, 26) / 20)
        if rng.random() < 0.45:
            room += rooms.noise(length, self._effects, rng) * 10 ** (-rng.triangular(-1, 8, 32) / 20)
        return (room * speaker).astype(np.float32)

    def _masked(self, levels):
        if self._rng.random() < 0.4:
            band = self._rng.integers(BANDS)
            hidden = levels[:, band : band + self._rng.integers(1, 10)]
            hidden[:] = hidden.mean()
        return levels


def _words(text):
    return re.findall(r"[a-z][a-z']*", text.lower())


def _pronunciations(words):
    """Of the dictionary's ways to say a word, the nearest to espeak-ng's, which the Piper voices also use."""
    ways = pronounce(words)
    usual = guess(sorted(word for word in words if len(ways[word]) > 1))

    def likeness(word, way):
        return SequenceMatcher(None, way, usual[word][0]).ratio() if usual.get(word) else 0

    return {word: max(each, key=lambda way: likeness(word, way), default=()) for word, each in ways.items()}
