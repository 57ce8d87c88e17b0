import re
from pathlib import Path

from assistant.dialogue.understanding import readings_of
from assistant.rules.expression import read

PAGE = (Path(__file__).parents[2] / "docs" / "dice.md").read_text("utf-8")
ROWS = re.findall(r"^\| [^|]+ \| ([^|]+) \| (`.+`) \|$", PAGE, re.MULTILINE)


def test_what_is_said_means_what_is_typed(play):
    table = play().loop.table
    assert len(ROWS) > 20
    for said, typed in ROWS:
        for words, notation in zip(said.split("; "), re.findall("`(.+?)`", typed), strict=True):
            for line in (f"roll {words}", notation):
                assert [read(each.slots["dice"]) for each in readings_of(table, line)] == [read(notation)], line
