import numpy as np
import pytest
import soundfile

from assistant.errors import Trouble
from assistant.speech import audio
from assistant.speech.audio import load_sound


def tone(rate):
    return 0.5 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)


def assert_is_the_tone(samples, tolerance=0.02):
    assert len(samples) == pytest.approx(16_000, abs=2)
    assert np.abs(samples[500:15_000] / 32768 - tone(16_000)[500:15_000]).max() < tolerance


@pytest.mark.parametrize(
    ("kind", "depth", "rate", "channels"),
    [
        ("WAV", "PCM_U8", 8000, 1),
        ("WAV", "ULAW", 11_025, 1),
        ("WAV", "PCM_16", 44_100, 2),
        ("WAVEX", "PCM_24", 48_000, 6),
        ("WAV", "FLOAT", 96_000, 2),
        ("FLAC", "PCM_24", 192_000, 1),
        ("OGG", "VORBIS", 22_050, 2),
        ("OGG", "OPUS", 48_000, 1),
    ],
)
def test_every_format_reads_the_same_whatever_its_name(tmp_path, kind, depth, rate, channels):
    soundfile.write(tmp_path / "söund.raw", np.tile(tone(rate), (channels, 1)).T, rate, depth, format=kind)
    assert_is_the_tone(load_sound(tmp_path / "söund.raw"), 0.05)


@pytest.mark.parametrize("other", [0, -1], ids=["dead", "inverted"])
def test_a_bad_second_channel_costs_nothing(tmp_path, other):
    soundfile.write(tmp_path / "a.wav", np.outer(tone(16_000), [1, other]), 16_000, "FLOAT")
    assert_is_the_tone(load_sound(tmp_path / "a.wav"))


def test_floats_beyond_full_scale_are_turned_down_and_not_clipped(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.r_[tone(16_000)[:-1] * 1000, np.nan], 16_000, "FLOAT")
    assert_is_the_tone(load_sound(tmp_path / "a.wav") // 2)


def test_a_recorder_that_never_wrote_the_length_is_read_to_the_end(tmp_path):
    soundfile.write(tmp_path / "a.wav", tone(16_000), 16_000)
    data = (tmp_path / "a.wav").read_bytes()
    (tmp_path / "a.wav").write_bytes(data[:40] + b"\xff\xff\xff\x7f" + data[44:])
    assert_is_the_tone(load_sound(tmp_path / "a.wav"))


@pytest.mark.parametrize("content", [b"", b"RIFF", b"not sound" * 99])
def test_a_file_that_is_not_sound_gets_a_remedy(tmp_path, content):
    (tmp_path / "a.wav").write_bytes(content)
    with pytest.raises(Trouble, match="save it as WAV, FLAC or OGG"):
        load_sound(tmp_path / "a.wav")


def test_the_limits_are_named(tmp_path, monkeypatch):
    soundfile.write(tmp_path / "slow.wav", np.zeros(100), 1)
    with pytest.raises(Trouble, match="between 4 and 384 kHz"):
        load_sound(tmp_path / "slow.wav")
    soundfile.write(tmp_path / "long.flac", np.zeros(4000 * 60 * 91, np.int16), 4000)
    with pytest.raises(Trouble, match="longer than 90 minutes"):
        load_sound(tmp_path / "long.flac")
    monkeypatch.setattr(audio, "MAX_BYTES", 100)
    with pytest.raises(Trouble, match="larger than"):
        load_sound(tmp_path / "long.flac")
