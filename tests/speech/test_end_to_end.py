import json
import subprocess
import time

import numpy as np

from tests.support.play import TABLEHAND, records, run
from tests.support.sound_card import sound_card, synthesize


def test_a_spoken_bite_is_rolled_saved_and_answered_aloud(tmp_path):
    command = synthesize("Sharky bites Flounder", tmp_path / "bite.wav")
    arguments = ["--demo", "--campaign", "reef", "--json", "--seed", "2"]
    with sound_card() as card:
        pipe = subprocess.PIPE
        box = subprocess.Popen([*TABLEHAND, *arguments], stdin=pipe, stdout=pipe, stderr=pipe, text=True, env=card.env)
        with box:
            try:
                next(line for line in box.stderr if line.startswith("Ready"))
                print("/talk", file=box.stdin, flush=True)
                box.stdout.readline()
                card.speak(command)
                with card.recording() as played:
                    answer = json.loads(box.stdout.readline())
                    deadline = time.monotonic() + 30
                    while np.count_nonzero(np.abs(played()) > 500) < 16000 and time.monotonic() < deadline:
                        time.sleep(0.1)
                    heard_aloud = np.count_nonzero(np.abs(played()) > 500)
            finally:
                box.kill()
    assert (answer["intent"], answer["slots"]) == ("bite", {"attacker": "Sharky", "defender": "Flounder"})
    assert heard_aloud >= 16000
    [resumed] = records(run("--keyboard", "--json", lines=["where are we"]))
    assert answer["reply"] in resumed["reply"]
    assert resumed["health"] == answer["health"]
