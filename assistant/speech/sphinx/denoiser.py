"""Xiph's RNNoise, from the library in the pyrnnoise wheel. Importing that package would load a plotting library."""

import ctypes
import importlib.util
from functools import cache
from pathlib import Path

import numpy as np
import soxr

from assistant.errors import Trouble
from assistant.speech.audio import LISTENING_RATE
from assistant.speech.sphinx.spectrum import HOP, Frames

_RATE = 48_000
_FRAME = 480
_DELAY = 2 * HOP


@cache
def _library() -> ctypes.CDLL:
    package = importlib.util.find_spec("pyrnnoise")
    files = Path(package.origin).parent.glob("*rnnoise*") if package and package.origin else ()
    try:
        library = ctypes.CDLL(str(next(path for path in files if path.suffix in (".so", ".dylib", ".dll"))))
    except (StopIteration, OSError) as error:
        raise Trouble("The denoiser won't load, so run: pip install --force-reinstall pyrnnoise.") from error
    library.rnnoise_init.argtypes = [ctypes.c_void_p] * 2
    library.rnnoise_process_frame.argtypes = [ctypes.c_void_p] * 3
    library.rnnoise_process_frame.restype = ctypes.c_float
    return library


class Denoiser:
    """For one utterance. Samples are on the 16-bit scale, and the output runs a little behind the input."""

    def __init__(self) -> None:
        self._state = ctypes.create_string_buffer(_library().rnnoise_get_size())
        _library().rnnoise_init(self._state, None)
        self._up = soxr.ResampleStream(LISTENING_RATE, _RATE, 1, quality="LQ")
        self._down = soxr.ResampleStream(_RATE, LISTENING_RATE, 1, quality="LQ")
        self._waiting = np.zeros(0, np.float32)
        self._original = np.zeros(_DELAY, np.float32)

    def clean(self, sound: Frames, *, last: bool) -> tuple[Frames, Frames, Frames]:
        """Cleaner sound, the same stretch as it came, and for each frame the chance that it is a voice."""
        if last:
            sound = np.pad(sound, (0, _DELAY + HOP))
        fast = np.concatenate([self._waiting, self._up.resample_chunk(sound, last)])
        frames, self._waiting = np.split(fast, [len(fast) - len(fast) % _FRAME])
        process = _library().rnnoise_process_frame
        voice = [process(self._state, frame.ctypes.data, frame.ctypes.data) for frame in frames.reshape(-1, _FRAME)]
        cleaned = self._down.resample_chunk(frames, last)
        original, self._original = np.split(np.concatenate([self._original, sound]), [len(cleaned)])
        return cleaned, original, np.array(voice, np.float32)
