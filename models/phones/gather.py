"""Makes the corpus: python -m models.phones.gather WORK DOWNLOADS [SOURCE...]"""

import re
import sys
from pathlib import Path

import numpy as np
import pocketsphinx
import soxr

from assistant.speech.recognising.pronunciation import guess
from models.phones import corpus, recordings, voices
from models.phones.corpus import RATE

_FRAME = RATE // 100
_MARGIN = 8 * _FRAME


def main(work, downloads, *names):
    sources = recordings.SOURCES | voices.SOURCES
    aligner = pocketsphinx.Decoder(lm=None, loglevel="FATAL", bestpath=False, topn=2, ds=2)
    for name in names or sources:
        clips = (
            (speaker, _levelled(sound, rate), text) for speaker, sound, rate, text in sources[name](Path(downloads))
        )
        corpus.save(work, name, [clip for each in clips if (clip := _aligned(aligner, *each))])


def _levelled(sound, rate):
    sound = soxr.resample(np.asarray(sound, np.float32), rate, RATE)
    return (sound / max(np.abs(sound).max(initial=0), 1e-9) * 24_000).astype(np.int16)


def _aligned(aligner, speaker, sound, text):
    """With each word's place and the way it was said, so that training can cut anywhere. None if they don't fit."""
    if not text:
        return speaker, sound, []
    words = re.findall(r"[a-z][a-z']*", text.lower())
    for word, ways in guess(sorted({word for word in words if not aligner.lookup_word(word)})).items():
        aligner.add_word(word, " ".join(ways[0]), False)
    if not all(map(aligner.lookup_word, words)):
        return None
    sound = np.pad(sound, _MARGIN)
    sound += np.random.default_rng(0).integers(-4, 5, len(sound), np.int16)  # digital silence upsets the aligner
    aligner.set_align_text(" ".join(words))
    aligner.start_utt()
    aligner.process_raw(sound.tobytes(), full_utt=True)
    aligner.end_utt()
    found = [each for each in aligner.seg() or () if each.word[0].isalpha()]
    if len(found) != len(words):
        return None
    start = max(found[0].start_frame * _FRAME - _MARGIN, 0)
    places = [
        (at.start_frame * _FRAME - start, (at.end_frame + 2) * _FRAME - start, aligner.lookup_word(at.word), word)
        for at, word in zip(found, words, strict=True)
    ]
    return speaker, sound[start : start + places[-1][1] + _MARGIN], places


if __name__ == "__main__":
    main(*sys.argv[1:])
