"""What is said in each training sample: a few runs of words by one speaker, so that no sentence is learnt by heart."""

import random
import zlib
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from typing import ClassVar, NamedTuple

import numpy as np

from models.phones import corpus
from models.phones.corpus import RATE

MOST_SPANS = 3
HIGHEST_PITCH = 1.17
_A_PAUSE, _EDGE = RATE // 20, RATE // 16
_KEPT_BACK = 25
"""One real speaker in this many is never trained on."""


class Plan(NamedTuple):
    """One batch. Each span is its start in the corpus, its length, and its start in the sample."""

    frames: int
    hop: int
    spans: np.ndarray
    pitches: np.ndarray
    phones: list[list[int]]
    texts: list[str]


class _Word(NamedTuple):
    start: int
    end: int
    phones: list[int]
    spelling: str


class Speech:
    """The whole corpus as one sound, each clip at the same power, with the noises apart."""

    shares: ClassVar = {
        "librispeech": 48,
        "speechocean": 14,
        "an4": 7,
        "american": 19,
        "british": 5,
        "flite": 4,
        "espeak": 3,
    }
    lengths: ClassVar = {120: 3, 160: 3, 240: 4, 320: 4, 400: 3, 520: 2, 700: 1}
    """In frames, with how often each is chosen."""

    def __init__(self, work):
        with ThreadPoolExecutor() as pool:
            parts = list(pool.map(_levelled, corpus.files(work)))
        self.noises = [
            sound[clip["start"] :][: clip["length"]].astype(np.float32)
            for source, sound, index in parts
            for clip in index
            if source == "noises"
        ]
        parts = [part for part in parts if part[0] != "noises"]
        self.sound = np.concatenate([sound for _, sound, _ in parts])
        self.phones = ["", *sorted({p for *_, index in parts for c in index for w in c["words"] for p in w[2].split()})]
        numbers = {phone: number for number, phone in enumerate(self.phones)}
        self._clips, self._by_speaker, at = defaultdict(list), defaultdict(list), 0
        for source, sound, index in parts:
            for clip in index if source in self.shares else ():
                start, speaker = at + clip["start"], f"{source} {clip['speaker']}"
                words = [
                    _Word(start + a, start + b, [numbers[phone] for phone in said.split()], spelling)
                    for a, b, said, spelling in clip["words"]
                ]
                is_real = source in ("librispeech", "speechocean", "an4")
                kept_back = is_real and zlib.crc32(speaker.encode()) % _KEPT_BACK == 0
                self._clips[kept_back, source].append((speaker, words))
                self._by_speaker[speaker].append(words)
            at += len(sound)

    def plan(self, seed, frames_a_batch, *, kept_back=False):
        chance = random.Random(seed)
        [frames] = chance.choices(list(self.lengths), list(self.lengths.values()))
        hop = round(RATE / 100 * 2 ** chance.uniform(-0.17, 0.15))  # the pace is chosen apart from the pitch
        sources = [source for source in self.shares if self._clips[kept_back, source]]
        spans, pitches, phones, texts = [], [], [], []
        for source in chance.choices(sources, [self.shares[each] for each in sources], k=frames_a_batch // frames):
            pitches.append(chance.uniform(0.8, HIGHEST_PITCH) if chance.random() < 0.75 else 1.0)
            runs, said = self._sample(self._clips[kept_back, source], int(frames * hop * pitches[-1]), chance)
            spans.append(runs + [(0, 0, 0)] * (MOST_SPANS - len(runs)))
            phones.append([phone for word in said for phone in word.phones])
            texts.append(" ".join(word.spelling for word in said))
        return Plan(frames, hop, np.array(spans), np.array(pitches, np.float32), phones, texts)

    def _sample(self, clips, length, chance):
        room = length - min(int(RATE * chance.choice([0.05, 0.25, 0.5, 0.5, 0.8, 0.8, 1.8])), length * 3 // 5)
        speaker, words = chance.choice(clips)
        spans, spoken, at = [], [], 0
        for _ in range(MOST_SPANS):
            share = 1 if chance.random() < 0.6 else chance.uniform(0.3, 0.7)
            if run := run_of_words(words, (room - at) * share, chance):
                start, end, said = run
                spans.append((start, end - start, at))
                spoken += said
                at += end - start + int(RATE * chance.random() ** 5 * 0.9)
            if spans and chance.random() < 0.15:
                break
            words = chance.choice(self._by_speaker[speaker])
        if not spans:
            return self._sample(clips, length, chance)
        lead = chance.randint(0, max(length - spans[-1][1] - spans[-1][2], 0))
        return [(start, size, at + lead) for start, size, at in spans], spoken


def _levelled(path):
    source, sound, index = corpus.read(path)
    sound = sound.astype(np.float32)
    for clip in index:
        part = sound[clip["start"] :][: clip["length"]]
        part /= part.std() + 1e-3
    return source, sound.astype(np.float16), index


def run_of_words(words, room, chance):
    """Cuts are mostly at pauses, as people begin and end."""
    pauses = [n for n in range(len(words) + 1) if n in (0, len(words)) or words[n][0] - words[n - 1][1] > _A_PAUSE]
    first = chance.choice(pauses[:-1]) if chance.random() < 0.6 else chance.randrange(len(words))
    start = words[first][0] - _EDGE * (first in pauses)
    ends = [n for n in range(first + 1, len(words) + 1) if words[n - 1][1] + _EDGE - start <= room]
    if not ends:
        return None
    clean = [n for n in ends if n in pauses]
    last = clean[-1] if clean and chance.random() < 0.7 else ends[-1]
    return max(start, 0), words[last - 1][1] + _EDGE * (last in pauses), words[first:last]
