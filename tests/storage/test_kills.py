import json
import subprocess
import sys
from pathlib import Path


def test_no_kill_loses_an_announced_result_though_a_forgetful_game_is_caught():
    command = [sys.executable, "-m", "benchmarks.kills", "--kills", "25"]
    finished = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=True)
    ours, forgetful = map(json.loads, finished.stdout.splitlines())
    assert (ours["losses"], ours["crashes"], ours["repairs"]) == (0, 0, 0)
    assert ours["announcements"] > 30
    assert forgetful["losses"] > 0
    assert (forgetful["crashes"], forgetful["repairs"]) == (0, 0)
