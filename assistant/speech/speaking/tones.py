"""Three tones, told apart by their shape: rising, falling, and two low notes."""

import numpy as np

from assistant.messages.sound import Tone
from assistant.speech.audio import VOICE_RATE, Samples

LISTENING_PITCHES = (880, 1320)
_NOTES = {
    Tone.LISTENING: ((LISTENING_PITCHES[0], 0.04), (LISTENING_PITCHES[1], 0.05)),
    Tone.DONE: ((990, 0.05), (660, 0.08)),
    Tone.NOT_UNDERSTOOD: ((330, 0.07), (0, 0.03), (330, 0.07), (0, 0.05)),
}
_PEAK, _FADE_SECONDS = 9000, 0.006


def sound_of(tone: Tone) -> Samples:
    notes = []
    for pitch, seconds in _NOTES[tone]:
        moments = np.arange(round(seconds * VOICE_RATE)) / VOICE_RATE
        fade = np.minimum(1, np.minimum(moments, seconds - moments) / _FADE_SECONDS)
        notes.append(_PEAK * fade * np.sin(2 * np.pi * pitch * moments))
    return np.concatenate(notes).astype(np.int16)
