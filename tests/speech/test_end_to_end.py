"""The real program on a virtual sound card."""

import numpy as np
import pytest

from tests.support.play import records, run
from tests.support.running_box import RunningBox, wait_for
from tests.support.sound_card import sound_card
from tests.support.voices import saved, script


@pytest.fixture
def card():
    with sound_card() as card:
        yield card


def command(box, card, text, folder):
    sound = saved(script(0.5, "hey jarvis", 0.1, text, 0.1), folder / "command.wav")
    box.wait_until_idle()
    card.speak(sound)
    answer = box.next_record(lambda record: record["intent"] != "press", seconds=30)
    assert answer, f"it never answered: {box.notices}"
    return answer


def test_a_spoken_bite_is_rolled_saved_and_answered_aloud(card, tmp_path):
    with RunningBox(card, "--demo", "--campaign", "reef") as box:
        box.type("stop")
        box.next_record()
        with card.recording() as played:
            answer = command(box, card, "Sharky bites Flounder", tmp_path)
            before = len(played())
            wait_for(lambda: np.count_nonzero(np.abs(played()[before:]) > 150) > 4000)
    assert (answer["intent"], answer["slots"]) == ("bite", {"attacker": "Sharky", "defender": "Flounder"})
    [resumed] = records(run("--keyboard", "--json", lines=["where are we"]))
    assert answer["reply"] in resumed["reply"]
    assert resumed["health"] == answer["health"]


def test_a_stopped_sound_server_is_noticed_and_recovered_from(card, tmp_path):
    with RunningBox(card, "--demo") as box:
        card.stop()
        box.wait_for_notices("lost the microphone", "lost the speaker")
        box.type("Flounder takes two wounds")
        wounded = box.next_record()["health"]
        card.start()
        box.wait_for_notices("microphone is working", "speaker is working")
        box.type("stop")
        box.next_record()
        answer = command(box, card, "roll three dice", tmp_path)
        with card.recording() as played:
            box.type("repeat")
            wait_for(lambda: np.abs(played()).max(initial=0) > 300)
    assert (answer["intent"], answer["health"]) == ("roll", wounded)
    assert box.returncode == 0
    assert not [line for line in box.notices if "Traceback" in line or "alsa" in line.lower()]


def test_recordings_stand_in_for_the_microphone(tmp_path):
    roll = saved(script(0.3, "roll three dice", 0.3), tmp_path / "roll.flac")
    listen = ["--listen", roll, "--listen", tmp_path / "missing.wav"]
    finished = run("--keyboard", "--demo", "--json", *listen, "--record", tmp_path / "voice.wav")
    rolled, missing = records(finished)
    assert (rolled["intent"], set(missing), finished.returncode) == ("roll", {"file", "error"}, 1)
    assert (tmp_path / "voice.wav").stat().st_size > 100_000
