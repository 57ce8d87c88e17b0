import re
import runpy
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.settings.file import FILE_NAME, MOST_BYTES, default_text, load_settings, parse_settings, remember
from assistant.settings.sections import Settings

CLEAN = '[voice]\nrate = 220\nspeaker = "Café USB"\ndetail = "brief"\n\n[buttons]\ntalk = 17\nchip = 4\n'
SAME_MEANING = {
    "Notepad": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "old Mac": CLEAN.replace("\n", "\r").encode(),
    "curly quotes": re.sub(r'"(.*)"', r"“\1”", CLEAN).encode(),
    "no quotes": CLEAN.replace('"', "").encode(),
    "quoted numbers": re.sub(r"(\d+)\n", r'"\1"\n', CLEAN).encode(),
    "capitals": CLEAN.replace("[voice]", "[Voice]").replace("rate", "RATE").replace("brief", "Brief").encode(),
    "colons and comments": CLEAN.replace(" = ", ": ").replace("\n", "  # mine\n").encode(),
    "no headers": re.sub(r"\[.*\]", "", CLEAN).encode(),
    "dotted and inline": 'voice = {rate = 220, speaker = "Café USB", detail = "brief"}\nbuttons.talk = 17\nbuttons.chip = 4'.encode(),  # noqa: E501
}


def load(folder, data):
    (folder / FILE_NAME).write_bytes(data)
    return load_settings(folder)


@pytest.mark.parametrize("form", SAME_MEANING)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, form):
    settings, mistakes = load(tmp_path, SAME_MEANING[form])
    assert (settings, mistakes) == parse_settings(CLEAN)
    assert (settings.voice.speaker, settings.voice.rate, settings.buttons.chip, mistakes) == ("Café USB", 220, 4, [])


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("rait = 200", "there is no setting called rait. The nearest is rate."),
        ("bounce = 20", "there is no setting called bounce. The nearest is bounce_ms."),
        ("[button]", "there is no section called button. The nearest is buttons."),
        ("rate = fast", "rate must be a whole number from 80 to 450, so I'm using 175."),
        ("rate = 9000", "rate must be a whole number from 80 to 450, so I'm using 175."),
        ("rate =", "rate must be a whole number from 80 to 450, so I'm using 175."),
        ('detail = "long"', "detail must be brief, normal or full, so I'm using normal."),
        ('speaker = "USB', "speaker must be text in quotes, so I'm using the default."),
        ("rate 200", "I can't read it. Write a name, an equals sign and a value."),
        ("ok = 24", "next already has pin 24, so ok stays on its usual pin."),
    ],
)
def test_a_mistake_names_its_line_and_costs_nothing_else(line, said):
    settings, mistakes = parse_settings(f"[voice]\n\n{line}\nvolume = 50\n")
    assert mistakes == [f"Settings file, line 3: {said}"]
    assert settings == replace(Settings(), voice=replace(Settings().voice, volume=50))


def test_pins_can_be_swapped_and_left_out():
    settings, mistakes = parse_settings("[buttons]\nok = 24\nnext = 25\nswap = 0\nlight = 0")
    assert (settings.buttons.ok, settings.buttons.next, mistakes) == (24, 25, [])


def test_a_settings_own_words_may_have_capitals_but_other_text_keeps_them():
    settings, _ = parse_settings('voice = "Natural"\nsource = None')
    assert (settings.voice.voice, settings.camera.source) == ("natural", "none")
    assert parse_settings('source = "Throws"')[0].camera.source == "Throws"


def test_a_number_serves_as_text_and_a_windows_path_keeps_its_backslashes():
    settings, _ = parse_settings('[camera]\nsource = 1\n[listening]\nvosk_model = "C:\\new\\tiny"')
    assert (settings.camera.source, settings.listening.vosk_model) == ("1", "C:\\new\\tiny")


def test_the_box_starts_and_says_the_first_few_mistakes(play, data_dir):
    data_dir.mkdir()
    (data_dir / FILE_NAME).write_text("[voice]\nrait = 1\n" + "what\n" * 9)
    game = play()
    assert "line 2: there is no setting called rait. The nearest is rate." in game.greeting
    assert "seven more" in game.greeting and "line 11" not in game.greeting
    assert game("roll three dice", dice=[1, 2, 3]).startswith("Six")


def test_a_huge_or_binary_file_is_one_mistake(tmp_path):
    for data in (b"#" * (MOST_BYTES + 1), bytes(range(256)) * 100):
        settings, [mistake] = load(tmp_path, data)
        assert settings == Settings() and "using the defaults" in mistake


@given(st.lists(st.sampled_from([*CLEAN.split(), "\n", "\n", "[", "{", '"', "nan", "9" * 5000, "\0", "1979-05-27"])))
def test_no_text_stops_the_box(pieces):
    settings, _ = parse_settings(" ".join(pieces))
    assert 80 <= settings.voice.rate <= 450


def test_every_line_of_the_first_file_can_be_uncommented():
    text = re.sub(r"^# (?=\w+ = )", "", default_text(), flags=re.MULTILINE)
    assert tomllib.loads(text)["buttons"]["talk"] == 22
    assert parse_settings(text) == (Settings(), [])


@pytest.mark.parametrize("text", [default_text(), "", "[voice]\r\nrate = 90  # slow\r\noops\r\n", "voice.rate = 90"])
def test_remembering_a_value_keeps_everything_else(tmp_path, text):
    before = load(tmp_path, text.encode())[1]
    for rate in (200, 300):
        remember(tmp_path, "voice", "rate", rate)
    settings, mistakes = load_settings(tmp_path)
    assert (settings.voice.rate, mistakes) == (300, before)
    kept = (tmp_path / FILE_NAME).read_bytes().decode()
    assert all(line in kept for line in text.replace("90", "300").splitlines(keepends=True))
    assert "rate = 200" not in kept


def test_the_manual_lists_the_real_settings():
    maker = runpy.run_path(str(Path(__file__).parents[2] / "docs" / "make_settings_page.py"))
    assert maker["PAGE"].read_text("utf-8") == maker["page"](), "run: python docs/make_settings_page.py"


def test_version_1_opens_whole_and_stays_whole_when_a_value_is_remembered(tmp_path):
    """The fixture is the first release's own file, with every setting changed as an owner might."""
    expected = {
        "listening": {
            "microphone": "Jabra Café", "wake_word": "okay nabu", "patience": 1.5, "recognizer": "pocketsphinx",
            "vosk_model": "C:\\models\\new",
        },
        "voice": {
            "speaker": "USB Audio", "rate": 205, "volume": 60, "voice": "scottish", "piper_model": "amy.onnx",
            "detail": "brief",
        },
        "camera": {"source": "1", "near_edge": "left", "lens_distance": 240},
        "buttons": {
            "talk": 17, "prev": 6, "next": 12, "ok": 13, "swap": 0, "back": 16, "light": 4, "chip": 4, "bounce_ms": 50,
        },
        "web": {"address": "0.0.0.0:8080"},
    }  # fmt: skip
    settings, mistakes = load(tmp_path, Path(__file__).with_name("version-1.toml").read_bytes())
    read = {name: {key: getattr(getattr(settings, name), key) for key in keys} for name, keys in expected.items()}
    assert (read, mistakes) == (expected, [])
    remember(tmp_path, "voice", "speaker", "Kitchen")
    assert load_settings(tmp_path) == (replace(settings, voice=replace(settings.voice, speaker="Kitchen")), [])
    assert 'speaker = "Kitchen" # the small one' in (tmp_path / FILE_NAME).read_text("utf-8")


def test_remembering_a_value_keeps_the_others_on_its_line(tmp_path):
    load(tmp_path, b"voice = {Rate = 90, volume = 20}  # quiet\n")
    remember(tmp_path, "voice", "rate", 120)
    assert (tmp_path / FILE_NAME).read_text() == "voice = {Rate = 120, volume = 20}  # quiet\n"
