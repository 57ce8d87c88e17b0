import sys
import threading
from contextlib import closing

import numpy as np
import pytest
import soundfile

from assistant.errors import Trouble
from assistant.messages.sound import Tone
from assistant.settings.sound import Voice
from assistant.speech.audio import VOICE_RATE
from assistant.speech.speaking.synthesis import Synthesizer
from assistant.speech.speaking.tones import sound_of
from assistant.speech.speaking.voice import clauses, say
from assistant.speech.speaking.voices import voices_on_offer
from tests.support.piper_voice import HUM, humming_voice
from tests.support.play import run

REPLY = "Flounder takes two and has five left after the second bite of the long evening."


@pytest.fixture(scope="module")
def synthesizer():
    with closing(Synthesizer()) as synthesizer:
        yield synthesizer


def worker(code):
    return (sys.executable, "-c", f"import json, os, sys, time\nfor line in sys.stdin:\n {code}")


def test_hundreds_of_replies_each_have_a_plausible_length(synthesizer):
    lengths = [len(synthesizer.render(f"Take {number}.", 300)) / VOICE_RATE for number in range(200)]
    assert min(lengths) > 0.15
    assert max(lengths) < 2


def test_pyttsx3_is_what_speaks(synthesizer, monkeypatch):
    monkeypatch.setenv("PATH", "")  # no espeak-ng command to fall back on
    assert len(synthesizer.render("Fight over.", 175))


def test_a_hung_worker_is_replaced(tmp_path):
    births = tmp_path / "births"
    hangs = worker(f"open({str(births)!r}, 'a').write(f'{{os.getpid()}} '); time.sleep(99)")
    with closing(Synthesizer(hangs, timeout=1)) as synthesizer:
        assert len(synthesizer.render("One.", 175))
        assert len(synthesizer.render("Two.", 175))
    assert len(set(births.read_text().split())) == 2


@pytest.mark.parametrize(
    "fault", ["os.abort()", "print('done', flush=True)", "open(json.loads(line)['path'], 'w'); print(flush=True)"]
)
def test_a_crash_or_an_empty_rendering_falls_back(fault):
    with closing(Synthesizer(worker(fault))) as synthesizer:
        assert len(synthesizer.render(REPLY, 175)) > 2 * VOICE_RATE


def test_with_no_engine_at_all_it_names_the_remedy(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with closing(Synthesizer(worker("break"))) as synthesizer, pytest.raises(Trouble, match="espeak-ng"):
        synthesizer.render("Ready.", 175)


def test_piper_speaks_at_the_rate_asked_for(tmp_path):
    with closing(Synthesizer(piper=humming_voice(tmp_path))) as synthesizer:
        usual, quick = (synthesizer.render("Ready to play.", rate, "natural") for rate in (175, 350))
        assert not synthesizer.piper_failed
    assert np.abs(np.fft.rfft(usual)).argmax() * VOICE_RATE / len(usual) == pytest.approx(HUM, rel=0.02)
    assert len(usual) == pytest.approx(2 * len(quick), rel=0.02)


def test_a_broken_piper_voice_falls_back(tmp_path):
    (tmp_path / "voice.onnx").write_text("half a download")
    with closing(Synthesizer(piper=tmp_path / "voice.onnx")) as synthesizer:
        assert len(synthesizer.render("Ready.", 175, "natural"))
        assert synthesizer.piper_failed


@pytest.mark.parametrize("rate", [100, 175, 320, 450])
def test_the_rate_is_about_what_was_asked_for(synthesizer, rate):
    minutes = len(synthesizer.render(REPLY, rate)) / VOICE_RATE / 60
    assert len(REPLY.split()) / minutes == pytest.approx(rate, rel=0.3)


def test_every_voice_and_tone_sounds_different(synthesizer):
    sounds = [synthesizer.render("Pearl casts a spell.", 175, voice) for voice in voices_on_offer(None)]
    assert len({sound.tobytes() for sound in (*sounds, *map(sound_of, Tone))}) == len(sounds) + len(Tone)


def test_the_first_clause_plays_before_the_rest_is_rendered_and_a_cut_ends_both():
    events, cut = [], threading.Event()

    class Both:
        def render(self, text, rate, voice):
            events.append(text)
            return np.ones(10, np.int16)

        def play(self, samples, _):
            events.append("played")
            if len(events) == 4:
                cut.set()

    say("Bitten. Flounder takes two. Twenty to nine.", Voice(), Both(), Both(), cut)
    assert events == ["Bitten.", "played", "Flounder takes two.", "played"]


def test_clauses_keep_every_word():
    text = "Boris steps in and takes two, four left, and sighs. Seven with 2.5 more! Who?"
    assert " ".join(clauses(text)) == text
    assert clauses(text)[0] == "Boris steps in and takes two,"


def test_a_spoken_setting_changes_the_recorded_voice_from_the_next_run_on(tmp_path):
    def greeting(*lines):
        assert run("--keyboard", "--demo", "--record", tmp_path / "voice.wav", lines=lines).returncode == 0
        return soundfile.read(tmp_path / "voice.wav")[0]

    before = greeting()
    greeting("speak at 350 words a minute", "volume 40")
    after = greeting()
    assert len(after) < 0.7 * len(before)
    assert after.max() < 0.4 * before.max()


def test_a_name_in_another_script_is_said_and_not_spelt(synthesizer):
    assert len(synthesizer.render("Маша", 175)) == pytest.approx(len(synthesizer.render("Masha", 175)), rel=0.1)
