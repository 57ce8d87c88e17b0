import json
import os
import pty
import select
import subprocess

import pytest

from assistant.cli import main
from tests.support.play import TABLEHAND, records, run


def test_json_play_gives_one_object_a_line_and_nothing_else():
    lines = ["Sharky bites Doug, 20 against 10", "", "pass the salsa", "/back", "x" * 100_000]
    found = records(run("--json", "play", "--demo", "--keyboard", lines=lines))
    assert [record["intent"] for record in found] == ["bite", None, None, "press", None]
    assert found[0] == {
        "heard": lines[0],
        "intent": "bite",
        "slots": {"attacker": "Sharky", "defender": "Doug Piranha", "attack_called": 20, "defence_called": 10},
        "reply": "Bitten. Doug Piranha takes two, five left. Sharky twenty, Doug Piranha ten.",
        "health": {"Sharky": 7, "Flounder": 7, "Pearl": 7, "Doug Piranha": 5},
    }
    assert "too long" in found[4]["reply"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_script_saved_on_windows_plays(encoding):
    script = "Pearl takes a wound\r\nPearl takes a wound".encode(encoding)
    played = subprocess.run([*TABLEHAND, "--keyboard", "--demo", "--json"], input=script, capture_output=True)
    assert [record["health"]["Pearl"] for record in records(played)] == [6, 5]


def test_the_last_campaign_resumes_and_each_game_keeps_its_own(play):
    table = play(campaign="reef")
    table("Pearl takes two wounds", "Switch to Just Halberds", "Add three orcs", "Let's play the fish game")
    assert table.health["Pearl"] == 5
    table("New campaign called lagoon")
    assert table("List the campaigns") == "We're in lagoon. Also saved: reef and halberds."
    table("Open campaign halberds")
    table.close()
    assert play(demo=False)("How many orcs are left?") == "Three orcs left."


def test_roll(capsys):
    assert (
        main(["roll", "3d6+2", "--json", "--seed", "4"])
        == main(["--json", "--seed", "4", "roll", "3d6", "+", "2"])
        == 0
    )
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert first["total"] == second["total"] == sum(first["values"]) + 2
    assert len(first["values"]) == 3


def test_a_roll_lists_every_die_thrown_and_gives_each_repeat_its_own_object(capsys):
    assert main(["roll", "four d six, drop the lowest, six times", "--json"]) == 0
    assert main(["roll", "40d2!-3 vs 60 [luck]", "--json"]) == 0
    *scores, luck = map(json.loads, capsys.readouterr().out.splitlines())
    assert [(len(each["values"]), each["total"]) for each in scores] == [
        (4, sum(each["values"]) - min(each["values"])) for each in scores[:6]
    ]
    assert len(luck["values"]) > 40
    assert (luck["total"], luck["bonus"], luck["label"]) == (sum(luck["values"]) - 3, -3, "luck")
    assert luck["success"] == (luck["total"] >= 60)


@pytest.mark.parametrize(
    ("dice", "message"),
    [("banana", "like 3d6+2"), ("1000d6", "at most"), ("2d1", "sides"), ("two d six plus cool", "'plus cool'")],
)
def test_a_bad_roll_names_the_cause(dice, message, capsys):
    assert main(["roll", dice]) == 1
    assert message in capsys.readouterr().err


def test_the_prompt_completes_a_word_and_a_function_key_presses_back():
    ours, theirs = pty.openpty()
    env = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    box = subprocess.Popen([*TABLEHAND, "--keyboard", "--demo"], stdin=theirs, stdout=theirs, stderr=theirs, env=env)

    def expect(text):
        seen = b""
        while text not in seen:
            assert select.select([ours], [], [], 60)[0], seen
            seen += os.read(ours, 4096)

    try:
        expect(b"Ready")
        os.write(ours, b"Flounder takes two wou\t")
        expect(b"wounds")
        os.write(ours, b"\x15Flounder takes a wound\r")
        expect(b"six left")
        os.write(ours, b"\x1b[18~")
        expect(b"Wound undone")
        os.write(ours, b"quit\r")
        expect(b"Good night")
        assert box.wait(60) == 0
    finally:
        box.kill()
        os.close(ours)
        os.close(theirs)


def test_an_unknown_game_is_refused():
    refused = run("hear", "--game", "chess", "move.wav")
    assert refused.returncode == 2 and "invalid choice" in refused.stderr
