"""Plays each scene in tests/transcripts from a fresh demo.

"== title" starts a scene. "> line" is typed, and "[6 6 1]" after it loads the box's dice. The next line, if any, is
the whole reply; "..." in it stands for any words. A file's name starts with its game.
"""

import re
from pathlib import Path

import pytest


def scenes():
    for file in sorted((Path(__file__).parent / "transcripts").glob("*.txt")):
        for scene in file.read_text("utf-8").split("\n== ")[1:]:
            title, *lines = scene.strip().splitlines()
            yield pytest.param(file.stem.split("-")[0], lines, id=f"{file.stem}: {title}")


@pytest.mark.parametrize(("game", "lines"), list(scenes()))
def test_scene(play, game, lines):
    table = play(game=game)
    for line, following in zip(lines, [*lines[1:], ">"], strict=True):
        if typed := re.fullmatch(r"> (.*?)(?: \[([\d ]+)\])?", line):
            reply = table(typed[1], dice=map(int, (typed[2] or "").split()))
            if following.startswith(">"):
                assert table.last.intent, f"{line} got: {reply}"
            else:
                expected = ".*".join(map(re.escape, following.split("...")))
                assert re.fullmatch(expected, reply), f"{line}\n   got: {reply}\nwanted: {following}"
