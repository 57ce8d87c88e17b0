import pytest
import soundfile
import soxr

from assistant.cli.hear import understanding_of
from assistant.messages.sound import Heard, Hypothesis
from tests.support.play import records, run
from tests.support.speaking import spoken

SENTENCES = (
    "intents:\r\n  order:\r\n    data: [{sentences: ['make me a {drink}']}]\r\nlists:\r\n  drink: {values: [coffee]}"
)


def recording(path, text):
    soundfile.write(path, soxr.resample(spoken(text), 16_000, 44_100), 44_100)
    return path


def test_reports_each_recording_and_goes_on_past_a_bad_one(tmp_path, data_dir):
    command, talk = (
        recording(tmp_path / "a.ogg", "Roll three dice"),
        recording(tmp_path / "b.flac", "Is the pizza here"),
    )
    finished = run("hear", "--json", command, tmp_path / "gone.wav", talk)
    heard, missing, refused = records(finished)
    assert (heard["intent"], heard["slots"], heard["sure"]) == ("roll", {"dice": "3d6"}, True)
    assert missing.keys() == {"file", "error"}
    assert (refused["file"], refused["intent"]) == (str(talk), None)
    assert finished.returncode == 1
    assert not list(data_dir.rglob("*.sqlite*"))


def test_takes_other_sentences_as_notepad_saves_them_and_a_wake_word(tmp_path):
    (tmp_path / "own.yaml").write_text(SENTENCES, "utf-16")
    sounds = recording(tmp_path / "a.wav", "Alexa, make me a coffee"), recording(tmp_path / "b.wav", "Make me a coffee")
    woken, asleep = records(run("hear", "--json", "--sentences", tmp_path / "own.yaml", "--wake", "alexa", *sounds))
    assert (woken["woke"], woken["intent"], woken["slots"]) == (True, "order", {"drink": "coffee"})
    assert (asleep["woke"], asleep["intent"]) == (False, None)


def test_rivals_may_be_weighed_by_the_demos_history(data_dir):
    _, judge = understanding_of("fish", data_dir)
    assert judge(Heard("redo", 0.95, rivals=(Hypothesis("redo two moves", 0.04),))).text == "redo"


@pytest.mark.parametrize(
    ("options", "cause"), [(["--recognizer", "vosk"], "no Vosk model"), (["--sentences", "gone.yaml"], "gone.yaml")]
)
def test_what_is_missing_is_named(options, cause):
    finished = run("hear", *options, "a.wav")
    assert finished.returncode
    assert cause in finished.stderr
    assert "Traceback" not in finished.stderr
