"""The voice on Windows and macOS: pyttsx3's real drivers, over a fake of the system beneath them."""

import json
import sys
from pathlib import Path

import pytest

from assistant.speech.audio import VOICE_RATE, load_sound
from assistant.speech.speaking.synthesis import Worker

FAKE = Path(__file__).parents[1] / "support" / "fake_system_voices.py"


@pytest.fixture(params=["sapi5", "nsss"])
def speak(request, tmp_path):
    """Straight to the worker, so that no second try or fallback can hide a lost phrase."""
    log = tmp_path / "log"
    worker = Worker((sys.executable, "-P", str(FAKE), request.param, str(log)), timeout=8)

    def speak(text, rate=175, voice="standard"):
        path = tmp_path / "phrase.wav"
        path.unlink(missing_ok=True)
        worker.render(text, rate, voice, path)
        return {"seconds": len(load_sound(path, VOICE_RATE)) / VOICE_RATE} | json.loads(
            log.read_text().splitlines()[-1]
        )

    yield speak
    worker.end()


def test_every_phrase_is_rendered_whole(speak):
    assert [speak("word " * count)["seconds"] for count in range(1, 7)] == [0.1, 0.2, 0.3, 0.4, 0.5, 0.6]
    assert speak("<b>Pearl takes one.")["text"] == "b>Pearl takes one."


def test_a_new_rate_or_voice_counts_from_that_phrase_and_the_voice_speaks_english(speak):
    first, faster, female, unknown = (
        speak("One"),
        speak("Two", 300),
        speak("Three", 300, "female"),
        speak("Four", 300, "x!"),
    )
    assert first["rate"] < faster["rate"] == female["rate"]
    assert female["voice"].startswith("Susan")
    assert unknown["voice"] == first["voice"]
