"""Holds the wiring table, the diagram and the camera's figures to the code and the model."""

import math
import re
import runpy
import subprocess
from dataclasses import fields
from pathlib import Path

import pytest

from assistant.messages.controls import Button
from assistant.settings.buttons import Buttons

HARDWARE = Path(__file__).parents[2] / "hardware"
MODEL = HARDWARE / "enclosure.scad"
DRAWING = runpy.run_path(str(HARDWARE / "draw_wiring.py"))
PINS = {entry.name: entry.default for entry in fields(Buttons) if entry.metadata["pin"]}


def table(heading):
    section = (HARDWARE / "README.md").read_text("utf-8").split(f"## {heading}\n")[1].split("\n## ")[0]
    return [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in section.splitlines() if "|" in line][2:]


def test_the_wiring_table_is_the_pin_map():
    rows = table("Wiring")
    assert {setting: int(bcm) for setting, _, _, bcm, _, _ in rows} == PINS
    for *_, bcm, place, other_leg in rows:
        ground = int(other_leg.split()[-1])
        assert DRAWING["HEADER"][int(place)] == f"GPIO{bcm}"
        assert DRAWING["HEADER"][ground] == "GND" and ground in DRAWING["GROUNDS"]
    assert len({cap for _, _, cap, *_ in rows if cap}) == len(Button)


def test_the_diagram_is_the_pin_map():
    assert DRAWING["DIAGRAM"].read_text("utf-8") == DRAWING["diagram"](), "run: python hardware/draw_wiring.py"


def test_the_pins_are_clear_of_sound_boards():
    assert not set(PINS.values()) & {2, 3, 4, 10, 11, 12, 13, 16, 17, 18, 19, 20, 21}


def evaluate(tmp_path, **parameters):
    options = [f"-D{name}={value}" for name, value in parameters.items()]
    subprocess.run(["openscad", *options, "-o", tmp_path / "model.echo", MODEL], capture_output=True)
    return (tmp_path / "model.echo").read_text()


@pytest.mark.parametrize("row", table("Camera"), ids=lambda row: row[0])
def test_the_camera_heights_are_those_that_the_model_accepts(tmp_path, row):
    angle, lowest, pixels = (int(re.match(r"\d+", cell)[0]) for cell in row[1:])
    sizes = {"field_of_view": angle, "lamp_height": 80}
    assert "ERROR" not in evaluate(tmp_path, lens_height=lowest + 1, **sizes)
    assert "cannot see the whole tray" in evaluate(tmp_path, lens_height=lowest - 1, **sizes)
    assert pixels == round(16 * 480 / ((240 - 16) * math.tan(math.radians(angle / 2))))


def test_the_model_is_sound_as_shipped_and_for_big_cubes_and_refuses_glare(tmp_path):
    for sizes in ({}, {"cube_size": 30, "lens_height": 250}):
        assert re.fullmatch(r"ECHO: [^\n]*\n", evaluate(tmp_path, **sizes))
    assert "will glare" in evaluate(tmp_path, lamp_height=230)
